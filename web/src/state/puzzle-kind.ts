import type { AsyncOptions, Result, SearchOptions } from "unblock-me-solver";

export const DIFFICULTIES = ["Easy", "Medium", "Hard", "Expert"] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

export type LengthRange = { minLength: number; maxLength: number };

/** The verbs that the package's `moraJai` and `sliding` namespaces have in common. */
export type Toolkit<P, M> = {
  solveAsync(puzzle: P, options: SearchOptions & AsyncOptions): Promise<Result<M>>;
  apply(puzzle: P, move: M): P;
  isSolved(puzzle: P): boolean;
  parse(text: string): P;
  format(puzzle: P): string;
  generate(options: LengthRange): { puzzle: P };
};

/** All that the shared code knows about a kind of puzzle `P` with moves `M`. */
export type PuzzleKind<P, M> = {
  /** What messages call one puzzle. It is also part of every share link. */
  noun: "box" | "board";
  title: string;
  unit: { one: string; many: string };
  toolkit: Toolkit<P, M>;
  starter: P;
  difficulties: Record<Difficulty, LengthRange>;
  /** A clean slate for copying a puzzle in. */
  clear(puzzle: P): P;
  /** The move as an instruction: "Press tile 5 (white)". */
  describe(move: M, puzzle: P): string;
  advice: { setUp: string; play: string; unsolvable: string; paste: string; solved?: string };
};

/** Puzzles are plain data in one normal form, so equal puzzles have equal JSON. */
export const samePuzzle = <P>(a: P, b: P): boolean => JSON.stringify(a) === JSON.stringify(b);
