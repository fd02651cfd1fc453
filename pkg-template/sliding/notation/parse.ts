import { claimBox } from "../../mora-jai/notation/parse.js";
import { readDocument } from "../../notation/document.js";
import { reject } from "../../notation/errors.js";
import { readSettings, type Settings, type Source } from "../../notation/reader.js";
import type { NormalSlidingPuzzle, ParseOptions } from "../../types.js";
import { readBoard } from "./read.js";

export function parseWith(text: string, settings: Settings, warn: Source["warn"]): NormalSlidingPuzzle {
  const source = { ...readDocument(text), settings, warn };
  const namesTarget = settings.target !== undefined || source.fields.target;
  if (source.fields.corners || (settings.version !== 1 && !namesTarget && claimBox(source, false))) {
    reject("other-kind", "this looks like a Mora Jai box, not a sliding-block board");
  }
  return readBoard(source);
}

/**
 * Reads a board: a drawn grid, a row of Fogleman's database, a table or a list of cars, or JSON. Blocks keep the
 * labels that the text gives them. `readPuzzle` reads the same way, and also gives warnings.
 *
 * @throws A `SolverError` that names the line, the label and the cause; `LIMIT_EXCEEDED` for text past 4 MiB.
 */
export function parse(text: string, options?: ParseOptions): NormalSlidingPuzzle {
  return parseWith(text, { ...readSettings(options), corners: undefined }, () => {});
}
