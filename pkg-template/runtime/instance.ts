// The life of wasm instances. One is made on the first call and shared, until it grows large or fails.

import { instantiate, type Bindings } from "generated/glue.js";
import { SolverError } from "../error.js";
import { compile } from "./compile.js";
import { Utf8Decoder, Utf8Encoder } from "./utf8.js";

export type { Bindings };

// Wasm memory never shrinks. An instance past this size is left to the searches still running in it,
// and then to the garbage collector.
const RETIRE_BYTES = 64 * 2 ** 20;

let compiled: WebAssembly.Module | undefined;
let shared: Bindings | undefined;

export function sharedInstance(): Bindings {
  try {
    compiled ??= compile();
    return (shared ??= instantiate(compiled, Utf8Decoder, Utf8Encoder));
  } catch (cause) {
    throw new SolverError(
      "WASM_UNAVAILABLE",
      "WebAssembly could not be started. Under a Content Security Policy, add 'wasm-unsafe-eval' to script-src. " +
        `The runtime said: ${String(cause)}`,
      { cause, reason: "wasm" },
    );
  }
}

/** Runs `call`, which must run no code of the package's caller, and turns Rust's errors into `SolverError`s. */
export function callWasm<T>(call: (wasm: Bindings) => T, wasm: Bindings = sharedInstance()): T {
  let isSound = true;
  try {
    return call(wasm);
  } catch (error) {
    const { code, message, parts, reason, path } = error as Error & Partial<SolverError>;
    if (code !== undefined) throw new SolverError(code, parts ?? message, { reason, path });
    // A trap, or the host's stack ran out: either leaves the instance half-way through a call.
    isSound = false;
    throw error;
  } finally {
    if (wasm === shared && (!isSound || wasm.memory.buffer.byteLength > RETIRE_BYTES)) shared = undefined;
  }
}
