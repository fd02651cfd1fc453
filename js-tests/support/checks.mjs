// Assertions and oracles that several tests use.

import assert from "node:assert/strict";
import { SolverError } from "unblock-me-solver";
import * as reference from "../reference/sliding.mjs";

/**
 * A check, for `assert.throws` or `assert.rejects`, of a `SolverError`.
 * @param {string} code
 * @param {string | RegExp} [message]
 */
export const solverError = (code, message) => (/** @type {unknown} */ error) => {
  assert.ok(error instanceof SolverError && error instanceof Error, String(error));
  assert.equal(error.code, code, error.message);
  if (typeof message === "string") assert.equal(error.message, message);
  else if (message) assert.match(error.message, message);
  return true;
};

/**
 * The reference's answer, or `undefined` if it would have to examine more than `positions` positions.
 * @param {import("./random.mjs").Board} board
 * @param {number} positions
 */
export function referenceWithin(board, positions) {
  const tooMany = new Error("too many positions");
  // The reference has no limit of its own, but it reads the goal once for each position.
  const goal = {
    y: board.goal.y,
    get x() {
      if (positions-- === 0) throw tooMany;
      return board.goal.x;
    },
  };
  try {
    return reference.search({ ...board, goal });
  } catch (error) {
    if (error !== tooMany) throw error;
    return undefined;
  }
}

/**
 * Asserts that `result` solves `board` by the reference's rules, in `length` moves of the metric.
 * @param {import("./random.mjs").Board} board
 * @param {import("unblock-me-solver").Result<import("unblock-me-solver").Move>} result
 * @param {number} length
 * @param {import("unblock-me-solver").Metric} [metric]
 */
export function assertSolves(board, result, length, metric = "slides", name = JSON.stringify(board)) {
  assert.ok(result.status === "solved", `${result.status}: ${name}`);
  const { moves } = result;
  const counted = {
    slides: moves.length,
    steps: moves.reduce((cells, move) => cells + Math.abs(move.amount), 0),
    moves: moves.filter((move, index) => move.id !== moves[index - 1]?.id).length,
  }[metric];
  assert.deepEqual([result.length, counted], [length, length], `${metric}: ${name}`);
  assert.ok(reference.replays(board, moves), `does not replay: ${name}`);
}

/**
 * @template T
 * @param {T} value
 */
export function deepFrozen(value) {
  if (typeof value === "object" && value !== null) Object.values(Object.freeze(value)).forEach(deepFrozen);
  return value;
}
