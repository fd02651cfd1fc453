// Grids whose empty cells are spaces. Indentation hides where such a board begins, so only usual sizes are believed.

import { isRuling, type Line } from "../../../notation/document.js";
import { reject } from "../../../notation/errors.js";
import type { Source } from "../../../notation/reader.js";
import { shapeOf } from "./rows.js";

const FEWEST_ROWS = 4;
const MOST_ROWS = 20;

/** The lines with `.` for each empty cell, if they draw a square or a Klotski board in this way. */
export function spacesAsEmpties(lines: Line[], { fields, warn }: Source): Line[] {
  const drawn = lines.filter((line) => !isRuling(line));
  const texts = drawn.map(({ text }) => text.trimEnd());
  const isPlain = (text: string): boolean => text.length < 100 && /^[\p{L}\d*#| ]+$/u.test(text);
  if (drawn.length < FEWEST_ROWS || drawn.length > MOST_ROWS || !texts.every(isPlain)) return lines;
  const hasOtherEmpties = /0|(?:o[^o]*){4}/.test(texts.join(""));
  const indent = Math.min(...texts.map((text) => text.search(/\S/)));
  const rows = texts.map((text) => text.slice(indent).replace(/^\||\|$/g, ""));
  // The first lines may be titles. In the last, a grid whose cells are parted by spaces has no two together.
  const last = rows.slice(-FEWEST_ROWS).join("\n");
  if (fields.target || fields.labels || hasOtherEmpties || !last.includes(" ") || !/(\p{L})\1/u.test(last))
    return lines;

  const width = Math.max(...rows.map(({ length }) => length));
  const isUsual = width === rows.length || (width % 2 === 0 && width <= 6 && rows.length === width + 1);
  if (!isUsual && new Set(drawn.map(shapeOf)).size === 1) return lines;
  if (!isUsual)
    reject("ragged", 'the rows are uneven: if spaces are empty cells, draw them as "."', drawn[0]!.number);
  warn(`spaces were read as empty cells, on a grid of ${width}×${rows.length}: to be sure, draw them as "."`);
  return drawn.map(({ number }, y) => ({ text: rows[y]!.padEnd(width).replaceAll(" ", "."), number }));
}
