// What the status region says about searches and games.

import type { LimitResult } from "unblock-me-solver";
import type { PuzzleKind } from "./puzzle-kind";

export type Message = { tone: "plain" | "success" | "warning"; headline: string; detail: string };

const message =
  (tone: Message["tone"]) =>
  (headline: string, detail = ""): Message => ({ tone, headline, detail });

export const plain = message("plain");
export const success = message("success");
export const warning = message("warning");

export const reason = (error: unknown): string => (error instanceof Error ? error.message : String(error));

type Words = Pick<PuzzleKind<unknown, unknown>, "noun" | "unit" | "advice">;

/** "9 presses", "1 move". */
export const counted = ({ unit }: Words, count: number): string =>
  `${count} ${count === 1 ? unit.one : unit.many}`;

export const found = (kind: Words, length: number, fromStart: boolean): Message =>
  success(counted(kind, length), `The shortest solution${fromStart ? "" : " from here"}.`);

export const unsolvable = (kind: Words, fromStart: boolean): Message =>
  fromStart
    ? warning("No solution", kind.advice.unsolvable)
    : warning(`This ${kind.noun} can no longer be solved`, "Undo, or reset to start again.");

export const gaveUp = (kind: Words, { lowerBound }: LimitResult): Message =>
  warning("The search ran out of memory", `Any solution takes at least ${counted(kind, lowerBound)}.`);

export function verdict(kind: Words, count: number, optimum: number | null | undefined): string {
  if (optimum == null) return "";
  return count === optimum ? "Nothing shorter exists." : `It can be done in ${counted(kind, optimum)}.`;
}
