// @ts-check
// The other solvers. They are slow enough to be timed once over a set, after a warm-up on a small puzzle.

// @ts-expect-error It has no typings.
import Klotski from "klotski";
import * as boxRules from "../js-tests/reference/mora-jai.mjs";
import * as boardRules from "../js-tests/reference/sliding.mjs";
import { timeOnce, warmUp } from "./measure.mjs";
import { EXAMPLE_BOARD, EXAMPLE_BOX } from "./puzzles.mjs";

/** @typedef {import("./puzzles.mjs").Board} Board */

/** @param {Board[]} boards */
export function referenceOnBoards(boards) {
  warmUp(() => boardRules.search(EXAMPLE_BOARD));
  return { name: "reference", ...timeOnce(() => boards.map((board) => boardRules.search(board))) };
}

/** @param {import("./puzzles.mjs").Box[]} boxes */
export function referenceOnBoxes(boxes) {
  warmUp(() => boxRules.search(EXAMPLE_BOX.grid, EXAMPLE_BOX.corners));
  return {
    name: "reference",
    ...timeOnce(() => boxes.map(({ grid, corners }) => boxRules.search(grid, corners))),
  };
}

/** npm klotski's directions, in the order of its codes. */
const DIRECTIONS = [
  { dir: "y", amount: 1 },
  { dir: "x", amount: 1 },
  { dir: "y", amount: -1 },
  { dir: "x", amount: -1 },
];

/**
 * @param {Board} board
 * @returns {{ step: number, blockIdx: number, dirIdx: number }[] | null}
 */
function solveWithKlotski({ blocks, width, height, bidirectional, goal }) {
  return new Klotski().solve({
    blocks: blocks.map((block) => ({
      shape: [block.height, block.width],
      position: [block.y, block.x],
      directions: bidirectional ? undefined : block.width > block.height ? [1, 3] : [0, 2],
    })),
    boardSize: [height, width],
    escapePoint: [goal.y, goal.x],
    // Its mirror pruning is sound only where the goal is its own mirror image.
    useMirror: 2 * goal.x + (blocks[0]?.width ?? 0) === width,
  });
}

/**
 * It keys positions by random 31-bit hashes, so a miss is reported in `note` and does not end the benchmark.
 * @param {Board[]} boards
 * @param {typeof timeOnce} clock
 */
export function klotskiOnBoards(boards, clock = timeOnce) {
  warmUp(() => solveWithKlotski(EXAMPLE_BOARD));
  const { ms, answer } = clock(() => boards.map(solveWithKlotski));
  const misses = boards.filter((board, index) => {
    const steps = answer[index] ?? [];
    const moves = steps.map(({ blockIdx, dirIdx }) => ({
      id: board.blocks[blockIdx]?.id,
      ...DIRECTIONS[dirIdx],
    }));
    return (
      !boardRules.replays(board, moves) ||
      steps.at(-1)?.step !== (board.optimal.moves ?? board.optimal.slides)
    );
  });
  const note = `npm klotski missed the optimum on ${misses.map(({ name }) => name).join(", ")}`;
  return { name: "npm klotski", ms, note: misses.length > 0 ? note : undefined };
}
