// Watches the memory of the process, and of each wasm instance made after this file is imported.

import { setTimeout } from "node:timers/promises";
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";

const MB = 2 ** 20;

setFlagsFromString("--expose-gc");
const gc = runInNewContext("gc");

/** The memories of the wasm instances that the package has made. */
export const memories = [];
WebAssembly.Instance = new Proxy(WebAssembly.Instance, {
  construct(Instance, parameters) {
    const instance = new Instance(...parameters);
    memories.push(new WeakRef(instance.exports.memory));
    return instance;
  },
});
export const sizeMB = (memory) => (memory.deref()?.buffer.byteLength ?? 0) / MB;

/** The MiB in use once the garbage collector has done all it can. */
export async function settled() {
  for (let round = 0; round < 4; round++) {
    await setTimeout(25);
    gc();
  }
  const { rss, heapUsed } = process.memoryUsage();
  return {
    rss: rss / MB,
    heap: heapUsed / MB,
    wasm: memories.reduce((sum, memory) => sum + sizeMB(memory), 0),
  };
}

let copies = 0;
/** A copy of the package that has not run yet. */
export const freshPackage = () => import(`${import.meta.resolve("unblock-me-solver")}?copy=${copies++}`);
