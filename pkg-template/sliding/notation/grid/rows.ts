// From lines to rows of cells, which may be run together or separated.

import { words, type Line } from "../../../notation/document.js";
import { pastLimit, quoted, reject } from "../../../notation/errors.js";
import { MAX_SIDE } from "../../input.js";

export type Row = { cells: string[]; line: number; text: string };

/** The marks for an empty cell. Which of them a board uses is settled in `cells.ts`. */
export const isEmptyMark = (cell: string): boolean => /^(?:[.o_0@]|-1?)$/.test(cell);

/** Accents stay with their letters. */
export const characters = (text: string): string[] =>
  /^[ -~]*$/.test(text) ? text.split("") : (text.match(/\P{M}\p{M}*|\p{M}+/gu) ?? []);

/** A whole number as spreadsheets and NumPy write it, such as `-1.0`, `+2` or `1.00e+00`, in its plain form. */
function plainNumber(cell: string): string {
  const isDressed = cell.length > 1 && /^(?:[+−]\d+|[-−]?\d+(?:\.0+|(?:\.\d+)?e\+\d\d))$/i.test(cell);
  return isDressed ? String(Number(cell.replace("−", "-"))) : cell;
}

export function cellsOf(text: string): string[] {
  const parts = words(text);
  return parts.length === 1 ? characters(parts[0]!) : parts.map(plainNumber);
}

/** The number of cells in a line: negative if they are separated, so that the two styles never match. */
export function shapeOf({ text }: Line): number {
  const parts = words(text);
  return parts.length === 1 ? characters(parts[0]!).length : -parts.length;
}

/** The value with the most weight behind it. Of equals, the later one. */
function prevailing(values: number[], weightAt: (index: number) => number): number {
  const totals = new Map<number, number>();
  values.forEach((value, index) => totals.set(value, (totals.get(value) ?? 0) + weightAt(index)));
  return [...totals].reduce((best, entry) => (entry[1] >= best[1] ? entry : best))[0];
}

/** The shape of the lines that are rows. They have more empty cells and doubled letters than a sentence has. */
export function rowShape(lines: Line[]): number {
  const marks = lines.map(({ text }) => text.slice(0, 200).match(/[.o]|(\w)\W?\1/g)?.length ?? 0);
  return prevailing(lines.map(shapeOf), (index) => marks[index]! + 1);
}

export const usualWidth = (rows: Row[]): number =>
  prevailing(rows.map(({ cells }) => cells.length).reverse(), () => 1);

/** One line with no `/` holds a whole square board: cell by cell, or as rows such as `AA. ... .BB`. */
function squareRows({ text, number: line }: Line): Row[] {
  const parts = words(text);
  const areRows =
    parts.length > 1 && parts.some((part) => part.length > 1 && /\.|oo|o[A-Z]|--|__/.test(part));
  if (areRows) {
    if (parts.length > MAX_SIDE) pastLimit("the board's height", `${MAX_SIDE} cells`);
    return parts.map((part) => ({ cells: characters(part), line, text: part }));
  }
  const cells = cellsOf(text);
  const side = Math.sqrt(cells.length);
  if (!Number.isInteger(side)) {
    const advice = 'end each row with "/" or a line break';
    reject("ragged", `${cells.length} cells on one line do not make a square: ${advice}`, line);
  }
  return Array.from({ length: side }, (_, y) => ({
    cells: cells.slice(y * side, (y + 1) * side),
    line,
    text: "",
  }));
}

function listedRows(lines: Line[], hasLongNames: boolean): Row[] {
  const rows: Row[] = [];
  for (const { text: whole, number: line } of lines) {
    for (const [text] of whole.matchAll(/[^/]+/g)) {
      const cells = hasLongNames ? words(text) : cellsOf(text);
      // The frame's two rows are not the board's.
      if (cells.length > 0 && rows.push({ cells, line, text }) > MAX_SIDE + 2) {
        pastLimit("the board's height", `${MAX_SIDE} cells`);
      }
    }
  }
  return rows;
}

/** The rows, which may yet be ragged. `hasLongNames` keeps a word whole even when it is alone in its row. */
export function splitRows(lines: Line[], hasLongNames = false): Row[] {
  const [first, second] = lines;
  const rows =
    first && !second && !first.text.includes("/") ? squareRows(first) : listedRows(lines, hasLongNames);
  return rows.length > 0 ? rows : reject("empty", "the board has no cells", first?.number);
}

function raggedHint(rows: Row[], y: number): string {
  const { cells, text } = rows[y]!;
  if (y === 0) return cells.includes(".") ? "" : " (after a title, leave a blank line)";
  return /\b(?:goal|end|final)\b/i.test(text) ? ' (a goal grid starts with the line "goal:")' : "";
}

export function evenRows(rows: Row[]): Row[] {
  const width = usualWidth(rows);
  const y = rows.findIndex((row) => row.cells.length !== width);
  if (y >= 0) {
    const { cells, line } = rows[y]!;
    const row = quoted(cells.join(cells.some((cell) => cell.length > 1) ? " " : ""));
    const count = `${cells.length} ${cells.length === 1 ? "cell" : "cells"}`;
    reject(
      "ragged",
      `ragged rows: row ${y + 1}, ${row}, has ${count} where others have ${width}${raggedHint(rows, y)}`,
      line,
    );
  }
  if (rows.length > MAX_SIDE) pastLimit("the board's height", `${MAX_SIDE} cells`);
  if (width > MAX_SIDE) pastLimit("the board's width", `${MAX_SIDE} cells`);
  return rows;
}
