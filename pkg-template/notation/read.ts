import { claimBox } from "../mora-jai/notation/parse.js";
import { readBoard } from "../sliding/notation/read.js";
import type { ParseOptions, ReadResult } from "../types.js";
import { readDocument } from "./document.js";
import { readSettings, type Source } from "./reader.js";

/**
 * Reads a sliding-block board or a Mora Jai box, whichever the text holds. Each warning names a guess that could be
 * wrong, and how to override it.
 *
 * @throws A `SolverError` that names the line and the cause; `LIMIT_EXCEEDED` for text past 4 MiB.
 */
export function readPuzzle(text: string, options?: ParseOptions): ReadResult {
  const warnings: string[] = [];
  const settings = readSettings(options);
  const source: Source = { ...readDocument(text), settings, warn: (message) => void warnings.push(message) };
  const readBox = claimBox(source, true);
  return readBox
    ? { kind: "mora-jai", puzzle: readBox(), warnings }
    : { kind: "sliding", puzzle: readBoard(source), warnings };
}
