// Node 20 aborts if optimised code is thrown away while it is inside a wasm export that returns a reference.
// A garbage collection can do that at any time. The wasm is built without reference types, so it has no such export.

import assert from "node:assert/strict";
import { test } from "node:test";
import { sliding } from "unblock-me-solver";
import { EXAMPLE } from "./support/puzzles.mjs";

test("a search survives its caller's deoptimisation", () => {
  let isArmed = false;
  // The wasm sets `status` on the result, so this runs with wasm on the stack.
  // oxlint-disable-next-line no-extend-native
  Object.defineProperty(Object.prototype, "status", {
    configurable: true,
    set(value) {
      Object.defineProperty(this, "status", { value, enumerable: true });
      if (!isArmed) return;
      isArmed = false;
      // Each of these breaks an assumption that V8 made when it optimised the search loop.
      structuredClone(0, { transfer: [new ArrayBuffer(8)] });
      Object.getPrototypeOf(performance).now = performance.now.bind(performance);
    },
  });
  const solve = () => sliding.solve(EXAMPLE, { timeoutMs: 60_000 });
  for (let call = 0; call < 30_000; call++) solve();
  isArmed = true;
  assert.equal(solve().length, 4);
  assert.equal(isArmed, false);
  delete Object.prototype.status;
});
