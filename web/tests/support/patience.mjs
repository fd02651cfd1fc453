import { setTimeout as sleep } from "node:timers/promises";

export const PATIENCE_MS = 30_000;

/** Repeats `check` until it stops throwing, since the page answers in its own time. */
export async function eventually(check) {
  for (const end = Date.now() + PATIENCE_MS; Date.now() < end; await sleep(25)) {
    try {
      return await check();
    } catch {
      // The last try, below, reports the failure.
    }
  }
  return check();
}
