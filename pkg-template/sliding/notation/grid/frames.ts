// What is drawn round a grid: a frame or side bars, and an exit in them or outside the rows.

import { isRuling, type Line } from "../../../notation/document.js";
import { quoted, reject } from "../../../notation/errors.js";
import type { Source } from "../../../notation/reader.js";
import { allowsShapes } from "../fields.js";
import type { Exit, Side } from "../layout.js";
import { hasCapital } from "../names.js";
import { cellsOf, isEmptyMark, rowShape, shapeOf, usualWidth, type Row } from "./rows.js";

/** Rows with what stood round them taken off. */
export type Inside = { rows: Row[]; exit?: Exit };

/** The widest exit, in cells. */
const MOST_LANES = 3;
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

/** The cells of a row that is too long by a mark at one end. */
function lessMark(
  { text }: Row,
  width: number,
): { side: Side; cells: string[]; letter?: string } | undefined {
  const row = text.trim();
  for (let length = 1; length <= LONGEST_MARK; length++) {
    for (const side of ["right", "left"] as const) {
      const mark = SIDE_MARK.exec(side === "right" ? row.slice(-length) : row.slice(0, length));
      const cells = mark && cellsOf(side === "right" ? row.slice(0, -length) : row.slice(length));
      if (cells?.length === width) return { side, cells, letter: mark![1] };
    }
  }
  return undefined;
}

function sideMarks(rows: Row[]): Inside | undefined {
  const width = usualWidth(rows);
  const lanes = rows.flatMap(({ cells }, y) => (cells.length === width ? [] : [y]));
  if (lanes.length === 0 || lanes.length > MOST_LANES) return undefined;
  const marked = lanes.map((y) => lessMark(rows[y]!, width));
  if (marked.includes(undefined)) return undefined;
  const inner = rows.map((row, y) => ({ ...row, cells: marked[lanes.indexOf(y)]?.cells ?? row.cells }));
  // A letter that the grid has too is part of a block in a row that is too long.
  if (marked.some((mark) => inner.some(({ cells }) => cells.includes(mark!.letter!)))) return undefined;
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

/** A border of one symbol, with at most one opening. */
function frame(given: Row[], { fields, warn }: Source): Inside | undefined {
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
  if (symbol === "#" || (symbol === "x" && [...marks].some(hasCapital))) {
    if (!opening || (fields.goal && opening.mark !== GAP)) return undefined;
    if (!MARK_IN_WALLS.test(opening.mark)) {
      if (!isGap && opening.mark !== "=")
        warn(
          `${quoted(opening.mark)} in the outer wall was read as a block: if it marks the exit, write "K"`,
        );
      return undefined;
    }
  } else if (/^(?:[\p{L}\p{N}]|[@_-])/u.test(symbol) && !/^x$/i.test(symbol)) {
    // It could be a hollow block, or empty cells all round the board.
    if (marks.has(symbol) || allowsShapes(fields) || ![...marks].some(isEmptyMark)) return undefined;
  } else if (marks.size === 1 && marks.has(symbol)) return undefined;

  return {
    rows: inner.map((row) => ({ ...row, cells: row.cells.map((cell) => (cell === symbol ? "#" : cell)) })),
    exit: opening && {
      side: opening.side,
      lanes: openings.map(({ lane }) => lane),
      isMarked: !isGap,
      line: opening.line,
    },
  };
}

export const inside = (rows: Row[], source: Source): Inside =>
  frame(rows, source) ?? sideMarks(rows) ?? missingBar(rows) ?? { rows };
