import { optionalFields, text, type Fields } from "../runtime/input.js";
import { searchNow, type Start } from "../runtime/search.js";
import { searchInSlices } from "../runtime/slices.js";
import type { Analysis, AsyncOptions, Move, Result, SlidingPuzzle, SlidingSearchOptions } from "../types.js";
import { readPuzzle } from "./input.js";

function prepare(
  task: "slidingSearch" | "slidingAnalysis",
  puzzle: unknown,
  options: unknown,
): [Start, Fields] {
  const board = readPuzzle(puzzle);
  const settings = optionalFields(options, "options");
  const metric = text(settings.metric ?? "slides", "options.metric");
  return [(wasm, ...limits) => wasm[task](board, metric, ...limits), settings];
}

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
 * Like-shaped blocks other than the target count as interchangeable; mirror images are distinct.
 */
export function analyze(puzzle: SlidingPuzzle, options?: SlidingSearchOptions): Analysis {
  return searchNow(...prepare("slidingAnalysis", puzzle, options));
}
