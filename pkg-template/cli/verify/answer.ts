// Someone's answer to a puzzle, as text or as JSON.

import { sliding, SolverError, type Move, type Press } from "unblock-me-solver";
import type { Puzzle } from "../input.js";

/** Text, or a list whose items `apply` has yet to check. */
export type Answer = string | unknown[];

/** For a box, a tile's index from 0 is a press too. */
export type Played = Move | Press | number;

function jsonOf(text: string): unknown {
  try {
    return JSON.parse(text.trim());
  } catch {
    return undefined;
  }
}

/** The `moves` of a JSON object. A number there is a level's length, and no answer. */
export function answerIn(text: string): Answer | undefined {
  const { moves } = ((text.includes('"moves"') && jsonOf(text)) || {}) as { moves?: unknown };
  return typeof moves === "string" || Array.isArray(moves) ? moves : undefined;
}

/** The answer that a file or an argument holds: a JSON list, a record such as `solve --json` prints, or text. */
export function answerOf(text: string): Answer {
  const json = jsonOf(text);
  return Array.isArray(json) ? json : (answerIn(text) ?? text);
}

/** The box and the heading that `solve` prints, and the words around each tile's number. */
const AROUND_PRESSES = /^(?:[┌│└]|Solved in |Already solved).*|^\s*\d+[.)] |press|\([^)]*\)/gim;

/** Tiles by their numbers from 1, as in `3 5 1`, `351` or `solve`'s own list. */
function parsePresses(text: string): number[] {
  const digits = text.replace(AROUND_PRESSES, "").replace(/[\s,;]/g, "");
  const [stray] = /[^1-9]+/.exec(digits) ?? [];
  if (stray === undefined) return [...digits].map((digit) => Number(digit) - 1);
  const message = `"${stray.slice(0, 40)}" is not a press: write the tiles' numbers, from 1 to 9, as in "3 5 1"`;
  throw new SolverError("INVALID_INPUT", message, { reason: "syntax" });
}

export function readAnswer(puzzle: Puzzle, answer: Answer): Played[] {
  if (Array.isArray(answer) && !answer.every((move) => typeof move === "string")) return answer as Played[];
  const text = Array.isArray(answer) ? answer.join(", ") : answer;
  return "blocks" in puzzle ? sliding.parseMoves(puzzle, text) : parsePresses(text);
}
