// The stored form is described in docs/web.md. Every release must go on reading version 1.

const KEY = "unblock-me-solver:settings";
const VERSION = 1;

export const MAX_STATES_PER_FRAME = 1_000_000;

export type Settings = {
  /** `null` leaves it to the package, which fills about half a frame. */
  statesPerFrame: number | null;
  /** Whether playback starts as soon as a solution is found. */
  autoplay: boolean;
};

export const isStatesPerFrame = (value: unknown): value is number =>
  typeof value === "number" && Number.isInteger(value) && value >= 1 && value <= MAX_STATES_PER_FRAME;

function stored(): Record<string, unknown> {
  try {
    const value = JSON.parse(localStorage.getItem(KEY) ?? "{}");
    return value.version === VERSION ? value : {};
  } catch {
    return {};
  }
}

/** Whatever is missing or damaged gets its default. */
export function loadSettings(): Settings {
  const { statesPerFrame, autoplay } = stored();
  return {
    statesPerFrame: isStatesPerFrame(statesPerFrame) ? statesPerFrame : null,
    autoplay: autoplay === true,
  };
}

export function saveSettings(settings: Settings): void {
  try {
    localStorage.setItem(KEY, JSON.stringify({ version: VERSION, ...settings }));
  } catch {
    // Storage is blocked or full: the settings last until the page closes.
  }
}
