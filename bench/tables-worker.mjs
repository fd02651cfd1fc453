// @ts-check
// Opens and disposes of tables, and watches the wasm memory from outside the package.

import assert from "node:assert/strict";
import { parentPort, workerData } from "node:worker_threads";
import { moraJai, sliding } from "unblock-me-solver";
import { timeOnce } from "./measure.mjs";

/**
 * All are held, so that a leak cannot hide in an instance that the package has given up.
 * @type {WebAssembly.Memory[]}
 */
const memories = [];
const wasmBytes = () => memories.reduce((sum, { buffer }) => sum + buffer.byteLength, 0);

WebAssembly.Instance = class extends WebAssembly.Instance {
  /** @param {ConstructorParameters<typeof WebAssembly.Instance>} args */
  constructor(...args) {
    super(...args);
    memories.push(/** @type {WebAssembly.Memory} */ (this.exports.memory));
  }
};

const { kind, puzzle, length, tables } = workerData;

/** @param {number} count */
function cycle(count) {
  for (let made = 0; made < count; made++) {
    const explored = (kind === "sliding" ? sliding : moraJai).explore(puzzle);
    assert.ok(explored.status === "complete");
    assert.equal(explored.distance(puzzle), length);
    explored.dispose();
  }
}

cycle(10);
const before = wasmBytes();
assert.ok(before > 0, "No wasm memory was seen: has the way the package starts changed?");
const { ms } = timeOnce(() => cycle(tables));
parentPort?.postMessage({ ms, grownBytes: wasmBytes() - before });
