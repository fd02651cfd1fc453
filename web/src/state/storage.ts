// The browser's stores, which throw when they are blocked or full.

/** `localStorage` is shared by all tabs and outlives them. `sessionStorage` is one tab's, and survives its reloads. */
export type Store = "localStorage" | "sessionStorage";

export const keyOf = (name: string): string => `unblock-me-solver:${name}`;

export function read(store: Store, name: string): string | null {
  try {
    return window[store].getItem(keyOf(name));
  } catch {
    return null;
  }
}

/** Says whether it worked. */
export function write(store: Store, name: string, text: string): boolean {
  try {
    window[store].setItem(keyOf(name), text);
    return true;
  } catch {
    return false;
  }
}

/** What this tab last kept, or in a new tab, what any did. */
export const recall = (name: string): string | null =>
  read("sessionStorage", name) ?? read("localStorage", name);

/** Keeps `text` for `recall`, and says whether it will outlive the tab. */
export function keep(name: string, text: string): boolean {
  write("sessionStorage", name, text);
  return write("localStorage", name, text);
}
