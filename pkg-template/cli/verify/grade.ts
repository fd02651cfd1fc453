// Holds an answer against the rules and the optimum.

import { moraJai, sliding, SolverError, type Metric, type Move, type Press } from "unblock-me-solver";
import type { Puzzle } from "../input.js";
import type { Outcome } from "../search.js";
import { EXIT, type ExitStatus } from "../status.js";
import { blockNames, slideOf } from "../words.js";
import type { Played } from "./answer.js";

/** The first illegal move, counted from 1. */
type Foul = { move: number; reason: string; message: string };

export type Play = { legal: boolean; solves: boolean; length: number | null; illegal?: Foul };

export type Grade = Play & {
  /** `"limit"` is for an answer that solves, but whose distance from the optimum is not known. */
  status: "optimal" | "longer" | "unfinished" | "illegal" | "limit";
  /** `null` if there is no solution. Where the search reached a limit, `lowerBound` stands in its place. */
  optimum?: number | null;
  lowerBound?: number;
  /** How much longer than the optimum a solution is. */
  excess?: number;
};

const CAUSES: Record<string, string> = {
  blocked: "something is in its way",
  "off-board": "it leaves the board",
  "wrong-axis": "the block does not move that way",
};

function foulOf(puzzle: Puzzle, moves: Played[], { path, reason, message }: SolverError): Foul {
  const index = path![1] as number;
  const slide = moves[index] as Move;
  const name = "blocks" in puzzle && blockNames(puzzle.blocks).get(slide.id);
  // The library's own message knows blocks by their ids alone.
  const inWords = name && CAUSES[reason] && `${name} ${slideOf(slide)} is illegal: ${CAUSES[reason]}`;
  return { move: index + 1, reason, message: inWords || message };
}

function lengthIn(metric: Metric, slides: Move[]): number {
  if (metric === "steps") return slides.reduce((sum, { amount }) => sum + Math.abs(amount), 0);
  return slides.filter(({ id }, index) => metric === "slides" || id !== slides[index - 1]?.id).length;
}

export function play(puzzle: Puzzle, moves: Played[], metric: Metric = "slides"): Play {
  try {
    if ("blocks" in puzzle) {
      const solves = sliding.isSolved(sliding.apply(puzzle, moves as Move[]));
      return { legal: true, solves, length: lengthIn(metric, moves as Move[]) };
    }
    const solves = moraJai.isSolved(moraJai.apply(puzzle, moves as Press[]));
    return { legal: true, solves, length: moves.length };
  } catch (error) {
    if (!(error instanceof SolverError) || error.code !== "ILLEGAL_MOVE") throw error;
    return { legal: false, solves: false, length: null, illegal: foulOf(puzzle, moves, error) };
  }
}

/** `best` is the result of solving the puzzle. */
export function grade(played: Play, best: Outcome): Grade {
  const { legal, solves, length } = played;
  // A solution as short as the bound proves the optimum that the search did not reach.
  const isProven = best.status === "limit" && solves && length === best.lowerBound;
  if (best.status === "limit" && !isProven) {
    const status = solves ? "limit" : legal ? "unfinished" : "illegal";
    return { status, ...played, lowerBound: best.lowerBound };
  }
  const optimum = best.status === "solved" ? best.length : isProven ? length : null;
  if (!solves) return { status: legal ? "unfinished" : "illegal", ...played, optimum };
  const excess = length! - optimum!;
  return { status: excess === 0 ? "optimal" : "longer", ...played, optimum, excess };
}

export function statusOfGrade({ status, solves }: Grade): ExitStatus {
  if (status === "limit") return EXIT.limit;
  return solves ? EXIT.solved : EXIT.unsolvable;
}
