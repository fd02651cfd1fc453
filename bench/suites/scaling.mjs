// @ts-check
// What a position costs in breadth-first search, as the search grows.

import assert from "node:assert/strict";
import { moraJai, sliding } from "unblock-me-solver";
import { checkBox, checkResults, indicesOf } from "../check.mjs";
import { measure } from "../measure.mjs";
import { CRAMPED_BOARD, randomBoxes, ROOMY_BOARD, WIDE_BOARD } from "../puzzles.mjs";
import { positionsOf, through } from "../work.mjs";

const MAX_BYTES_PER_POSITION = 32;

/**
 * @param {string} work
 * @param {import("../work.mjs").Work} search
 * @param {(result: any) => void} check
 */
async function memoryRow(work, search, check) {
  const { answer, ms, peakBytes } = await measure(search);
  check(answer[0]);
  const positions = positionsOf(answer);
  const figure = {
    value: peakBytes / positions.states,
    unit: " bytes a position",
    atMost: MAX_BYTES_PER_POSITION,
  };
  return { work, ms, peakBytes, ...positions, figure };
}

/**
 * @param {string} work
 * @param {"sliding.solve" | "sliding.analyze"} name
 * @param {import("../puzzles.mjs").Board} board
 * @param {"slides" | "moves"} metric
 */
async function* growth(work, name, board, metric) {
  const solution = sliding.solve(board, { metric, maxStates: 2_000_000 });
  const atMost =
    solution.status === "limit" ? solution.lowerBound : solution.status === "solved" ? solution.length : NaN;
  /** @param {number} maxStates */
  const cutAt = (maxStates) =>
    memoryRow(
      `${work}, ${maxStates.toLocaleString("en")} positions`,
      through(name, [board], { metric, maxStates }),
      (result) => {
        assert.equal(result.reason, "states");
        assert.ok(result.states >= maxStates && result.lowerBound <= atMost);
      },
    );
  const small = await cutAt(100_000);
  const large = await cutAt(1_000_000);
  const value = large.ms / large.states / (small.ms / small.states);
  yield* [
    small,
    large,
    { work: `${work}, growth`, figure: { value, unit: "× the time a position", atMost: 2 } },
  ];
}

/** @type {import("../rows.mjs").Suite} */
export async function* scaling() {
  yield await memoryRow(
    "A roomy 6×6 through sliding.solve",
    through("sliding.solve", [ROOMY_BOARD]),
    (result) => checkResults([ROOMY_BOARD], [result]),
  );
  yield* growth("Bidirectional 6×6 through sliding.analyze", "sliding.analyze", WIDE_BOARD, "slides");
  yield* growth("Cramped 6×6, metric moves", "sliding.solve", CRAMPED_BOARD, "moves");

  const { box } = randomBoxes()
    .map((box) => ({ box, states: moraJai.solve(box).states }))
    .reduce((largest, search) => (search.states > largest.states ? search : largest));
  yield await memoryRow(
    "The largest search of the random boxes",
    through("moraJai.solve", [box]),
    (result) => {
      assert.notEqual(result.status, "limit");
      checkBox(box, indicesOf(result.moves), 100_000);
    },
  );
}
