// @ts-check
// A wrong answer ends the benchmark.

import assert from "node:assert/strict";
import { sliding } from "unblock-me-solver";
import * as boxRules from "../js-tests/reference/mora-jai.mjs";
import { replays } from "../js-tests/reference/sliding.mjs";

/** @typedef {import("./puzzles.mjs").Board} Board */
/** @typedef {import("./puzzles.mjs").Box} Box */

/**
 * The reference replays each solution, which has the board's known length.
 * @param {Board[]} boards
 * @param {any[]} results Of `sliding.solve`.
 * @param {import("unblock-me-solver").Metric} metric
 */
export function checkResults(boards, results, metric = "slides") {
  boards.forEach((board, index) => {
    const { length, moves } = results[index];
    assert.equal(length, board.optimal[metric], `${board.name}: the length`);
    assert.ok(replays(board, moves), `${board.name}: the moves`);
    const turns = moves.filter(
      (/** @type {any} */ move, /** @type {number} */ at) => move.id !== moves[at - 1]?.id,
    );
    assert.equal(
      metric === "moves" ? turns.length : moves.length,
      length,
      `${board.name}: the count of moves`,
    );
  });
}

/** @param {any[]} solutions Of `solve`, or of the reference. */
export const asResults = (solutions) => solutions.map((moves) => ({ moves, length: moves.length }));

/**
 * The optimum by the package's plain breadth-first search, for boards beyond the reference's reach.
 * @param {Board} board
 * @param {number} atMost The length of a known solution.
 */
export function breadthFirstLength(board, atMost) {
  for (let maxStates = 2 ** 16; ; maxStates *= 4) {
    const analysis = sliding.analyze(board, { maxStates });
    if (analysis.status === "complete") return analysis.length ?? NaN;
    if (analysis.lowerBound >= atMost) return analysis.lowerBound;
    assert.equal(analysis.reason, "states", `${board.name}: no proof that ${atMost} slides are the fewest`);
  }
}

/**
 * Checks an answer against the nearest `effort` positions by the reference's rules, and replays it.
 * Says whether those positions were enough to prove it shortest, or to prove that there is no solution.
 * @param {Box} box
 * @param {number[] | null} presses
 * @param {number} effort
 */
export function checkBox({ name, grid, corners }, presses, effort) {
  if (presses)
    assert.ok(boxRules.isSolved(presses.reduce(boxRules.press, grid), corners), `${name}: the presses`);
  const seen = new Set([grid.join()]);
  const queue = [{ tiles: grid, depth: 0 }];
  for (const { tiles, depth } of queue) {
    if (depth === presses?.length) return true;
    assert.ok(!boxRules.isSolved(tiles, corners), `${name}: ${depth} presses are enough`);
    if (seen.size > effort) return false;
    for (let tile = 0; tile < 9; tile++) {
      const next = boxRules.press(tiles, tile);
      if (seen.size < seen.add(next.join()).size) queue.push({ tiles: next, depth: depth + 1 });
    }
  }
  return true;
}

/** @param {import("unblock-me-solver").Press[] | null | undefined} presses */
export const indicesOf = (presses) => presses?.map(({ index }) => index) ?? null;
