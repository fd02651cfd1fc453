// Searches that share a signal share one listener on it. Node warns of a leak at the eleventh.

import type { AbortSignalLike } from "../types.js";
import { fields, refuse } from "./input.js";

type Watch = { callbacks: Set<() => void>; listener: () => void };

const watches = /* @__PURE__ */ new WeakMap<AbortSignalLike, Watch>();

export function readSignal(value: unknown): AbortSignalLike | undefined {
  if (value == null) return undefined;
  const { addEventListener, removeEventListener } = fields(value, "options.signal");
  const isSignal = typeof addEventListener === "function" && typeof removeEventListener === "function";
  return isSignal ? (value as AbortSignalLike) : refuse("options.signal", "an AbortSignal", value);
}

function startWatch(signal: AbortSignalLike): Watch {
  const callbacks = new Set<() => void>();
  const watch = { callbacks, listener: () => callbacks.forEach((callback) => callback()) };
  signal.addEventListener("abort", watch.listener);
  watches.set(signal, watch);
  return watch;
}

/** Calls `callback` on an abort, until the returned function is called. */
export function onAbort(signal: AbortSignalLike, callback: () => void): () => void {
  const { callbacks, listener } = watches.get(signal) ?? startWatch(signal);
  callbacks.add(callback);
  return () => {
    callbacks.delete(callback);
    if (callbacks.size > 0) return;
    watches.delete(signal);
    signal.removeEventListener("abort", listener);
  };
}
