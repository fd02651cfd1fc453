// Runs a search in slices on the calling thread, with progress and cancellation.

import type { AbortSignalLike, AsyncOptions } from "../types.js";
import { fields, refuse, type Fields } from "./input.js";
import type { ToolkitPool } from "./instance.js";
import { optionalAtLeast, Search, type Start } from "./search.js";

const SLICE_MS = 8;
// Ends a slice where the clock stands still during work, as it does in Cloudflare Workers.
const MAX_TIMED_SLICE = 2 ** 19;

/** Lets timers, input and painting run. `setTimeout` comes last because browsers delay it by 4 ms. */
function nextTask(): Promise<void> {
  const { setImmediate } = globalThis as { setImmediate?: (callback: () => void) => unknown };
  return new Promise((resolve) => {
    if (setImmediate) return void setImmediate(resolve);
    if (typeof MessageChannel === "undefined") return void setTimeout(resolve);
    const { port1, port2 } = new MessageChannel();
    port1.addEventListener("message", () => resolve(port1.close()));
    port1.start();
    port2.postMessage(null);
  });
}

let lastTurn: Promise<void> | undefined;

/** Searches queue for turns, so that a dozen of them hold the event loop no longer than one does. */
function nextTurn(): Promise<void> {
  return (lastTurn = lastTurn ? lastTurn.then(nextTask) : nextTask());
}

function readSignal(value: unknown): AbortSignalLike | undefined {
  if (value == null) return undefined;
  const { addEventListener, removeEventListener } = fields(value, "options.signal");
  const isSignal = typeof addEventListener === "function" && typeof removeEventListener === "function";
  return isSignal ? (value as AbortSignalLike) : refuse("options.signal", "an AbortSignal", value);
}

function readCallback(value: unknown): AsyncOptions["onProgress"] {
  if (value != null && typeof value !== "function") refuse("options.onProgress", "a function", value);
  return (value ?? undefined) as AsyncOptions["onProgress"];
}

export async function searchInSlices<R>(start: Start, options: Fields, pool?: ToolkitPool): Promise<R> {
  const signal = readSignal(options.signal);
  const onProgress = readCallback(options.onProgress);
  const statesPerSlice = optionalAtLeast(1, options, "statesPerSlice");

  let wake: (() => void) | undefined;
  const onAbort = (): void => wake?.();
  /** Waits for `pending`, but not past an abort: a callback's promise may never settle. */
  const waitFor = async (pending: unknown): Promise<void> => {
    await new Promise<unknown>((resolve, reject) => {
      wake = () => resolve(undefined);
      Promise.resolve(pending).then(resolve, reject);
      if (signal?.aborted) wake();
    });
    if (signal?.aborted) throw signal.reason;
  };

  const search = new Search<R>(start, options, pool);
  try {
    signal?.addEventListener("abort", onAbort);
    for (;;) {
      await waitFor(nextTurn());
      const result =
        statesPerSlice === undefined
          ? search.advance(MAX_TIMED_SLICE, SLICE_MS)
          : search.advance(statesPerSlice, Infinity);
      if (onProgress) await waitFor(onProgress(search.progress()));
      if (result !== undefined) return result;
    }
  } finally {
    search.free();
    signal?.removeEventListener("abort", onAbort);
  }
}
