// Writing to a terminal or a pipe.

import type { LimitResult, Move, Press, Progress, Result } from "unblock-me-solver";
import type { Puzzle } from "./input.js";

/** Control characters, line separators, and the marks that reorder text. */
const UNSAFE = /[\p{Cc}\u2028-\u202e\u2066-\u2069]/gu;
const PROGRESS_DELAY_MS = 300;
const PROGRESS_INTERVAL_MS = 100;

const isTerminal = (stream: NodeJS.WriteStream): boolean => stream.isTTY && process.env.TERM !== "dumb";

export const usesColor = (): boolean => isTerminal(process.stdout) && !process.env.NO_COLOR;

/** Text that a terminal will show and not obey. The escapes are JSON's, so JSON keeps its meaning. */
export function printable(text: string): string {
  return text.replace(UNSAFE, (found) => `\\u${found.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

export const jsonLine = (value: unknown): string => `${printable(JSON.stringify(value))}\n`;

export function print(...lines: string[]): void {
  process.stdout.write(`${lines.join("\n")}\n`);
}

/** `count(1, "press", "presses")` is "1 press". */
export function count(amount: number, one: string, many = `${one}s`): string {
  return `${amount.toLocaleString("en-US")} ${amount === 1 ? one : many}`;
}

export function limitReached({ reason, states }: LimitResult): string {
  const flag = { states: "--max-states", memory: "--max-memory-mb", time: "--timeout-ms" }[reason];
  return `Stopped at the limit (${flag}) after ${count(states, "position")}.`;
}

/** The result with each slide's label: its block's, or else the id as text. */
export function withLabels(puzzle: Puzzle, result: Result<Move | Press>): object {
  if (result.status !== "solved" || !("blocks" in puzzle)) return result;
  const moves = (result.moves as Move[]).map(({ id, amount, dir }) => {
    const label = puzzle.blocks.find((block) => block.id === id)!.label ?? `${id}`;
    return { id, amount, dir, label };
  });
  return { status: result.status, moves, length: result.length, states: result.states };
}

/**
 * Shows a long search's progress on one line of a terminal. The cursor stays visible, so that Ctrl-C
 * needs no handler and ends the process at once, wherever it is.
 */
export async function withProgress<T>(
  search: (onProgress?: (progress: Progress) => void) => Promise<T>,
): Promise<T> {
  if (!isTerminal(process.stderr)) return search();
  let due = performance.now() + PROGRESS_DELAY_MS;
  let isShown = false;
  try {
    return await search(({ states, depth }) => {
      if (performance.now() < due) return;
      due = performance.now() + PROGRESS_INTERVAL_MS;
      isShown = true;
      process.stderr.write(`\rSearching: depth ${depth}, ${count(states, "position")}\u001b[K`);
    });
  } finally {
    if (isShown) process.stderr.write("\r\u001b[K");
  }
}
