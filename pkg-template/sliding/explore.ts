import { SolverError } from "../error.js";
import { exploreInSlices, exploreNow } from "../runtime/explored.js";
import { limitError, searchNow } from "../runtime/search.js";
import type {
  AsyncOptions,
  Explored,
  LimitResult,
  Move,
  NormalSlidingPuzzle,
  SlidingPuzzle,
  SlidingSearchOptions,
} from "../types.js";
import { readPuzzle } from "./input.js";
import { prepare } from "./task.js";

/**
 * Searches all that a board can reach, once. The result then gives the distance, the best moves and a solution
 * from any of those positions at once. Call its `dispose` when the board is done with.
 */
export function explore(
  puzzle: SlidingPuzzle,
  options?: SlidingSearchOptions,
): Explored<SlidingPuzzle, Move> | LimitResult {
  return exploreNow(...prepare("slidingExplore", puzzle, options), readPuzzle);
}

/** As {@link explore}, in slices on the calling thread, so that the event loop keeps running. */
export async function exploreAsync(
  puzzle: SlidingPuzzle,
  options?: SlidingSearchOptions & AsyncOptions,
): Promise<Explored<SlidingPuzzle, Move> | LimitResult> {
  return exploreInSlices(...prepare("slidingExplore", puzzle, options), readPuzzle);
}

/**
 * The puzzle less some blocks, with the same optimum, from which no further block can be taken without
 * shortening it. Throws `LIMIT_EXCEEDED` at a limit, and `INVALID_INPUT` if there is no solution.
 */
export function minimize(puzzle: SlidingPuzzle, options?: SlidingSearchOptions): NormalSlidingPuzzle {
  type Ending = LimitResult | { status: "complete"; puzzle: NormalSlidingPuzzle | null };
  const ending = searchNow<Ending>(...prepare("slidingMinimize", puzzle, options));
  if (ending.status === "limit") throw limitError("minimize", ending);
  if (ending.puzzle) return ending.puzzle;
  const message = "The puzzle has no solution, so it has no optimum to keep";
  throw new SolverError("INVALID_INPUT", message, { reason: "unsolvable" });
}
