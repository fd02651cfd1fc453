import { searchNow } from "../runtime/search.js";
import { searchInSlices } from "../runtime/slices.js";
import type { Analysis, AsyncOptions, Move, Result, SlidingPuzzle, SlidingSearchOptions } from "../types.js";
import { prepare } from "./task.js";

/**
 * Finds a shortest solution, proves that there is none, or stops at a limit. The result is the same on every run.
 * `moves` always lists straight slides, and `length` is in the chosen metric.
 */
export function solve(puzzle: SlidingPuzzle, options?: SlidingSearchOptions): Result<Move> {
  return searchNow(...prepare("slidingSearch", puzzle, options));
}

/** As {@link solve}, in slices on the calling thread, so that the event loop keeps running. */
export async function solveAsync(
  puzzle: SlidingPuzzle,
  options?: SlidingSearchOptions & AsyncOptions,
): Promise<Result<Move>> {
  return searchInSlices(...prepare("slidingSearch", puzzle, options));
}

/**
 * Explores every reachable position, and finds the one farthest from a solution.
 * Like blocks count as interchangeable, unless a goal or a door tells them apart. Mirror images are distinct.
 */
export function analyze(puzzle: SlidingPuzzle, options?: SlidingSearchOptions): Analysis {
  return searchNow(...prepare("slidingAnalysis", puzzle, options));
}

/** As {@link analyze}, in slices on the calling thread, so that the event loop keeps running. */
export async function analyzeAsync(
  puzzle: SlidingPuzzle,
  options?: SlidingSearchOptions & AsyncOptions,
): Promise<Analysis> {
  return searchInSlices(...prepare("slidingAnalysis", puzzle, options));
}
