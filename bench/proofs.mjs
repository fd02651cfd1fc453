// @ts-check
// Checks answers on boards that are too large to list.
//
// Taking blocks away never makes a board harder. So if plain breadth-first search finds no solution for some of the
// blocks, or none shorter than the answer, that holds for the whole board. `solve` helps to pick the blocks, but
// nothing rests on its being right.

import assert from "node:assert/strict";
import { sliding } from "unblock-me-solver";
import { checkResults } from "./check.mjs";

/** @typedef {import("../js-tests/support/random.mjs").Board} Board */
/** @typedef {import("unblock-me-solver").Metric} Metric */

const MOST_STATES = 2 ** 19;

/**
 * The board without the blocks that seem to make no difference to its length, which is infinite for no solution.
 * @type {(board: Board, metric: Metric, length: number) => Board}
 */
function essentials(board, metric, length) {
  return board.blocks.slice(1).reduce((kept, block) => {
    const fewer = { ...kept, blocks: kept.blocks.filter((other) => other !== block) };
    const result = sliding.solve(fewer, { metric, maxStates: 50_000 });
    const isAsHard = result.status === "solved" ? result.length >= length : result.status === "unsolvable";
    return isAsHard ? fewer : kept;
  }, board);
}

/**
 * Replays a solution by the reference's rules, and fails if breadth-first search contradicts the answer.
 * Says whether that search got far enough to confirm it.
 * @param {Board} board Its target comes first.
 * @param {Metric} metric
 * @param {any} answer Of `sliding.solve`, and not a limit.
 */
export function checkBySubset(board, metric, answer) {
  const name = sliding.format(board);
  const length = answer.status === "solved" ? answer.length : Infinity;
  if (length < Infinity) checkResults([{ ...board, name, optimal: { [metric]: length } }], [answer], metric);
  const subset = essentials(board, metric, length);
  for (let maxStates = 2 ** 7; maxStates <= MOST_STATES; maxStates *= 8) {
    const analysis = sliding.analyze(subset, { metric, maxStates });
    if (analysis.status === "complete") {
      assert.equal(analysis.length ?? Infinity, length, name);
      return true;
    }
    assert.ok(analysis.lowerBound <= length, name);
    if (analysis.lowerBound === length) return true;
  }
  return false;
}
