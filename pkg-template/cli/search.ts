// The library's searches for either puzzle, and their results as the command's records.

import {
  moraJai,
  sliding,
  type AsyncOptions,
  type Move,
  type Press,
  type Progress,
  type Result,
  type SlidingSearchOptions,
} from "unblock-me-solver";
import type { Puzzle } from "./input.js";
import { withProgress } from "./output.js";
import { count } from "./words.js";

export type Outcome = Result<Move | Press>;

/** Runs one of the library's `…Async` searches, with its progress on a terminal. */
export function watched<T>(search: (watcher: AsyncOptions) => Promise<T>): Promise<T> {
  let latest: Progress = { depth: 0, states: 0 };
  return withProgress(
    () => `Searching: depth ${latest.depth}, ${count(latest.states, "position")}`,
    search({ onProgress: (progress) => (latest = progress) }),
  );
}

export function solveNow(puzzle: Puzzle, options: SlidingSearchOptions): Outcome {
  return "blocks" in puzzle ? sliding.solve(puzzle, options) : moraJai.solve(puzzle, options);
}

export function solveWatched(puzzle: Puzzle, options: SlidingSearchOptions): Promise<Outcome> {
  return watched<Outcome>((watcher) => {
    const all = { ...options, ...watcher };
    return "blocks" in puzzle ? sliding.solveAsync(puzzle, all) : moraJai.solveAsync(puzzle, all);
  });
}

/** The result with each slide's label: its block's, or else the id as text. */
export function withLabels(puzzle: Puzzle, result: Outcome): object {
  if (result.status !== "solved" || !("blocks" in puzzle)) return result;
  const moves = (result.moves as Move[]).map(({ id, amount, dir }) => {
    const label = puzzle.blocks.find((block) => block.id === id)!.label ?? `${id}`;
    return { id, amount, dir, label };
  });
  return { status: result.status, moves, length: result.length, states: result.states };
}
