// Spreads a search over frames, at the pace that the settings ask for.

import type { AsyncOptions, Progress } from "unblock-me-solver";
import { clamp } from "../ui/dom";
import type { Settings } from "./settings";

const AUTOMATIC_MS = 6;
// A search keeps the slice that it starts with. Within these sizes input is answered between slices,
// and the search can still speed up if the setting is raised.
const MIN_SLICE = 200;
const MAX_SLICE = 2000;

/** Waits until the browser has had the chance to paint. A hidden page has no frames, and does not wait. */
function nextFrame(): Promise<void> {
  if (document.hidden) return Promise.resolve();
  return new Promise((resolve) => {
    const done = (): void => {
      document.removeEventListener("visibilitychange", done);
      resolve();
    };
    document.addEventListener("visibilitychange", done);
    requestAnimationFrame(done);
  });
}

/** The options for one search. The setting is read at every frame, so a change reaches a search under way. */
export function paced(
  settings: Settings,
  signal: AbortSignal,
  report?: (progress: Progress) => void,
): AsyncOptions {
  const { statesPerFrame: atStart } = settings.values;
  const statesPerSlice = atStart === null ? undefined : clamp(atStart, MIN_SLICE, MAX_SLICE);
  let states = 0;
  /** Positions searched that no frame has accounted for yet. */
  let ahead = 0;
  let frameStart = performance.now();

  function frameIsFull(): boolean {
    const { statesPerFrame } = settings.values;
    return statesPerFrame === null ? performance.now() - frameStart >= AUTOMATIC_MS : ahead >= statesPerFrame;
  }

  async function onProgress(progress: Progress): Promise<void> {
    ahead += statesPerSlice ?? Math.max(progress.states - states, 1);
    states = progress.states;
    while (ahead > 0 && frameIsFull() && !signal.aborted) {
      report?.(progress);
      await nextFrame();
      frameStart = performance.now();
      ahead -= settings.values.statesPerFrame ?? ahead;
    }
  }

  return { signal, statesPerSlice, onProgress };
}
