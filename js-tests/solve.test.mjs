// `solve` as a replacement for version 1.0.5.

import assert from "node:assert/strict";
import { createRequire } from "node:module";
import { test } from "node:test";
import { inspect } from "node:util";
import pkg, * as named from "unblock-me-solver";
import * as reference from "./reference/sliding.mjs";
import { deepFrozen, solverError } from "./support/checks.mjs";
import { blocksOf, EXAMPLE, EXAMPLE_MOVES } from "./support/puzzles.mjs";

const { solve } = named;
const { blocks } = EXAMPLE;

test("the documented example gives, and prints, the documented moves", () => {
  assert.deepEqual(solve(blocks), EXAMPLE_MOVES);
  assert.equal(inspect(solve(blocks)), inspect(EXAMPLE_MOVES));
});

test("blockId equals id, and copies keep only id, amount and dir", () => {
  const moves = solve(blocks);
  assert.deepEqual(
    moves.map((move) => move.blockId),
    [2, 4, 5, 1],
  );
  assert.equal(JSON.stringify(moves), JSON.stringify(EXAMPLE_MOVES));
  assert.deepEqual(Reflect.ownKeys({ ...moves[0] }), ["id", "amount", "dir"]);
});

test("the default export and require have every named export", () => {
  const required = createRequire(import.meta.url)("unblock-me-solver");
  const { default: _, ...exports } = named;
  assert.deepEqual(pkg, exports);
  for (const library of [pkg, required, required.default])
    assert.deepEqual(library.solve(blocks), EXAMPLE_MOVES);
});

test("the path from which 1.0.5 exported its types resolves", async () => {
  await assert.doesNotReject(import("unblock-me-solver/out/types/types"));
});

test("height comes before width", () => {
  assert.deepEqual(solve(blocksOf([1, 0, 2, 2, 1]), 3, 9), [{ id: 1, amount: 7, dir: "x" }]);
});

test("undefined and null mean the default", () => {
  for (const none of [undefined, null])
    assert.deepEqual(solve(blocks, none, none, none, none), EXAMPLE_MOVES);
});

test("a solved board and an unsolvable one both give []", () => {
  assert.deepEqual(solve(blocksOf([1, 4, 2, 2, 1])), []);
  assert.deepEqual(solve(blocksOf([1, 0, 2, 2, 1], [2, 3, 2, 2, 1])), []);
  assert.deepEqual(solve(blocksOf([1, 0, 2, 1, 2])), []);
});

test("a square block moves on both axes", () => {
  for (const side of [1, 2]) {
    assert.deepEqual(solve(blocksOf([1, 0, 2, 2, 1], [2, 3, 2, side, side])), [
      { id: 2, amount: -side, dir: "y" },
      { id: 1, amount: 4, dir: "x" },
    ]);
  }
});

test("among equals, the block that comes first in the array moves first", () => {
  const [player, left, right] = blocksOf([1, 0, 2, 2, 1], [2, 3, 1, 1, 2], [3, 4, 1, 1, 2]);
  const order = (...blocks) => solve(blocks).map((move) => move.id);
  assert.deepEqual(order(player, left, right), [2, 3, 1]);
  assert.deepEqual(order(right, player, left), [3, 2, 1]);
});

test("bidirectional may be any truthy value", () => {
  const offRow = blocksOf([1, 0, 0, 2, 1]);
  for (const truthy of [true, 1, "no", {}]) {
    assert.deepEqual(solve(offRow, 6, 6, truthy), reference.solve(offRow, 6, 6, true));
  }
  for (const falsy of [false, 0, "", NaN]) assert.throws(() => solve(offRow, 6, 6, falsy), /correct row/);
});

test("a bidirectional goalY off the board gives []", () => {
  for (const goalY of [-1, 6, 2 ** 32 + 2]) assert.deepEqual(solve(blocks, 6, 6, true, goalY), []);
});

test("the two errors of 1.0.5 come before any complaint about the layout", () => {
  const nonsense = blocksOf([2, 5, 5, 3, 1], [2, 5, 5, 0.5, NaN]);
  const notFound = solverError("INVALID_INPUT", "Player block not found");
  assert.throws(() => solve([]), notFound);
  assert.throws(() => solve(nonsense), notFound);
  const wrongRow = solverError("INVALID_INPUT", "Player block not in the correct row");
  assert.throws(() => solve([...nonsense, ...blocksOf([1, 0, 1, 2, 1])]), wrongRow);
  assert.throws(() => solve(blocks, 6, 6, false, 9), wrongRow);
});

test("ids are any distinct safe integers", () => {
  const ids = [
    undefined,
    1,
    Number.MIN_SAFE_INTEGER,
    -1,
    0,
    2 ** 32 + 1,
    Number.MAX_SAFE_INTEGER,
    2 ** 32,
    9,
  ];
  const renamed = (items) => items.map((item) => ({ ...item, id: ids[item.id] }));
  assert.deepEqual(solve(renamed(blocks)), renamed(EXAMPLE_MOVES));
});

test("extra properties, frozen objects, class instances and proxies are fine", () => {
  class Car {
    #block;
    constructor(block) {
      this.#block = block;
    }
    static {
      for (const key of Object.keys(blocks[0])) {
        Object.defineProperty(this.prototype, key, {
          get() {
            return this.#block[key];
          },
        });
      }
    }
  }
  const inputs = [
    blocks.map((block) => ({ ...block, label: 7, parent: blocks, draw() {} })),
    deepFrozen(structuredClone(blocks)),
    blocks.map((block) => new Car(block)),
    new Proxy(
      blocks.map((block) => new Proxy(block, {})),
      {},
    ),
  ];
  for (const input of inputs) assert.deepEqual(solve(input), EXAMPLE_MOVES);
});

test("positions on a wide board are not confused, as they were in 1.0.5", () => {
  const wide = blocksOf(
    [2, 1, 1, 3, 1],
    [3, 10, 0, 2, 1],
    [4, 12, 0, 2, 1],
    [5, 2, 2, 9, 10],
    [1, 0, 10, 2, 1],
  );
  const moves = solve(wide, 12, 14, false, 10);
  assert.equal(moves.length, 4);
  assert.deepEqual(moves, reference.solve(wide, 12, 14, false, 10));
});

test("one block crosses a 3×1000 board", () => {
  assert.deepEqual(solve(blocksOf([1, 0, 2, 2, 1]), 3, 1000), [{ id: 1, amount: 998, dir: "x" }]);
});

test("the largest board, with the most blocks, is solved", () => {
  const parked = Array.from({ length: 1022 }, (_, row) => [row + 3, 0, row + 2, 1024, 1]);
  assert.deepEqual(solve(blocksOf([1, 0, 0, 2, 1], [2, 500, 0, 1, 1], ...parked), 1024, 1024, false, 0), [
    { id: 2, amount: 1, dir: "y" },
    { id: 1, amount: 1022, dir: "x" },
  ]);
});
