// @ts-check
// The worst case among random boxes, most of which have no solution.

import { moraJai, solveMoraJai } from "unblock-me-solver";
import { withinB } from "../baseline.mjs";
import { checkBox, indicesOf } from "../check.mjs";
import { inFreshInstance, median, timeOnce, warmUp } from "../measure.mjs";
import { randomBoxes } from "../puzzles.mjs";
import { positionsOf, through } from "../work.mjs";

/** The slowest are timed again, so that a pause of the machine is not put down to a box. */
const RETIMED = 30;
/** The reference needs up to millions of positions to settle a box: hours for them all. */
const REFERENCE_POSITIONS = 200;

/** @param {import("../puzzles.mjs").Box} box */
const time = ({ grid, corners }) => timeOnce(() => solveMoraJai(grid, corners));

/** @type {import("../rows.mjs").Suite} */
export async function* random() {
  const boxes = randomBoxes();
  warmUp(() => boxes.slice(0, 500).map(time));
  const runs = boxes.map((box) => ({ box, ...time(box) })).sort((a, b) => b.ms - a.ms);
  for (const run of runs.slice(0, RETIMED)) run.ms = median([run.ms, time(run.box).ms, time(run.box).ms]);
  const slowest = runs.reduce((worst, run) => (run.ms > worst.ms ? run : worst));

  const proven = runs.filter(({ box, answer }) => checkBox(box, indicesOf(answer), REFERENCE_POSITIONS));
  const solvable = runs.filter(({ answer }) => answer !== null);
  yield {
    work: "10,000 random boxes, altogether",
    ms: runs.reduce((sum, { ms }) => sum + ms, 0),
    states: positionsOf(boxes.map((box) => moraJai.solve(box))).states,
    note:
      `${solvable.length} have a solution, and the reference replayed each. It also searched ` +
      `${REFERENCE_POSITIONS} positions of every box for a better answer, which settled ${proven.length}`,
  };
  const { answer, peakBytes } = await inFreshInstance(through("moraJai.solve", [slowest.box]));
  yield {
    work: "10,000 random boxes, the slowest",
    ...positionsOf(answer),
    peakBytes,
    ...withinB(slowest.ms, 0.02),
  };
}
