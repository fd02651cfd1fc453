import { SolverError } from "../error.js";

const LONGEST_QUOTE = 40;
const unprintable = (): RegExp => /[\p{Cc}\p{Cf}\p{Zl}\p{Zp}]/gu;

/** JSON on one line, with whatever a terminal would obey or hide written as an escape. */
export function printableJson(value: unknown): string {
  const escapeUnit = (unit: string): string => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return JSON.stringify(value).replace(unprintable(), (found) => found.split("").map(escapeUnit).join(""));
}

/** A user's text as it appears in a message. */
export function quoted(text: string): string {
  return printableJson(text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text);
}

export function reject(message: string, line?: number): never {
  throw new SolverError("INVALID_INPUT", line === undefined ? message : `line ${line}: ${message}`);
}

export function pastLimit(what: string, limit: string): never {
  throw new SolverError("LIMIT_EXCEEDED", `${what} is past the limit of ${limit}`);
}

/** Validation names places in a puzzle object, such as `grid[4]`. `reword` turns them into places in the text. */
export function withPlaces<T>(validate: () => T, reword: (message: string) => string): T {
  try {
    return validate();
  } catch (error) {
    throw error instanceof SolverError ? new SolverError(error.code, reword(error.message)) : error;
  }
}
