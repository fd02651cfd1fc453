// The toolkit's wasm module, which has every export. solve.ts has a smaller one of its own.

import { instantiate, type Bindings } from "generated/glue.js";
import { compileToolkit } from "./compile.js";
import { Pool } from "./pool.js";

export type { Bindings };
export type ToolkitPool = Pool<Bindings>;

/** Instances whose memory is apart from every other pool's. Mark a top-level call as pure, so that bundlers can drop it. */
export const toolkitPool = (): ToolkitPool => new Pool(compileToolkit, instantiate);

export const sharedPool = /* @__PURE__ */ toolkitPool();

/** {@link Pool.call} on the pool that most work shares. */
export function callWasm<T>(call: (wasm: Bindings) => T, wasm?: Bindings): T {
  return sharedPool.call(call, wasm);
}
