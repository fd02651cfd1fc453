// @ts-check
// Calls of the package's public functions, as plain data that can be sent to another thread.

import { moraJai, sliding, solve, solveMoraJai } from "unblock-me-solver";

const FUNCTIONS = {
  solve,
  solveMoraJai,
  "sliding.solve": sliding.solve,
  "sliding.analyze": sliding.analyze,
  "moraJai.solve": moraJai.solve,
};

/** @typedef {{ name: keyof typeof FUNCTIONS, calls: unknown[][] }} Work A function, and the arguments of each call. */

/**
 * @param {Work} work
 * @returns {any[]}
 */
export const perform = ({ name, calls }) =>
  calls.map((args) => Reflect.apply(FUNCTIONS[name], undefined, args));

/**
 * @param {Work["name"]} name A function of the toolkit.
 * @param {object[]} puzzles
 * @param {object} [options]
 * @returns {Work}
 */
export const through = (name, puzzles, options) => ({
  name,
  calls: puzzles.map((puzzle) => [puzzle, options]),
});

/**
 * @param {import("./puzzles.mjs").Board[]} boards
 * @returns {Work}
 */
export const throughSolve = (boards) => ({
  name: "solve",
  calls: boards.map(({ blocks, height, width, bidirectional, goal }) => [
    blocks,
    height,
    width,
    bidirectional,
    goal.y,
  ]),
});

/** @param {{ states: number }[]} results */
export const positionsOf = (results) => ({
  states: results.reduce((sum, { states }) => sum + states, 0),
  peakStates: Math.max(...results.map(({ states }) => states)),
});
