// What both puzzles' tables share: limits, slices, disposal and memory.

import assert from "node:assert/strict";
import { test } from "node:test";
import { moraJai, sliding } from "unblock-me-solver";
import { solverError } from "./support/checks.mjs";
import { freshPackage, memories, settled } from "./support/memory.mjs";
import { blocksOf, BOX } from "./support/puzzles.mjs";

const QUESTIONS = ["distance", "bestMoves", "solve", "countSolutions"];

/** `puzzle` takes several slices to explore, and `tiny` next to no time. */
const KINDS = [
  {
    name: "moraJai",
    toolkit: moraJai,
    puzzle: BOX,
    length: 11,
    tiny: { grid: "grey grey yellow yellow grey grey yellow grey yellow".split(" "), corners: "yellow" },
  },
];

const answersOf = (explored, position) => QUESTIONS.map((question) => explored[question](position));

for (const { name, toolkit, puzzle, length, tiny } of KINDS) {
  test(`${name}: under any limit, the result is the whole table or a true lower bound`, async () => {
    const whole = answersOf(toolkit.explore(puzzle), puzzle);
    const outcomes = new Set();
    for (let size = 0; size < 2 ** 20; size = 4 * size + 1) {
      for (const [reason, limits] of Object.entries({
        states: { maxStates: size },
        memory: { maxMemoryMB: size / 2 ** 15 },
      })) {
        const result = toolkit.explore(puzzle, limits);
        outcomes.add(`${reason} ${result.status}`);
        if (result.status === "complete") assert.deepEqual(answersOf(result, puzzle), whole);
        else assert.deepEqual([result.reason, result.lowerBound <= length], [reason, true]);
      }
    }
    assert.equal(outcomes.size, 4);
    assert.equal(toolkit.explore(puzzle, { timeoutMs: 0 }).reason, "time");
    assert.equal((await toolkit.exploreAsync(puzzle, { timeoutMs: 0 })).reason, "time");
  });

  test(`${name}: exploreAsync gives the same table, with progress and cancellation`, async () => {
    const reports = [];
    const options = { statesPerSlice: 100, onProgress: (progress) => reports.push(progress) };
    const explored = await toolkit.exploreAsync(puzzle, options);
    assert.deepEqual(answersOf(explored, puzzle), answersOf(toolkit.explore(puzzle), puzzle));
    assert.ok(reports.length > 10);
    assert.ok(reports.every(({ states }, index) => states >= (reports[index - 1]?.states ?? 0)));
    assert.ok(reports.every(({ depth }) => depth <= length));

    const controller = new AbortController();
    const stop = new Error("stop");
    const aborting = { ...options, signal: controller.signal, onProgress: () => controller.abort(stop) };
    await assert.rejects(toolkit.exploreAsync(puzzle, aborting), stop);
    await assert.rejects(toolkit.exploreAsync(null), solverError("INVALID_INPUT"));
  });

  test(`${name}: a disposed table says so, and may be disposed again`, () => {
    for (const key of ["dispose", Symbol.dispose]) {
      const [explored, other] = [toolkit.explore(tiny), toolkit.explore(tiny)];
      const answers = answersOf(explored, tiny);
      explored[key]();
      explored[key]();
      for (const question of QUESTIONS) {
        assert.throws(() => explored[question](tiny), solverError("INVALID_INPUT", /disposed/));
      }
      assert.deepEqual(answersOf(other, tiny), answers);
    }
  });

  test(`${name}: a position's getter may dispose of the table`, () => {
    const { distance, dispose } = toolkit.explore(tiny);
    const position = new Proxy(tiny, { get: (target, key) => (dispose(), target[key]) });
    assert.throws(() => distance(position), { reason: "disposed" });
  });

  test(`${name}: opening and disposing 10,000 tables leaves memory flat`, async () => {
    const { explore } = (await freshPackage())[name];
    function run(tables) {
      for (let made = 0; made < tables; made++) {
        const explored = explore(tiny);
        answersOf(explored, tiny);
        explored.dispose();
      }
    }
    run(500);
    const [before, instances] = [await settled(), memories.length];
    run(10_000);
    const after = await settled();
    // A leak would also show as a replaced instance.
    assert.equal(memories.length, instances);
    assert.ok(after.wasm <= before.wasm && after.heap < before.heap + 1, JSON.stringify({ before, after }));
  });

  test(`${name}: the garbage collector frees forgotten tables, and no others`, async () => {
    const { explore } = (await freshPackage())[name];
    const { distance } = explore(puzzle);
    const forget = () => Array.from({ length: 100 }, () => explore(tiny).status);
    forget();
    const [before, instances] = [await settled(), memories.length];
    for (let round = 0; round < 3; round++) {
      forget();
      const after = await settled();
      assert.ok(after.wasm <= before.wasm + 1, JSON.stringify({ before, after }));
    }
    assert.deepEqual([memories.length, distance(puzzle)], [instances, length]);
  });

  test(`${name}: tables outlive their instance's retirement, and its memory goes with the last`, async () => {
    const { explore } = (await freshPackage())[name];
    const tables = [explore(puzzle)];
    const [before, instances] = [await settled(), memories.length];
    while (memories.length === instances) tables.push(explore(tiny));
    assert.ok((await settled()).wasm > before.wasm + 48);
    assert.equal(tables[0].distance(puzzle), length);
    for (const table of tables) table.dispose();
    assert.ok((await settled()).wasm < before.wasm + 8);
    assert.throws(() => tables[0].distance(puzzle), { reason: "disposed" });
  });
}

test("a table outlives a large search, and does not hold on to its memory", async () => {
  const explored = moraJai.explore(BOX);
  // Many blocks make long keys, which fill memory quickly.
  const blocks = blocksOf(...Array.from({ length: 400 }, (_, row) => [row + 1, 0, row, 2, 1]));
  const before = await settled();
  assert.equal(sliding.analyze({ blocks, width: 200, height: 400 }, { maxMemoryMB: 100 }).reason, "memory");
  assert.ok((await settled()).wasm < before.wasm + 8);
  assert.equal(explored.distance(BOX), 11);
});
