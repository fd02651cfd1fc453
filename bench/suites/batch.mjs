// @ts-check
// The `batch` command on a long input.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { closeSync, createReadStream, openSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { root, temporaryFolder } from "../../scripts/shell.mjs";
import { checkResults } from "../check.mjs";
import { timeOnce } from "../measure.mjs";
import { generatedBoards } from "../puzzles.mjs";

const LINES = 100_000;
/** Memory counts as flat if four times the lines take at most a quarter more. */
const FLAT = 1.25;

const REPORT_PEAK = `data:text/javascript,
  import { writeSync } from "node:fs";
  import { isMainThread } from "node:worker_threads";
  if (isMainThread) process.on("exit", () => writeSync(3, String(process.resourceUsage().maxRSS * 1024)));`;

/**
 * Input and output are files, so that this process takes no core from the command.
 * @param {import("../puzzles.mjs").Board[]} boards The lines go round these.
 * @param {number} lines
 * @param {number} jobs
 */
async function runBatch(boards, lines, jobs) {
  const folder = temporaryFolder();
  const [input, output] = [join(folder, "input"), join(folder, "output")];
  const texts = boards.map(({ blocks }) => `${JSON.stringify(blocks)}\n`);
  writeFileSync(input, Array.from({ length: lines }, (_, line) => texts[line % texts.length]).join(""));

  const command = JSON.parse(readFileSync(join(root, "package.json"), "utf8")).bin["unblock-me-solver"];
  const args = ["--import", REPORT_PEAK, join(root, command), "batch", "--jobs", `${jobs}`];
  const files = [openSync(input, "r"), openSync(output, "w")];
  const { ms, answer } = timeOnce(() =>
    spawnSync(process.execPath, args, { stdio: [...files, "inherit", "pipe"] }),
  );
  files.forEach((file) => closeSync(file));
  assert.equal(answer.status, 0);

  /** @type {any[]} */
  const firstRound = [];
  let count = 0;
  for await (const line of createInterface(createReadStream(output))) {
    const { length, moves } = JSON.parse(line);
    if (count < boards.length) firstRound.push({ length, moves });
    assert.deepEqual({ length, moves }, firstRound[count++ % boards.length]);
  }
  assert.equal(count, lines);
  checkResults(boards, firstRound);
  return { ms, peakBytes: Number(answer.output[3]) };
}

/** @type {import("../rows.mjs").Suite} */
export async function* batch() {
  const boards = generatedBoards(20);
  const times = [];
  for (const jobs of [1, 2]) {
    const short = await runBatch(boards, LINES / 4, jobs);
    const long = await runBatch(boards, LINES, jobs);
    times.push(long.ms);
    yield {
      work: `batch --jobs ${jobs}, 100,000 lines`,
      ...long,
      figure: { value: long.peakBytes / short.peakBytes, unit: "× the memory of 25,000", atMost: FLAT },
      note: "The peak is the whole process's",
    };
  }
  const [one = NaN, two = NaN] = times;
  yield {
    work: "batch, two jobs against one",
    figure: { value: one / two, unit: "× as fast", atLeast: 1.7 },
  };
}
