import assert from "node:assert/strict";
import { test } from "node:test";
import { sliding } from "unblock-me-solver";
import { randomBlocks, rowsOf, screenshot, STYLES } from "./scenes.mjs";
import { Random } from "../support/random.mjs";

test("a drawn screenshot is read back", () => {
  const random = new Random(1);
  const blocks = randomBlocks(random);
  assert.deepEqual(rowsOf(sliding.fromImage(screenshot(random, blocks, STYLES.oak)).blocks), rowsOf(blocks));
});
