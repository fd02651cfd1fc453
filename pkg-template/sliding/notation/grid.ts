// Drawn grids, and the rows of Michael Fogleman's database, which hold one.

import { words, type Line } from "../../notation/document.js";
import { pastLimit, quoted, reject } from "../../notation/errors.js";
import type { Cell } from "../../types.js";
import { MAX_BLOCKS } from "../input.js";
import { hasCapital, type Layout, type Piece } from "./layout.js";
import { characters, readRows, type Row } from "./rows.js";
import { withoutTitles } from "./titles.js";

/** Invisible characters, and marks that people use for empty cells, borders and fields. */
const notAName = (): RegExp => /[\p{Cc}\p{Cs}\ufffd.#:=`]|^[\p{Cf}\p{M}_+-]/u;

const isEmpty = (cell: string): boolean => cell === "." || cell === "o";

function hintFor(name: string): string {
  if (name === "x" || name === "X") return ' (a wall is "#")';
  return /^[O0\W_]$/.test(name) ? ' (an empty cell is "." or "o")' : "";
}

/** Explains why the cells named as `piece` do not fill a rectangle. */
function rejectShape(rows: Row[], piece: Piece, count: number): never {
  const { name } = piece;
  const width = rows[0]!.cells.length;
  const joined = new Set([piece.y * width + rows[piece.y]!.cells.indexOf(name)]);
  for (const index of joined) {
    const [x, y] = [index % width, Math.floor(index / width)];
    for (const step of [-1, 1]) {
      if (rows[y]!.cells[x + step] === name) joined.add(index + step);
      if (rows[y + step]?.cells[x] === name) joined.add(index + step * width);
    }
  }
  const block = `block ${quoted(name)}`;
  if (joined.size === count) reject(`${block} is bent: a block is a rectangle${hintFor(name)}`, piece.line);
  const apart = rows.find((row, y) =>
    row.cells.some((cell, x) => cell === name && !joined.has(y * width + x)),
  )!;
  const other = apart.line === piece.line ? "" : `, with another part on line ${piece.line}`;
  return reject(`${block} is split${other}: each block needs a label of its own${hintFor(name)}`, apart.line);
}

function layOut(rows: Row[], isXWall: boolean): Layout {
  const walls: Cell[] = [];
  const found = new Map<string, { piece: Piece; count: number }>();
  rows.forEach(({ cells, line }, y) =>
    cells.forEach((name, x) => {
      if (isEmpty(name)) return;
      if (name === "#" || (name === "x" && isXWall)) return void walls.push({ x, y });
      const entry = found.get(name);
      if (entry) {
        const { piece } = entry;
        const right = Math.max(piece.x + piece.width, x + 1);
        piece.x = Math.min(piece.x, x);
        piece.width = right - piece.x;
        piece.height = y + 1 - piece.y;
        entry.count++;
        return;
      }
      if (notAName().test(name)) reject(`${quoted(name)} is not a label, "." (empty) or "#" (a wall)`, line);
      if (found.size === MAX_BLOCKS) pastLimit("the number of blocks", `${MAX_BLOCKS}`);
      found.set(name, { piece: { name, x, y, width: 1, height: 1, line }, count: 1 });
    }),
  );
  const pieces = Array.from(found.values(), ({ piece, count }) =>
    count === piece.width * piece.height ? piece : rejectShape(rows, piece, count),
  );
  return { width: rows[0]!.cells.length, height: rows.length, walls, pieces };
}

/** The board in `length board cluster`. */
function databaseBoard({ text, number }: Line): Line | undefined {
  const parts = words(text);
  if (parts.length < 2 || parts.length > 3) return undefined;
  const [board, ...others] = parts.filter((part) => !/^\d+$/.test(part));
  return board && board.length >= 16 && others.length === 0 ? { text: board, number } : undefined;
}

/** `listed` holds the names in an `ids:` field. With one, nothing is left to guess. */
export function readGrid(allLines: Line[], listed?: string[]): Layout {
  if (listed) {
    const hasLongNames = listed.some((name) => characters(name).length > 1);
    return layOut(readRows(allLines, hasLongNames), !listed.includes("x"));
  }
  const [board, second] = allLines.flatMap((line) => databaseBoard(line) ?? []);
  if (second) reject("this is a second database row: give one puzzle at a time", second.number);
  if (board?.number === allLines[allLines.length - 1]!.number) {
    return { ...layOut(readRows([board], false), true), target: "A" };
  }

  const lines = withoutTitles(allLines);
  if (!lines.some(({ text }) => words(text).some((part) => /^o$|\./.test(part)))) {
    const gap = lines.find(({ text }) => /[,;\t][,;\t]+[^\s,;]|^[,;]/.test(text.slice(0, 4096)));
    if (gap) reject('a cell is blank: write "." for an empty one', gap.number);
  }
  const rows = readRows(lines, false);
  return layOut(
    rows,
    rows.some(({ cells }) => cells.some(hasCapital)),
  );
}

/** Without capitals, a lone `x` among longer blocks reads as a block but was probably meant as a wall. */
export function rejectDoubtfulWall({ pieces }: Layout, target: Piece): void {
  const [single, another] = pieces.filter(({ width, height }) => width * height === 1);
  if (single?.name === "x" && single !== target && !another) {
    reject(
      '"x" could be a wall or a 1×1 block: write "#" for a wall, or give the block another label',
      single.line,
    );
  }
}
