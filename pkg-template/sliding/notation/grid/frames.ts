// What is drawn round a grid: a frame or side bars, and an exit in them or outside the rows.

import { isRuling, type Line } from "../../../notation/document.js";
import { quoted, reject } from "../../../notation/errors.js";
import type { Source } from "../../../notation/reader.js";
import { allowsShapes } from "../fields.js";
import type { Exit, Side } from "../layout.js";
import { hasCapital } from "../names.js";
import { cellsMarked } from "./cells.js";
import { sizeNumbers } from "./margins.js";
import { cellsOf, isEmptyMark, rowShape, shapeOf, usualWidth, type Row } from "./rows.js";

/** Rows with what stood round them taken off. */
export type Inside = { rows: Row[]; exit?: Exit };

/** The widest exit, in cells. */
const MOST_LANES = 3;
const SMALLEST_FRAMED = 4;
const LONGEST_MARK = 16;
const SIDE_MARK = /^[\s|,;]*(?:[-=]*[>→⇒]+|[<←⇐]+[-=]*|([KE$])|(?=\(?exit))\s*(?:\(?exit\)?)?[\s|,;]*$/i;
const EDGE_MARK = /^([K$^v↑↓])\1{0,2}$/i;
/** In a frame of walls any other mark is a block, as `format` could have drawn it. */
const MARK_IN_WALLS = /^[K$<>^v←→↑↓ ]$/;
/** Stands for a frame's cell that is left blank. */
const GAP = " ";

/** A frame in box-drawing characters, as the command draws one, in ASCII. */
export function inAscii(lines: Line[]): Line[] {
  const starts = (corners: RegExp): boolean => lines.some(({ text }) => corners.test(text));
  if (!starts(/^\s*[┌╔╭┏][─═━]/) || !starts(/^\s*[└╚╰┗]/)) return lines;
  const plain = (text: string): string => text.replace(/[│║┃]/g, "|").replace(/[\u2500-\u257f]/g, "-");
  return lines.map(({ text, number }) => ({ text: plain(text), number }));
}

/** The columns of `row` that lie in line with these places in the text of the line above or below it. */
function lanesAt(places: number[], line: Line, row: Line): number[] {
  const delimiter = /[,;\t]/.exec(row.text.trim())?.[0];
  if (delimiter) return places.map((place) => line.text.slice(0, place).split(delimiter).length - 1);
  const parts = [...row.text.matchAll(/[^\s|]+/g)];
  const starts =
    parts.length === 1
      ? cellsOf(row.text).map((_, x) => parts[0]!.index + x)
      : parts.map(({ index }) => index);
  const nearest = (place: number): number =>
    starts.reduce(
      (best, start, x) => (Math.abs(start - place) < Math.abs(starts[best]! - place) ? x : best),
      0,
    );
  return [...new Set(places.map(nearest))];
}

/** An exit in the line above the rows or below them: a mark, or a gap in the ruling. */
export function takeEdgeExit(lines: Line[]): { lines: Line[]; exit?: Exit } {
  const markOf = ({ text }: Line): string | undefined =>
    EDGE_MARK.exec(text.replace(/[\s+=_|,;-]/g, ""))?.[1];
  const hasGap = (line: Line): boolean => isRuling(line) && /^\s*[-+=_]+ +[-+=_]+\s*$/.test(line.text);
  const drawn = lines.filter((line) => !isRuling(line) && !markOf(line));
  if (drawn.length === 0 || !lines.some((line) => markOf(line) ?? hasGap(line))) return { lines };
  const shape = rowShape(drawn);
  const rows = drawn.filter((line) => shapeOf(line) === shape);
  const uses = (mark: string): boolean => rows.some(({ text }) => text.includes(mark));
  const isRow = (line?: Line): boolean =>
    line !== undefined && shapeOf(line) === shape && !(uses(".") && /[-_+]/.test(line.text) && markOf(line));

  const [first, last] = [lines.findIndex(isRow), lines.map(isRow).lastIndexOf(true)];
  for (const [side, line] of [
    ["top", lines[first - 1]],
    ["bottom", lines[last + 1]],
  ] as const) {
    if (!line) continue;
    const mark = markOf(line);
    if (mark ? uses(mark) : !(hasGap(line) && uses("|"))) continue;
    const places = [...line.text.trimEnd().matchAll(mark ? /[^\s+=_|,;-]/g : /(?<=\S *) /g)].map(
      ({ index }) => index,
    );
    const exit = { side, lanes: lanesAt(places, line, rows[0]!), isMarked: Boolean(mark), line: line.number };
    return { lines: lines.filter((other) => other !== line), exit };
  }
  return { lines };
}

/** The cells of a row that is too long by a mark at one end. A letter that the grid has too is part of a block. */
function lessMark({ text }: Row, width: number, others: Row[]): { side: Side; cells: string[] } | undefined {
  const row = text.trim();
  for (let length = 1; length <= LONGEST_MARK; length++) {
    for (const side of ["right", "left"] as const) {
      const mark = SIDE_MARK.exec(side === "right" ? row.slice(-length) : row.slice(0, length));
      const cells = mark && cellsOf(side === "right" ? row.slice(0, -length) : row.slice(length));
      if (cells?.length !== width) continue;
      if (![cells, ...others.map((other) => other.cells)].some((used) => used.includes(mark![1]!)))
        return { side, cells };
    }
  }
  return undefined;
}

function sideMarks(rows: Row[]): Inside | undefined {
  const width = usualWidth(rows);
  const lanes = rows.flatMap(({ cells }, y) => (cells.length === width ? [] : [y]));
  if (lanes.length === 0 || lanes.length > MOST_LANES) return undefined;
  const plain = rows.filter((_, y) => !lanes.includes(y));
  const marked = lanes.map((y) => lessMark(rows[y]!, width, plain));
  if (marked.includes(undefined)) return undefined;
  const inner = rows.map((row, y) => ({ ...row, cells: marked[lanes.indexOf(y)]?.cells ?? row.cells }));
  const { side } = marked[0]!;
  const stray = lanes.find((y, index) => marked[index]!.side !== side || y !== lanes[0]! + index);
  if (stray !== undefined) rejectSecondExit(rows[stray]!.line);
  return { rows: inner, exit: { side, lanes, isMarked: true, line: rows[lanes[0]!]!.line } };
}

export function rejectSecondExit(line: number): never {
  return reject(
    "conflict",
    'a second exit is marked: mark one, or draw the goals below a line "goal:"',
    line,
  );
}

/** One row without the bar that all the others have on that side. */
function missingBar(rows: Row[]): Inside | undefined {
  for (const side of ["right", "left"] as const) {
    const lanes = rows.flatMap(({ text }, y) =>
      text.trim().at(side === "left" ? 0 : -1) === "|" ? [] : [y],
    );
    if (lanes.length === 1 && rows.length > 2)
      return { rows, exit: { side, lanes, isMarked: false, line: rows[lanes[0]!]!.line } };
  }
  return undefined;
}

type Opening = { side: Side; lane: number; mark: string; line: number };

/** The cells of the border that are not `symbol`, if they are few. */
function openingsIn(rows: Row[], symbol: string): Opening[] | undefined {
  const openings: Opening[] = [];
  const look = (side: Side, lane: number, mark: string, line: number): void => {
    if (mark !== symbol) openings.push({ side, lane, mark, line });
  };
  for (const [side, { cells, line }] of [
    ["top", rows[0]!],
    ["bottom", rows.at(-1)!],
  ] as const) {
    if (cells[0] !== symbol || cells.at(-1) !== symbol) return undefined;
    cells.slice(1, -1).forEach((mark, lane) => look(side, lane, mark, line));
  }
  rows.slice(1, -1).forEach(({ cells, line }, lane) => {
    look("left", lane, cells[0]!, line);
    look("right", lane, cells.at(-1)!, line);
  });
  const isOne = openings.every(
    ({ side, lane, mark }, index) =>
      side === openings[0]!.side && mark === openings[0]!.mark && lane === openings[0]!.lane + index,
  );
  return isOne && openings.length <= MOST_LANES ? openings : undefined;
}

/** Walls all round a board leave the usual goal on a wall, unless the target faces a gap on the right or below. */
function isPlayableAsDrawn(inner: Row[], [opening, wider]: Opening[], target?: string): boolean {
  if (inner.length < SMALLEST_FRAMED || inner[0]!.cells.length < SMALLEST_FRAMED) return true;
  if (!opening || wider || opening.side === "left" || opening.side === "top") return false;
  const { side, lane } = opening;
  const line = side === "right" ? inner[lane]!.cells : inner.map(({ cells }) => cells[lane]!);
  return line.some((cell, at) => (cell === target || /^[XA1]$/i.test(cell)) && line[at + 1] === cell);
}

/** A border of one symbol, with at most one opening. */
function frame(given: Row[], { fields, settings, warn }: Source): Inside | undefined {
  const { length: width, 0: symbol = "" } = given[0]!.cells;
  if (given.length < 3 || width < 3 || /^[.o=]$/.test(symbol)) return undefined;
  const rows = given.map((row) => {
    const { cells } = row;
    const isShort = cells.length === width - 1 && (cells[0] === symbol) !== (cells.at(-1) === symbol);
    return isShort ? { ...row, cells: cells[0] === symbol ? [...cells, GAP] : [GAP, ...cells] } : row;
  });
  const openings = rows.every(({ cells }) => cells.length === width) && openingsIn(rows, symbol);
  if (!openings) return undefined;

  const inner = rows.slice(1, -1).map((row) => ({ ...row, cells: row.cells.slice(1, -1) }));
  const marks = new Set(inner.flatMap(({ cells }) => cells));
  const [opening] = openings;
  const isGap = !opening || opening.mark === GAP || isEmptyMark(opening.mark);
  if (!isGap && marks.has(opening.mark)) return undefined;
  const isBricks = symbol === "1" && opening?.mark === "-1";
  if (symbol === "#" || (symbol === "x" && [...marks].some(hasCapital))) {
    if (fields.goal && opening?.mark !== GAP) return undefined;
    if (!opening || !MARK_IN_WALLS.test(opening.mark)) {
      if (opening && !isGap && opening.mark !== "=")
        warn(
          `${quoted(opening.mark)} in the outer wall was read as a block: if it marks the exit, write "K"`,
        );
      if (
        !isGap ||
        fields.labels ||
        fields.goals ||
        isPlayableAsDrawn(inner, openings, settings.target ?? fields.target?.text)
      )
        return undefined;
    }
  } else if (/^(?:[\p{L}\p{N}]|[@_-])/u.test(symbol) && !/^x$/i.test(symbol) && !isBricks) {
    // It could be a hollow block, or empty cells all round the board.
    if (marks.has(symbol) || allowsShapes(fields) || ![...marks].some(isEmptyMark)) return undefined;
  } else if (marks.has(symbol) && ![...marks].some(isEmptyMark)) return undefined;

  return {
    rows: inner.map((row) => ({ ...row, cells: row.cells.map((cell) => (cell === symbol ? "#" : cell)) })),
    exit: opening && {
      side: opening.side,
      lanes: openings.map(({ lane }) => lane),
      isMarked: !isGap,
      line: opening.line,
      brick: isBricks ? "2" : undefined,
    },
  };
}

/** A row or a column more than the stated size, which is empty but for the exit's `K`. */
function paddedMark(rows: Row[], size: number[] = []): Inside | undefined {
  const [height, width] = [rows.length, rows[0]!.cells.length];
  const [mark, another] = size.length > 0 ? cellsMarked(rows, "K") : [];
  if (!mark || another || size[0]! + size[1]! !== width + height - 1) return undefined;
  const { x, y } = mark;
  const isMargin = (cells: (string | undefined)[]): boolean =>
    cells.every((cell) => cell === "." || cell === "K");
  const exit = { isMarked: true, line: rows[y]!.line };
  if ((y === 0 || y === height - 1) && size.includes(width) && isMargin(rows[y]!.cells))
    return {
      rows: rows.filter((row) => row !== rows[y]),
      exit: { ...exit, side: y ? "bottom" : "top", lanes: [x] },
    };
  if ((x !== 0 && x !== width - 1) || !isMargin(rows.map(({ cells }) => cells[x]))) return undefined;
  const inner = rows.map((row) => ({ ...row, cells: row.cells.filter((_, at) => at !== x) }));
  return { rows: inner, exit: { ...exit, side: x ? "right" : "left", lanes: [y] } };
}

export const inside = (rows: Row[], source: Source, sizeLine?: Line): Inside =>
  frame(rows, source) ??
  sideMarks(rows) ??
  paddedMark(rows, sizeLine && sizeNumbers(sizeLine)) ??
  missingBar(rows) ?? { rows };
