// @ts-check
// Ordinary puzzles, beside the other solvers.

import assert from "node:assert/strict";
import { moraJai, sliding } from "unblock-me-solver";
import { referenceOnJams } from "../baseline.mjs";
import { asResults, checkResults, indicesOf } from "../check.mjs";
import { klotskiOnBoards, referenceOnBoards, referenceOnBoxes } from "../contenders.mjs";
import { measure, timeRepeats } from "../measure.mjs";
import {
  boardsOf,
  boxesOf,
  CLASSIC_KLOTSKI,
  generatedBoards,
  generatedBoxes,
  hasCorpus,
} from "../puzzles.mjs";
import { against, needCorpus } from "../rows.mjs";
import { positionsOf, through, throughSolve } from "../work.mjs";

/**
 * `solve` does not tell how many positions it stored, so that count is taken from `sliding.solve`.
 * @param {import("../puzzles.mjs").Board[]} boards
 * @param {unknown[]} expected The reference's solutions.
 */
async function measureSolve(boards, expected) {
  const { answer, ...figures } = await measure(throughSolve(boards));
  assert.deepEqual(answer, expected);
  checkResults(boards, asResults(answer));
  return { ...figures, ...positionsOf(boards.map((board) => sliding.solve(board))) };
}

/**
 * @param {import("../puzzles.mjs").Board[]} boards
 * @param {import("unblock-me-solver").Metric} metric
 */
async function measureToolkit(boards, metric) {
  const { answer, ...figures } = await measure(through("sliding.solve", boards, { metric }));
  checkResults(boards, answer, metric);
  return { ...figures, ...positionsOf(answer) };
}

/**
 * @param {string} work
 * @param {import("../puzzles.mjs").Box[]} boxes
 * @param {number} [target]
 */
async function boxRow(work, boxes, target) {
  const calls = boxes.map(({ grid, corners }) => [grid, corners]);
  const { answer, ms, peakBytes } = await measure({ name: "solveMoraJai", calls });
  const reference = referenceOnBoxes(boxes);
  assert.deepEqual(answer.map(indicesOf), reference.answer);
  const positions = positionsOf(boxes.map((box) => moraJai.solve(box)));
  return { work, peakBytes, ...positions, ...against(ms, reference, target) };
}

/** @type {import("../rows.mjs").Suite} */
export async function* jams() {
  const work = "40 Rush Hour cards (jams) through solve";
  if (!hasCorpus) return yield* needCorpus(work);
  const boards = boardsOf("jams");
  const reference = referenceOnJams();
  const ours = await measureSolve(boards, reference.answer);
  yield { work, ...ours, ...against(ours.ms, reference, 1000) };
  yield { work, ...ours, ...against(ours.ms, klotskiOnBoards(boards)) };
}

/** @type {import("../rows.mjs").Suite} */
export async function* hardest() {
  const work = "100 hardest 6×6 boards (hardest) through sliding.solve";
  if (!hasCorpus) return yield* needCorpus(work);
  const boards = boardsOf("hardest");
  const ours = await measureToolkit(boards, "slides");
  const reference = referenceOnBoards(boards);
  checkResults(boards, asResults(reference.answer));
  yield { work, ...ours, ...against(ours.ms, reference, 1000) };
}

/** @type {import("../rows.mjs").Suite} */
export async function* klotski() {
  const classic = await measureToolkit([CLASSIC_KLOTSKI], "moves");
  const contender = klotskiOnBoards([CLASSIC_KLOTSKI], timeRepeats);
  yield { work: "Classic Klotski, metric moves", ...classic, ...against(classic.ms, contender, 200) };

  const work = "52 Klotski layouts (klotski), metric moves";
  if (!hasCorpus) return yield* needCorpus(work);
  const boards = boardsOf("klotski");
  const ours = await measureToolkit(boards, "moves");
  yield { work, ...ours, ...against(ours.ms, klotskiOnBoards(boards)) };
}

/** @type {import("../rows.mjs").Suite} */
export async function* game() {
  const work = "71 Blue Prince boxes (game) through solveMoraJai";
  if (!hasCorpus) return yield* needCorpus(work);
  yield await boxRow(work, boxesOf("game"), 400);
}

/** @type {import("../rows.mjs").Suite} */
export async function* generated() {
  const boards = generatedBoards(20);
  const reference = referenceOnBoards(boards);
  const ours = await measureSolve(boards, reference.answer);
  yield { work: "20 generated boards through solve", ...ours, ...against(ours.ms, reference) };
  yield await boxRow("20 generated boxes through solveMoraJai", generatedBoxes(20));
}
