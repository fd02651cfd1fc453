// @ts-check
// Puzzles with shapes, doors or several goals, and whole clusters.

import assert from "node:assert/strict";
import { lengthOf } from "../../js-tests/reference/general.mjs";
import { corpusBoards, corpusGeneral } from "../../js-tests/support/corpus.mjs";
import { withinB } from "../baseline.mjs";
import { inFreshInstance, measure } from "../measure.mjs";
import { hasCorpus } from "../puzzles.mjs";
import { needCorpus } from "../rows.mjs";
import { positionsOf, through } from "../work.mjs";

/** @typedef {ReturnType<typeof corpusGeneral>} Records */

const POSITIONS_OF_JAMS = 264_303;

/** @type {(records: Records, options?: object) => import("../work.mjs").Work} */
const solving = (records, options) =>
  through(
    "sliding.solve",
    records.map(({ puzzle }) => puzzle),
    { metric: "moves", ...options },
  );

/** @type {(records: Records, results: any[]) => void} */
function check(records, results) {
  records.forEach(({ name, puzzle, optimal }, index) => {
    const { length, moves } = results[index];
    assert.equal(length, optimal?.moves, `${name}: the length`);
    assert.equal(lengthOf(puzzle, moves, "moves"), length, `${name}: the moves`);
  });
}

/** @type {import("../rows.mjs").Suite} */
export async function* clusters() {
  if (!hasCorpus) return yield* needCorpus("analyze on jams");
  const records = corpusBoards("jams");
  const puzzles = records.map(({ puzzle }) => puzzle);
  const { ms, answer, peakBytes } = await measure(through("sliding.analyze", puzzles));
  assert.deepEqual(
    answer.map(({ length }) => length),
    records.map(({ optimal }) => optimal.slides),
  );
  assert.equal(positionsOf(answer).states, POSITIONS_OF_JAMS);
  yield { work: "analyze on jams", ...positionsOf(answer), peakBytes, ...withinB(ms, 0.006) };
}

/** @type {import("../rows.mjs").Suite} */
export async function* general() {
  if (!hasCorpus) return yield* needCorpus("General puzzles");
  const records = corpusGeneral("timed");
  const { ms, answer, peakBytes } = await measure(solving(records));
  check(records, answer);
  const work = `The ${records.length} timed general puzzles`;
  yield { work, ...positionsOf(answer), peakBytes, ...withinB(ms, 0.5) };
}

/** @type {import("../rows.mjs").Suite} */
export async function* hardGeneral() {
  if (!hasCorpus) return yield* needCorpus("Hard general puzzles");
  for (const record of corpusGeneral("hard")) {
    const { ms, answer, peakBytes } = await inFreshInstance(solving([record]));
    check([record], answer);
    yield { work: record.name, ...positionsOf(answer), peakBytes, ...withinB(ms, 20) };
  }
}

/**
 * Puzzles that no plain search has finished, each until the default memory is used or two minutes are up.
 * @type {import("../rows.mjs").Suite}
 */
export async function* openGeneral() {
  if (!hasCorpus) return yield* needCorpus("Open general puzzles");
  for (const record of corpusGeneral("open")) {
    const { ms, answer, peakBytes } = await inFreshInstance(solving([record], { timeoutMs: 120_000 }));
    const [{ status, reason, length, moves, lowerBound }] = answer;
    if (status === "solved") {
      assert.equal(lengthOf(record.puzzle, moves, "moves"), length, record.name);
      assert.ok(length >= (record.atLeast?.moves ?? 0), record.name);
    } else {
      assert.equal(status, "limit", record.name);
    }
    const figure = { value: length ?? lowerBound, unit: length ? " moves" : " moves or more" };
    yield {
      work: record.name,
      ms,
      ...positionsOf(answer),
      peakBytes,
      figure,
      note: reason && `Stopped by the ${reason} limit`,
    };
  }
}
