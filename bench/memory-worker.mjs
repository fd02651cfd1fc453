// @ts-check
// Watches the wasm memory from outside the package, so that the figure does not rest on the engines' own accounts.

import { parentPort, workerData } from "node:worker_threads";
import { perform } from "./work.mjs";

let peakBytes = 0;
/** Only the newest instance is held, so that the package can still give up the others. */
let growthOfNewest = () => 0;

WebAssembly.Instance = class extends WebAssembly.Instance {
  /** @param {ConstructorParameters<typeof WebAssembly.Instance>} args */
  constructor(...args) {
    super(...args);
    peakBytes = Math.max(peakBytes, growthOfNewest());
    const memory = /** @type {WebAssembly.Memory} */ (this.exports.memory);
    const initialBytes = memory.buffer.byteLength;
    growthOfNewest = () => memory.buffer.byteLength - initialBytes;
  }
};

const start = performance.now();
const answer = perform(workerData);
const ms = performance.now() - start;
peakBytes = Math.max(peakBytes, growthOfNewest());
if (peakBytes === 0)
  throw new Error("No wasm memory was seen to grow: has the way the package starts changed?");
parentPort?.postMessage({ ms, answer, peakBytes });
