// @ts-check
// Generator version 2. Every level is checked for its length and for being minimal.

import assert from "node:assert/strict";
import { moraJai, sliding } from "unblock-me-solver";
import * as boardRules from "../../js-tests/reference/sliding.mjs";
import { assertEveryTileMatters, assertWellMade, freeCells } from "../../js-tests/support/levels.mjs";
import { withinB } from "../baseline.mjs";
import { median, timeOnce, warmUp } from "../measure.mjs";

const SEEDS = Array.from({ length: 20 }, (_, index) => index + 1);
const PACK = Array.from({ length: 100 }, (_, seed) => ({ seed, length: 8 + (seed % 25) }));

/** @param {import("unblock-me-solver").NormalSlidingPuzzle} puzzle */
function keyOf(puzzle) {
  const table = sliding.explore(puzzle);
  assert.ok(table.status === "complete");
  const { key } = table;
  table.dispose();
  return key;
}

/**
 * @param {string} work
 * @param {{ puzzle: import("unblock-me-solver").NormalSlidingPuzzle }[]} made
 * @param {number} atLeast
 */
const freeCellsRow = (work, made, atLeast) => ({
  work: `${work}, the median's free cells`,
  figure: { value: median(made.map(({ puzzle }) => freeCells(puzzle))), unit: " cells", atLeast },
});

function* pack() {
  const work = "100 levels of 8 to 32 slides";
  warmUp(() => sliding.generate({ version: 2, seed: "warm-up" }));
  const { ms, answer: made } = timeOnce(() =>
    PACK.map(({ seed, length }) =>
      sliding.generate({ version: 2, seed, minLength: length, maxLength: length }),
    ),
  );
  for (const [index, level] of made.entries()) {
    assert.equal(level.length, PACK[index]?.length);
    assert.equal(boardRules.search(level.puzzle)?.length, level.length);
    assertWellMade(level);
  }
  yield { work, ...withinB(ms, 1) };
  const keys = new Set(made.map(({ puzzle }) => keyOf(puzzle)));
  yield { work: `${work}, different puzzles`, figure: { value: keys.size, unit: " keys", atLeast: 99 } };
  yield freeCellsRow(work, made, 9);
}

/**
 * Times one puzzle for each seed, and checks it.
 * @template P
 * @param {string} work
 * @param {(options: object) => { puzzle: P, length: number }} generate
 * @param {import("unblock-me-solver").SlidingGenerateOptions & { minLength: number }} options
 * @param {(made: { puzzle: P, length: number }) => void} check
 * @param {number} [atMost] In B.
 */
function overSeeds(work, generate, options, check, atMost) {
  const runs = SEEDS.map((seed) => timeOnce(() => generate({ version: 2, seed, ...options })));
  const made = runs.map(({ answer }) => answer);
  for (const level of made) {
    assert.ok(level.length >= options.minLength);
    check(level);
  }
  const times = runs.map(({ ms }) => ms);
  const note =
    `The median of ${SEEDS.length} seeds; the slowest took ${Math.round(Math.max(...times))} ms, ` +
    `and the longest has ${Math.max(...made.map(({ length }) => length))} moves`;
  const time = atMost === undefined ? { ms: median(times) } : withinB(median(times), atMost);
  return { row: { work, ...time, note }, made };
}

/**
 * @param {string} work
 * @param {import("unblock-me-solver").SlidingGenerateOptions & { minLength: number }} options
 * @param {number} [atMost] In B.
 */
const boards = (work, options, atMost) =>
  overSeeds(work, sliding.generate, options, (level) => assertWellMade(level, options.metric), atMost);

/** @type {import("../rows.mjs").Suite} */
export function* levels() {
  yield* pack();
  yield boards("A 6×6 level of 45 slides or more", { minLength: 45 }, 0.5).row;
  const { row, made } = boards(
    "An 8×8 level of 20 slides or more",
    { width: 8, height: 8, minLength: 20 },
    0.5,
  );
  yield row;
  yield freeCellsRow(row.work, made, 16);
  yield boards("A 12×12 level of 20 slides", { width: 12, height: 12, minLength: 20, maxLength: 20 }).row;
  yield boards("A Klotski level of 81 moves or more", { style: "klotski", metric: "moves", minLength: 81 })
    .row;
  yield overSeeds(
    "A minimal box of 20 presses or more",
    moraJai.generate,
    { minLength: 20 },
    assertEveryTileMatters,
  ).row;
}
