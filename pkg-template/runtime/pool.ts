// The life of wasm instances. One is made on the first call and shared, until it grows large or fails.

import { SolverError } from "../error.js";
import { Utf8Decoder, Utf8Encoder } from "./utf8.js";

// Wasm memory never shrinks. An instance past this size is left to the searches still running in it,
// and then to the garbage collector.
const RETIRE_BYTES = 64 * 2 ** 20;

/** A module's generated glue. */
type Instantiate<B> = (module: WebAssembly.Module, decoder: unknown, encoder: unknown) => B;

function unavailable(cause: unknown): SolverError {
  let advice = "WebAssembly could not be started.";
  if (typeof WebAssembly === "undefined") {
    advice = "This runtime has no WebAssembly, or has it turned off.";
  } else if (!(cause instanceof RangeError)) {
    // A RangeError is a want of memory, which no policy mends.
    advice += " It needs SIMD. Under a Content Security Policy, add 'wasm-unsafe-eval' to script-src.";
  }
  const message = `${advice} The runtime said: ${String(cause)}`;
  return new SolverError("WASM_UNAVAILABLE", message, { cause, reason: "wasm" });
}

/** A succession of instances of one module. Work that should not share memory uses one each. */
export class Pool<B extends { memory: WebAssembly.Memory }> {
  private current: B | undefined;

  constructor(
    private readonly compile: () => WebAssembly.Module,
    private readonly instantiate: Instantiate<B>,
  ) {}

  shared(): B {
    try {
      return (this.current ??= this.instantiate(this.compile(), Utf8Decoder, Utf8Encoder));
    } catch (cause) {
      throw unavailable(cause);
    }
  }

  /** Runs `call`, which must run no code of the package's caller, and turns Rust's errors into `SolverError`s. */
  call<T>(call: (wasm: B) => T, wasm: B = this.shared()): T {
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
      if (wasm === this.current && (!isSound || wasm.memory.buffer.byteLength > RETIRE_BYTES)) {
        this.current = undefined;
      }
    }
  }
}
