// What a search in slices waits for: its turn, its callback, its deadline and its signal.

import assert from "node:assert/strict";
import { getEventListeners } from "node:events";
import { test } from "node:test";
import { setImmediate, setTimeout } from "node:timers/promises";
import { moraJai, sliding } from "unblock-me-solver";
import { BOX, ENDLESS, EXAMPLE, KLOTSKI } from "./support/puzzles.mjs";

const never = () => new Promise(() => {});

/** Runs `action` under timers that never fire, as a test that forgets its fake ones does. */
function withDroppedTimers(t, action) {
  const fakes = ["setImmediate", "setTimeout"].map((name) => t.mock.method(globalThis, name, () => {}));
  const result = action();
  for (const fake of fakes) fake.mock.restore();
  return result;
}

test("an aborted search whose timer was dropped holds up no later one", async (t) => {
  const controller = new AbortController();
  const first = withDroppedTimers(t, () => sliding.solveAsync(ENDLESS, { signal: controller.signal }));
  controller.abort();
  await assert.rejects(first, { name: "AbortError" });
  assert.equal((await sliding.solveAsync(EXAMPLE)).length, 4);
  assert.equal((await moraJai.solveAsync(BOX, { timeoutMs: 60_000 })).length, 11);
});

test("a dropped timer holds up no search that is running, and its own goes on", async (t) => {
  const running = sliding.solveAsync(KLOTSKI, { statesPerSlice: 500 });
  await setImmediate();
  const dropped = withDroppedTimers(t, () => moraJai.solveAsync(BOX));
  assert.deepEqual(await Promise.all([running, dropped]), [sliding.solve(KLOTSKI), moraJai.solve(BOX)]);
});

test("the deadline ends a search whose turn never comes", async (t) => {
  t.mock.method(globalThis, "setImmediate", () => {});
  assert.equal((await sliding.solveAsync(ENDLESS, { timeoutMs: 5 })).reason, "time");
});

test("the deadline ends a wait for onProgress, which is not called again", async (t) => {
  const onProgress = t.mock.fn(never);
  const options = { timeoutMs: 300, statesPerSlice: 10, onProgress };
  assert.equal((await sliding.solveAsync(ENDLESS, options)).reason, "time");
  assert.equal(onProgress.mock.callCount(), 1);
});

test("a callback that blocks past the deadline is not called again", async (t) => {
  const onProgress = t.mock.fn(() => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 310));
  const options = { timeoutMs: 300, statesPerSlice: 10, onProgress };
  assert.equal((await sliding.solveAsync(ENDLESS, options)).reason, "time");
  assert.equal(onProgress.mock.callCount(), 1);
});

test("a result found in time outlasts a slow callback, even one that then fails", async () => {
  let fail;
  const onProgress = () => new Promise((_, reject) => (fail = reject));
  const options = { timeoutMs: 300, statesPerSlice: Infinity, onProgress };
  assert.equal((await sliding.solveAsync(EXAMPLE, options)).length, 4);
  fail(new Error("too late"));
  await setImmediate();
});

test("a distant deadline neither stops a search nor outlives it", async () => {
  const timers = () => process.getActiveResourcesInfo().filter((kind) => kind === "Timeout").length;
  const before = timers();
  for (const timeoutMs of [3_600_000, 2 ** 31, Infinity]) {
    assert.equal(
      (await sliding.solveAsync(EXAMPLE, { timeoutMs, onProgress: () => setTimeout(5) })).length,
      4,
    );
  }
  assert.equal(timers(), before);
});

test("searches that share a signal share one listener, and all hear it", async () => {
  const controller = new AbortController();
  const { signal } = controller;
  const quick = sliding.solveAsync(EXAMPLE, { signal });
  const options = { signal, statesPerSlice: 1, onProgress: never };
  const stuck = Array.from({ length: 12 }, () => sliding.solveAsync(ENDLESS, options));
  await quick;
  assert.equal(getEventListeners(signal, "abort").length, 1);
  controller.abort("enough");
  assert.deepEqual(
    await Promise.allSettled(stuck),
    stuck.map(() => ({ status: "rejected", reason: "enough" })),
  );
  assert.deepEqual(getEventListeners(signal, "abort"), []);
});
