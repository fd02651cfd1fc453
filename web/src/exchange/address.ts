// The address bar follows the set-up, so that it can be copied or bookmarked. The work itself is in `state/saves.ts`.

// Safari throws if the address changes too often.
const DELAY_MS = 350;

/** Tells an address that the app wrote from a link that the player opened. The browser keeps it with the entry. */
const OWN = "unblock-me-solver";

let timer: number | undefined;

export const isOwnAddress = (): boolean => history.state === OWN;

/** Chromium drops the mark of an own address if the address changes while a reload is under way. */
export const isReload = (): boolean =>
  (performance.getEntriesByType("navigation") as PerformanceNavigationTiming[])[0]?.type === "reload";

export function setAddress(fragment: string): void {
  clearTimeout(timer);
  if (!isOwnAddress() || fragment !== location.hash) history.replaceState(OWN, "", fragment);
}

export function setAddressSoon(fragment: () => string): void {
  clearTimeout(timer);
  timer = window.setTimeout(() => setAddress(fragment()), DELAY_MS);
}
