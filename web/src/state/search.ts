import type { Progress, Result } from "unblock-me-solver";
import type { Toolkit } from "./puzzle-kind";
import type { Settings } from "./settings";

// Half the package's default: a phone closes a tab that takes more.
const MAX_MEMORY_MB = 1024;
// Input is handled between slices, so a frame's work is cut up: Reset answers whatever the setting is.
const MAX_STATES_PER_SLICE = 2000;

/** Waits until the browser has had the chance to paint. A hidden page has no frames, and does not wait. */
export function nextFrame(): Promise<void> {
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

/** Runs one search at a time, at the pace that the settings ask for. */
export class Searcher<P, M> {
  private running?: AbortController;

  constructor(
    private readonly toolkit: Toolkit<P, M>,
    private readonly settings: Settings,
  ) {}

  /** The result, or `undefined` if the search was stopped or another took its place. */
  async run(
    puzzle: P,
    options: { timeoutMs?: number; onProgress?: (progress: Progress) => void },
  ): Promise<Result<M> | undefined> {
    this.stop();
    const { signal } = (this.running = new AbortController());
    const { statesPerFrame } = this.settings;
    const slicesPerFrame = Math.ceil((statesPerFrame ?? 1) / MAX_STATES_PER_SLICE);
    let slices = 0;
    try {
      return await this.toolkit.solveAsync(puzzle, {
        signal,
        maxMemoryMB: MAX_MEMORY_MB,
        timeoutMs: options.timeoutMs,
        statesPerSlice: statesPerFrame === null ? undefined : Math.ceil(statesPerFrame / slicesPerFrame),
        async onProgress(progress) {
          if (++slices % slicesPerFrame !== 0) return;
          options.onProgress?.(progress);
          await nextFrame();
        },
      });
    } catch (error) {
      if (signal.aborted) return undefined;
      throw error;
    }
  }

  stop(): void {
    this.running?.abort();
  }
}
