// What generator version 2 promises, as assertions. The tests and the benchmark share them.

import assert from "node:assert/strict";
import { moraJai, sliding } from "unblock-me-solver";
import * as boxRules from "../reference/mora-jai.mjs";
import { assertSolves } from "./checks.mjs";

/** @typedef {import("unblock-me-solver").NormalSlidingPuzzle} Board */

/** @param {Board} board */
export const freeCells = ({ width, height, blocks, walls }) =>
  blocks.reduce((free, block) => free - block.width * block.height, width * height - walls.length);

/**
 * Whether blocks that lie along some row or column fill it from end to end.
 * @param {Board} board
 */
function hasFullLane({ width, height, blocks }) {
  const inRow = (/** @type {number} */ y) => blocks.filter((b) => b.y === y && b.width > b.height);
  const inColumn = (/** @type {number} */ x) => blocks.filter((b) => b.x === x && b.height > b.width);
  return blocks.some(
    ({ x, y }) =>
      inRow(y).reduce((cells, block) => cells + block.width, 0) === width ||
      inColumn(x).reduce((cells, block) => cells + block.height, 0) === height,
  );
}

/**
 * Asserts that a level has its stated optimum, letters for labels and no full lane, and that it is minimal:
 * without any one block, it has a shorter solution, which the reference replays.
 * @param {import("unblock-me-solver").Generated<Board>} level
 * @param {import("unblock-me-solver").Metric} [metric]
 */
export function assertWellMade({ puzzle, length }, metric = "slides") {
  const name = `\n${sliding.format(puzzle)}`;
  assertSolves(puzzle, sliding.solve(puzzle, { metric }), length, metric, name);
  assert.ok(!hasFullLane(puzzle), `a lane is full: ${name}`);
  assert.ok(
    puzzle.blocks[0]?.label === "A" && puzzle.blocks.every(({ label }) => /^[A-Z]+$/.test(label ?? "")),
    name,
  );
  assert.equal(new Set(puzzle.blocks.map(({ label }) => label)).size, puzzle.blocks.length, name);
  for (const block of puzzle.blocks.slice(1)) {
    const fewer = { ...puzzle, blocks: puzzle.blocks.filter((other) => other !== block) };
    const result = sliding.solve(fewer, { metric });
    assert.ok(result.status === "solved" && result.length < length, `${block.label} is idle: ${name}`);
    assertSolves(fewer, result, result.length, metric, name);
  }
}

/**
 * Asserts that a box has its stated optimum, by the reference, and that making any one tile grey changes it.
 * @param {import("unblock-me-solver").Generated<import("unblock-me-solver").NormalMoraJaiPuzzle>} box
 */
export function assertEveryTileMatters({ puzzle: { grid, corners }, length }) {
  assert.equal(boxRules.search(grid, corners)?.length, length, `${grid}`);
  for (const [tile, color] of grid.entries()) {
    if (color === "grey") continue;
    const result = moraJai.solve({ grid: grid.with(tile, "grey"), corners });
    const isChanged = result.status === "solved" ? result.length !== length : result.status === "unsolvable";
    assert.ok(isChanged, `tile ${tile} of ${grid} is idle`);
  }
}
