// What bad input is told, and that the next call works.

import assert from "node:assert/strict";
import { createRequire } from "node:module";
import { test } from "node:test";
import { moraJai, sliding, solve, solveMoraJai, SolverError } from "unblock-me-solver";
import { solverError } from "./support/checks.mjs";
import { blocksOf, BOX, EXAMPLE, EXAMPLE_MOVES } from "./support/puzzles.mjs";

const { blocks } = EXAMPLE;
const changed = (fields) => blocks.with(3, { ...blocks[3], ...fields });
const board = (fields, options) => sliding.solve({ ...EXAMPLE, ...fields }, options);
const row = (length) => blocksOf(...Array.from({ length }, (_, index) => [index + 1, index, 2, 1, 1]));

const REFUSALS = {
  INVALID_INPUT: [
    [() => solve(changed({ y: 0 })), "blocks[3] (id 4) overlaps blocks[1] (id 2) at x=2, y=0"],
    [() => solve(changed({ y: 5 })), /^blocks\[3\] \(id 4\) is off the board/],
    [() => solve(changed({ x: -1 })), /^blocks\[3\] \(id 4\) is off the board/],
    [() => solve(changed({ x: 2 ** 32 + 2 })), /^blocks\[3\] \(id 4\) is off the board/],
    [() => solve(changed({ id: 2 })), "blocks[3] repeats the id 2 of blocks[1]"],
    [() => solve(changed({ id: 2 ** 53 })), /^blocks\[3\]\.id must be an integer/],
    [() => solve(changed({ x: 2.5 })), "blocks[3].x must be an integer, not a fraction"],
    [() => solve(changed({ y: NaN })), "blocks[3].y must be an integer, not NaN"],
    [() => solve(changed({ width: "1" })), "blocks[3].width must be a number, not a string"],
    [() => solve(changed({ height: undefined })), "blocks[3].height must be a number, not undefined"],
    [() => solve(changed({ height: 0 })), "blocks[3].height must be at least 1, not 0"],
    [() => solve(blocks.with(3, null)), "blocks[3] must be an object, not null"],
    [() => solve(), "blocks must be an array, not undefined"],
    [() => solve(new Set(blocks)), "blocks must be an array, not an object"],
    [() => solve(blocks, "6"), "maxHeight must be a number, not a string"],
    [() => solve(blocks, 6, 0), "maxWidth must be at least 1, not 0"],
    [() => solve(blocks, 6.5), "maxHeight must be an integer, not a fraction"],
    [() => solve(blocks, 6, 6, true, 0.5), "goalY must be an integer, not a fraction"],
    [() => sliding.solve(blocks), "puzzle must be an object, not an array"],
    [() => board({ walls: [{ x: 0, y: 2 }] }), "blocks[0] (id 1) overlaps a wall at x=0, y=2"],
    [() => board({ walls: [{ x: 6, y: 0 }] }), /^walls\[0\] is off the board/],
    [() => board({ target: 9 }), "target: no block has id 9"],
    [() => board({ goal: { x: 5, y: 2 } }), /^goal is off the board/],
    [() => board({ bidirectional: "false" }), "bidirectional must be true or false, not a string"],
    [() => board({}, { metric: "turns" }), /^options\.metric must be .*, not "turns"$/],
    [() => board({}, { maxStates: -1 }), "options.maxStates must be at least 0, not -1"],
    [() => board({}, { timeoutMs: NaN }), "options.timeoutMs must be at least 0, not NaN"],
    [() => board({}, { maxMemoryMB: "64" }), "options.maxMemoryMB must be a number, not a string"],
    [
      () => sliding.apply(EXAMPLE, { id: 2, amount: 1, dir: "z" }),
      'moves[0].dir must be "x" or "y", not "z"',
    ],
    [() => solveMoraJai(BOX.grid.slice(1), "red"), "grid must have 9 colours, not 8"],
    [() => solveMoraJai([["red"], ["red"], ["red"]], "red"), "grid[0] must have 3 colours, not 1"],
    [
      () => solveMoraJai(BOX.grid.with(5, "teal"), "red"),
      'grid[5]: unknown colour "teal"; the nearest is "white"',
    ],
    [
      () => solveMoraJai(BOX.grid.with(5, "Verra"), "red"),
      'grid[5]: unknown colour "Verra"; the nearest is "gray"',
    ],
    [
      () => solveMoraJai(BOX.grid.with(0, "\u001b[2J\ud800"), "red"),
      'grid[0]: unknown colour "\ufffd[2J\ufffd"; the nearest is "red"',
    ],
    [() => solveMoraJai(BOX.grid, ["red", "red"]), "corners must have 4 colours, not 2"],
    [() => solveMoraJai(BOX.grid, { topLeft: "red" }), "corners.topRight must be a string, not undefined"],
    [() => solveMoraJai(BOX.grid), /^corners must be a colour, an array of four or/],
    [() => moraJai.apply(BOX, [0, 0.5]), "moves[1] must be an integer, not a fraction"],
  ],
  ILLEGAL_MOVE: [
    [
      () => sliding.apply(EXAMPLE, { id: 1, amount: 1, dir: "x" }),
      /^moves\[0\] \(id 1, .* runs into id 4 at x=2, y=2$/,
    ],
    [
      () => sliding.apply(EXAMPLE, [EXAMPLE_MOVES[0], EXAMPLE_MOVES[0]]),
      /^moves\[1\] \(id 2, .* leaves the board$/,
    ],
    [() => sliding.apply(EXAMPLE, { id: 2, amount: 2 ** 32 - 1, dir: "x" }), /leaves the board$/],
    [() => sliding.apply(EXAMPLE, { id: 2, amount: -(2 ** 31), dir: "x" }), /leaves the board$/],
    [() => sliding.apply(EXAMPLE, { id: 2, amount: 1, dir: "y" }), /moves only along x$/],
    [() => sliding.apply(EXAMPLE, { id: 2, amount: 0, dir: "x" }), /the amount is zero$/],
    [() => sliding.apply(EXAMPLE, { id: 9, amount: 1, dir: "x" }), /no block has that id$/],
    [() => sliding.apply({ blocks, walls: [{ x: 1, y: 0 }] }, EXAMPLE_MOVES), /a wall at x=1, y=0$/],
    [() => moraJai.apply(BOX, [0, 9]), /^moves\[1\] \(index 9\) is illegal/],
    [() => moraJai.apply(BOX, 2 ** 32), /^moves\[0\] \(index 4294967296\) is illegal/],
  ],
  LIMIT_EXCEEDED: [
    [() => solve(blocks, 1025), "maxHeight is past the limit of 1024 cells a side"],
    [() => solve(blocks, 6, 2 ** 32 + 6), "maxWidth is past the limit of 1024 cells a side"],
    [() => board({ width: 1025 }), "width is past the limit of 1024 cells a side"],
    [() => solve(row(1025), 6, 1024), "blocks has 1025 entries, past the limit of 1024"],
    [() => solve(Array(2 ** 32 - 1)), /^blocks has 4294967295 entries/],
    [() => sliding.apply(EXAMPLE, Array(2 ** 32 - 1)), /^moves has 4294967295 entries/],
  ],
};

for (const [code, refusals] of Object.entries(REFUSALS)) {
  test(`${code} names the place and the cause`, () => {
    for (const [call, message] of refusals) {
      assert.throws(call, solverError(code, message), String(call));
      assert.deepEqual(solve(blocks), EXAMPLE_MOVES);
    }
  });
}

test("instanceof holds across import and require, and for nothing else", () => {
  const required = createRequire(import.meta.url)("unblock-me-solver");
  assert.throws(() => required.solve([]), SolverError);
  assert.throws(() => solve([]), required.SolverError);
  assert.throws(() => solve([]), { name: "SolverError" });
  for (const other of [new Error("other"), { code: "INVALID_INPUT" }, null, "text"]) {
    assert.equal(other instanceof SolverError, false);
  }
});

test("what the caller's getter throws passes through unchanged", () => {
  for (const thrown of [new RangeError("mine"), { code: "INVALID_INPUT" }, "text", undefined]) {
    const trap = new Proxy(
      {},
      {
        get() {
          throw thrown;
        },
      },
    );
    const calls = [
      () => solve([trap]),
      () => solveMoraJai(BOX.grid, trap),
      () => board({}, trap),
      () => sliding.apply(EXAMPLE, trap),
      () => moraJai.generate(trap),
    ];
    for (const call of calls) assert.throws(call, (error) => error === thrown);
  }
  assert.deepEqual(solve(blocks), EXAMPLE_MOVES);
});

test("without WebAssembly the code is WASM_UNAVAILABLE, and a later call tries again", async (t) => {
  // A copy of the package that has not started yet.
  const fresh = await import(`${import.meta.resolve("unblock-me-solver")}?fresh`);
  const refusal = t.mock.method(WebAssembly, "Module", function () {
    throw new WebAssembly.CompileError("refused by policy");
  });
  assert.throws(
    () => fresh.solve(blocks),
    solverError("WASM_UNAVAILABLE", /wasm-unsafe-eval.*refused by policy/),
  );
  await assert.rejects(fresh.sliding.solveAsync(EXAMPLE), solverError("WASM_UNAVAILABLE"));
  refusal.mock.restore();
  assert.deepEqual(fresh.solve(blocks), EXAMPLE_MOVES);
});

test("a runtime with no WebAssembly at all is told so, and not to change its policy", async (t) => {
  const fresh = await import(`${import.meta.resolve("unblock-me-solver")}?none`);
  const own = Object.getOwnPropertyDescriptor(globalThis, "WebAssembly");
  t.after(() => Object.defineProperty(globalThis, "WebAssembly", own));
  delete globalThis.WebAssembly;
  const refused = solverError("WASM_UNAVAILABLE", /^This runtime has no WebAssembly(?!.*Policy)/);
  assert.throws(() => fresh.solve(blocks), refused);
  assert.throws(() => fresh.sliding.solve(EXAMPLE), refused);
});
