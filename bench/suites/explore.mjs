// @ts-check
// Tables of distances: what a question costs, and whether disposal gives the memory back.

import assert from "node:assert/strict";
import { once } from "node:events";
import { Worker } from "node:worker_threads";
import { moraJai, sliding } from "unblock-me-solver";
import { Random } from "../../js-tests/support/random.mjs";
import { median, timeOnce, warmUp } from "../measure.mjs";
import { CLASSIC_KLOTSKI, EXAMPLE_BOX, ROOMY_BOARD } from "../puzzles.mjs";

const POSITIONS = 200;
const ROUNDS = 101;
const TABLES = 10_000;

const SHAPED = sliding.parse("AA.B\nA.BB\nC...\n....\nbidirectional: true\ngoal:\n....\n....\n..AA\n..A.");

/**
 * @param {string} name
 * @param {any} toolkit `sliding` or `moraJai`.
 * @param {object} puzzle
 */
function distanceRow(name, toolkit, puzzle) {
  const explored = toolkit.explore(puzzle);
  const random = new Random(14);
  // Random play, which starts again at a dead end.
  const positions = [toolkit.apply(puzzle, [])];
  while (positions.length < POSITIONS) {
    const from = explored.distance(positions.at(-1)) ? positions.at(-1) : positions[0];
    positions.push(toolkit.apply(from, random.pick(toolkit.legalMoves(from))));
  }
  const ask = () => positions.map((position) => explored.distance(position));
  const check = () => positions.map((position) => toolkit.isSolved(position));
  warmUp(() => [ask(), check()]);
  // By turns, so that a slow spell of the machine falls on both.
  const rounds = Array.from({ length: ROUNDS }, () => ({
    asked: timeOnce(ask).ms,
    checked: timeOnce(check).ms,
  }));
  const lengths = positions.map((position) => toolkit.solve(position).length ?? null);
  assert.deepEqual(ask(), lengths, `${name}: the distances`);
  explored.dispose();
  const ratio = median(rounds.map(({ asked, checked }) => asked / checked));
  return {
    work: `distance at ${POSITIONS} positions of ${name}`,
    ms: median(rounds.map(({ asked }) => asked)),
    contender: { name: "isSolved", ms: median(rounds.map(({ checked }) => checked)) },
    figure: { value: ratio, unit: "× the time of isSolved", atMost: 2 },
  };
}

/**
 * @param {"sliding" | "moraJai"} kind
 * @param {object} puzzle
 * @param {number} length
 */
async function disposalRow(kind, puzzle, length) {
  const workerData = { kind, puzzle, length, tables: TABLES };
  const worker = new Worker(new URL("../tables-worker.mjs", import.meta.url), { workerData });
  const [[{ ms, grownBytes }]] = await Promise.all([once(worker, "message"), once(worker, "exit")]);
  return {
    work: `${kind}.explore and dispose, ${TABLES.toLocaleString("en")} times`,
    ms,
    figure: { value: grownBytes / 2 ** 10, unit: " KiB more wasm memory", atMost: 0 },
  };
}

/** @type {import("../rows.mjs").Suite} */
export async function* explore() {
  yield distanceRow("a 6×6", sliding, ROOMY_BOARD);
  yield distanceRow("Klotski", sliding, CLASSIC_KLOTSKI);
  yield distanceRow("a board with shapes", sliding, SHAPED);
  yield distanceRow("a box", moraJai, EXAMPLE_BOX);
  yield await disposalRow("sliding", sliding.parse("..B./AAB./..../.CC."), 3);
  yield await disposalRow(
    "moraJai",
    moraJai.parse("grey grey yellow yellow grey grey yellow grey yellow\ncorners: yellow"),
    1,
  );
}
