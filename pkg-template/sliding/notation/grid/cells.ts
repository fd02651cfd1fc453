// From rows of cells to blocks, walls and doors.

import { pastLimit, quoted, reject } from "../../../notation/errors.js";
import { rejectSeveral } from "../../../notation/json.js";
import type { Cell } from "../../../types.js";
import { MAX_BLOCKS, MAX_SHAPE_CELLS } from "../../input.js";
import type { Layout, Piece } from "../layout.js";
import type { Row } from "./rows.js";

/** What a grid's marks mean. */
export type Legend = { empties: string[]; walls: string[]; allowsShapes: boolean };

/** Invisible characters, and marks that people use for empty cells, borders and fields. */
const notAName = (): RegExp => /[\p{Cc}\p{Cs}\ufffd.#:=`]|^[\p{Cf}\p{M}_+-]/u;
/** Labels that some people draw empty cells with. */
const ODD_EMPTIES = ["O", "*", "·", "•", "□", "⬜"];

export const cellsMarked = (rows: Row[], mark: string): Cell[] =>
  rows.flatMap(({ cells }, y) => cells.flatMap((cell, x) => (cell === mark ? [{ x, y }] : [])));

/** Whether the cells with this mark are a straight run of two or three. */
export function drawsCar(rows: Row[], mark: string): boolean {
  const cells = cellsMarked(rows, mark);
  const runs = (dx: number, dy: number): boolean =>
    cells.every(({ x, y }, index) => x === cells[0]!.x + index * dx && y === cells[0]!.y + index * dy);
  return (cells.length === 2 || cells.length === 3) && (runs(1, 0) || runs(0, 1));
}

export function fillsRectangle(cells: Cell[]): boolean {
  const [first, last] = [cells[0]!, cells.at(-1)!];
  const area = (last.x - first.x + 1) * (last.y - first.y + 1);
  return cells.length === area && cells.every(({ x }) => x >= first.x && x <= last.x);
}

/**
 * The mark that means an empty cell on a board with no `.`. Most can be labels too, so one that could be a block gives
 * way to one that could not.
 */
export function emptyMark(rows: Row[], marks: Set<string>, allowsShapes: boolean, target?: string): string {
  const dash = ["-", "_"].find((mark) => marks.has(mark));
  const usual = ["-1", "o", "0", "@"].filter((mark) => marks.has(mark) && (mark === "o" || mark !== target));
  const isStrewn = (mark: string): boolean => marks.has(mark) && !fillsRectangle(cellsMarked(rows, mark));
  return (
    dash ?? usual.find(isStrewn) ?? usual[0] ?? (allowsShapes ? undefined : ODD_EMPTIES.find(isStrewn)) ?? "."
  );
}

/** The line of a cell of `piece` that does not hang together with its first. */
export function lineOfLoosePart(rows: Row[], { name, y: top }: Piece): number | undefined {
  const width = rows[0]!.cells.length;
  const joined = new Set([top * width + rows[top]!.cells.indexOf(name)]);
  for (const index of joined) {
    const [x, y] = [index % width, Math.floor(index / width)];
    for (const step of [-1, 1]) {
      if (rows[y]!.cells[x + step] === name) joined.add(index + step);
      if (rows[y + step]?.cells[x] === name) joined.add(index + step * width);
    }
  }
  return rows.find((row, y) => row.cells.some((cell, x) => cell === name && !joined.has(y * width + x)))
    ?.line;
}

/** Boards one to a line, or one below another with a gap between them, look like one whose blocks are all split. */
function rejectIfSeveral(rows: Row[]): void {
  const width = rows[0]!.cells.length;
  const isSquare = width >= 25 && Number.isInteger(Math.sqrt(width));
  if (isSquare && rows.length > 1 && rows.length !== width) rejectSeveral(rows[1]!.line);
  const height = rows.findIndex((row, y) => y > 0 && row.line > rows[y - 1]!.line + 1);
  if (height >= 3 && rows.length % height === 0) rejectSeveral(rows[height]!.line);
}

function hintFor(name: string): string {
  if (name === "x" || name === "X") return ' (a wall is "#")';
  return /^[O0\W_]$/.test(name) ? ' (an empty cell is "." or "o")' : "";
}

/** Explains why the cells named as `piece` do not fill a rectangle. */
function rejectShape(rows: Row[], piece: Piece): never {
  const block = `block ${quoted(piece.name)}`;
  const advice = `${hintFor(piece.name)}; if it is one shaped block, add "shapes: true" or "bidirectional: true"`;
  const line = lineOfLoosePart(rows, piece);
  if (line === undefined) reject("shape", `${block} is bent: a block is a rectangle${advice}`, piece.line);
  rejectIfSeveral(rows);
  const other = line === piece.line ? "" : `, with another part on line ${piece.line}`;
  return reject("shape", `${block} is split${other}: each block needs a label of its own${advice}`, line);
}

function withShapes(
  rows: Row[],
  found: { piece: Piece; count: number }[],
  { allowsShapes }: Legend,
): Piece[] {
  let shapeCells = 0;
  return found.map(({ piece, count }) => {
    const { name, x, y, width, height } = piece;
    if (count === width * height) return piece;
    if (!allowsShapes) rejectShape(rows, piece);
    shapeCells += width * height;
    if (shapeCells > MAX_SHAPE_CELLS) pastLimit("the size of the shapes", `${MAX_SHAPE_CELLS} cells`);
    const drawn = ({ cells }: Row): string =>
      cells
        .slice(x, x + width)
        .map((cell) => (cell === name ? "#" : "."))
        .join("");
    return { ...piece, shape: rows.slice(y, y + height).map(drawn) };
  });
}

export function layOut(rows: Row[], legend: Legend): Layout {
  const [walls, doors]: [Cell[], Cell[]] = [[], []];
  const found = new Map<string, { piece: Piece; count: number }>();
  rows.forEach(({ cells, line }, y) =>
    cells.forEach((name, x) => {
      if (legend.empties.includes(name)) return;
      if (legend.walls.includes(name)) return void walls.push({ x, y });
      if (name === "=") return void doors.push({ x, y });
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
      if (notAName().test(name) && !(name === "-1" && legend.empties.includes("0")))
        reject("syntax", `${quoted(name)} is not a label, "." (empty) or "#" (a wall)`, line);
      if (found.size === MAX_BLOCKS) pastLimit("the number of blocks", `${MAX_BLOCKS}`);
      found.set(name, { piece: { name, x, y, width: 1, height: 1, line }, count: 1 });
    }),
  );
  const pieces = withShapes(rows, [...found.values()], legend);
  return { width: rows[0]!.cells.length, height: rows.length, walls, doors, pieces };
}
