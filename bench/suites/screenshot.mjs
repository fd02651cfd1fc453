// @ts-check
// Reading a phone's screenshot.

import assert from "node:assert/strict";
import { sliding } from "unblock-me-solver";
import { randomBlocks, rowsOf, screenshot as draw, STYLES } from "../../js-tests/image/scenes.mjs";
import { Random } from "../../js-tests/support/random.mjs";
import { withinB } from "../baseline.mjs";
import { timeOnce, timeRepeats } from "../measure.mjs";

/** @type {import("../rows.mjs").Suite} */
export function* screenshot() {
  const random = new Random(16);
  const blocks = randomBlocks(random, 13);
  const image = draw(random, blocks, STYLES.oak, { width: 1170, height: 2532 });
  const first = timeOnce(() => sliding.fromImage(image));
  const { ms, answer } = timeRepeats(() => sliding.fromImage(image));
  assert.deepEqual(rowsOf(answer.blocks), rowsOf(blocks));
  const note = `The first call, before the runtime has optimised it, took ${Math.round(first.ms)} ms`;
  yield { work: "fromImage on a 1170×2532 screenshot", ...withinB(ms, 0.02), note };
}
