// From lines to rows of cells, which may be run together or separated.

import { words, type Line } from "../../notation/document.js";
import { pastLimit, quoted, reject } from "../../notation/errors.js";
import { MAX_SIDE } from "../input.js";

export type Row = { cells: string[]; line: number };

/** Accents stay with their letters. */
export const characters = (text: string): string[] =>
  /^[ -~]*$/.test(text) ? text.split("") : (text.match(/\P{M}\p{M}*|\p{M}+/gu) ?? []);

export function cellsOf(text: string): string[] {
  const parts = words(text);
  return parts.length === 1 ? characters(parts[0]!) : parts;
}

/** The value with the most weight behind it. Of equals, the later one. */
export function prevailing(values: number[], weightAt: (index: number) => number): number {
  const totals = new Map<number, number>();
  values.forEach((value, index) => totals.set(value, (totals.get(value) ?? 0) + weightAt(index)));
  return [...totals].reduce((best, entry) => (entry[1] >= best[1] ? entry : best))[0];
}

/** One line with no `/` holds a whole square board: cell by cell, or as rows such as `AA. ... .BB`. */
function squareRows({ text, number }: Line): Row[] {
  const parts = words(text);
  const areRows = parts.length > 1 && parts.some((part) => part.length > 1 && /\.|oo|o[A-Z]/.test(part));
  if (areRows) return parts.map((part) => ({ cells: characters(part), line: number }));
  const cells = cellsOf(text);
  const side = Math.sqrt(cells.length);
  if (!Number.isInteger(side)) {
    reject(
      `${cells.length} cells on one line do not make a square: end each row with "/" or a line break`,
      number,
    );
  }
  return Array.from({ length: side }, (_, y) => ({
    cells: cells.slice(y * side, (y + 1) * side),
    line: number,
  }));
}

function listedRows(lines: Line[], hasLongNames: boolean): Row[] {
  const rows: Row[] = [];
  for (const { text, number } of lines) {
    for (const part of text.match(/[^/]+/g) ?? []) {
      const cells = words(part);
      if (cells.length > 0 && rows.push({ cells, line: number }) > MAX_SIDE) {
        pastLimit("the board's height", `${MAX_SIDE} cells`);
      }
    }
  }
  if (hasLongNames) return rows;
  return rows.map(({ cells, line }) => ({ cells: cells.length === 1 ? characters(cells[0]!) : cells, line }));
}

/** `hasLongNames` keeps a word whole even when it is alone in its row. */
export function readRows(lines: Line[], hasLongNames: boolean): Row[] {
  const first = lines[0]!;
  const rows =
    lines.length === 1 && !first.text.includes("/") ? squareRows(first) : listedRows(lines, hasLongNames);
  if (rows.length === 0) reject("the board has no cells", first.number);
  const widths = rows.map(({ cells }) => cells.length);
  const width = prevailing(widths.reverse(), () => 1);
  const y = rows.findIndex((row) => row.cells.length !== width);
  if (y >= 0) {
    const { cells, line } = rows[y]!;
    const row = quoted(cells.join(cells.some((cell) => cell.length > 1) ? " " : ""));
    const hint = y === 0 && !cells.includes(".") ? " (after a title, leave a blank line)" : "";
    reject(
      `ragged rows: row ${y + 1}, ${row}, has ${cells.length} cells where others have ${width}${hint}`,
      line,
    );
  }
  if (width > MAX_SIDE) pastLimit("the board's width", `${MAX_SIDE} cells`);
  return rows;
}
