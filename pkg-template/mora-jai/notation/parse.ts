import { readDocument } from "../../notation/document.js";
import { reject } from "../../notation/errors.js";
import { claim, type Source } from "../../notation/reader.js";
import type { NormalMoraJaiPuzzle } from "../../types.js";
import { isCorner } from "./names.js";
import { boxJson, colorNames, letters, shareCode } from "./readers.js";

/** The function that reads the text as a box, if it is one. */
export function claimBox(source: Source, hasOption: boolean): (() => NormalMoraJaiPuzzle) | undefined {
  const { corners, ids, labels, bidirectional, target } = source.fields;
  const hasBoardFields = ids ?? labels ?? bidirectional ?? (target && !isCorner(target.text));
  if (hasBoardFields && !corners) return undefined;
  return claim([boxJson, letters, shareCode, colorNames], { ...source, hasOption });
}

/**
 * Reads a box: nine colours and its corners, as names, letters, emoji or JSON.
 * `readPuzzle` reads the same way, and also gives warnings.
 *
 * @throws A `SolverError` that names the line and the cause; `LIMIT_EXCEEDED` for text past 4 MiB.
 */
export function parse(text: string): NormalMoraJaiPuzzle {
  const read =
    claimBox({ ...readDocument(text), settings: {}, warn() {} }, false) ??
    reject(
      "other-kind",
      'this does not look like a Mora Jai box: write nine colours and a line such as "corners: red"',
    );
  return read();
}
