// Drawn grids: from the lines to the rows inside any frame, and from their cells to a layout.

import { words, type Line } from "../../../notation/document.js";
import { quoted, reject } from "../../../notation/errors.js";
import type { Source } from "../../../notation/reader.js";
import { allowsShapes, bare, readSize } from "../fields.js";
import { drawsCar, emptyMark, layOut, lineOfLoosePart, type Legend } from "../grid/cells.js";
import { withoutCoordinates } from "../grid/coordinates.js";
import {
  missingBar,
  paddedMark,
  rejectSecondExit,
  sideMarks,
  takeEdgeExit,
  type Inside,
} from "../grid/exits.js";
import { frame, inAscii } from "../grid/frames.js";
import { klotskiByKinds } from "../grid/kinds.js";
import { belowSizes, sizeNumbers, withoutComments, withoutRulings } from "../grid/margins.js";
import { characters, evenRows, isEmptyMark, splitRows, type Row } from "../grid/rows.js";
import { spacesAsEmpties } from "../grid/spaces.js";
import { withoutTitles } from "../grid/titles.js";
import { emptyCells, type Layout, type Piece } from "../layout.js";
import { hasCapital, readIds } from "../names.js";

type Drawing = Inside & { sizeLine?: Line };

/** Nothing between two separators, where nothing else could be an empty cell. */
function rejectBlankCells(lines: Line[]): void {
  if (lines.some(({ text }) => words(text).some((part) => isEmptyMark(part) || part.includes(".")))) return;
  const gap = lines.find(({ text }) => /[,;\t][,;\t]+[^\s,;]|^[,;]|\| +\| *\w/.test(text.slice(0, 4096)));
  if (gap) reject("syntax", 'a cell is blank: write "." for an empty one', gap.number);
}

/** `listed` holds the names in an `ids:` field. With one, every line is a row. */
function findRows(all: Line[], source: Source, listed?: string[]): Drawing {
  if (listed) {
    const hasLongNames = listed.some((name) => characters(name).length > 1);
    return { rows: evenRows(splitRows(withoutRulings(all, source), hasLongNames)) };
  }
  const rowsOf = (lines: Line[]): Row[] => {
    const drawn = withoutRulings(lines, source);
    const body = drawn.length > 0 ? withoutTitles(drawn) : drawn;
    rejectBlankCells(body);
    return splitRows(body);
  };
  if (source.settings.version === 1) return { rows: evenRows(rowsOf(all)) };
  const { lines, sizeLine } = belowSizes(withoutCoordinates(withoutComments(inAscii(all)), source));
  const edge = takeEdgeExit(spacesAsEmpties(lines, source));
  const drawn = rowsOf(edge.lines);
  const { rows, exit }: Inside = frame(drawn, source) ??
    sideMarks(drawn) ??
    paddedMark(drawn, sizeLine && sizeNumbers(sizeLine)) ??
    missingBar(drawn) ?? { rows: drawn };
  if (edge.exit?.isMarked && exit?.isMarked) rejectSecondExit(Math.max(exit.line, edge.exit.line));
  return { rows: evenRows(rows), exit: exit?.isMarked ? exit : (edge.exit ?? exit), sizeLine };
}

function legendOf(rows: Row[], { fields, settings, warn }: Source, listed?: string[]): Legend {
  const marks = new Set<string>();
  for (const { cells } of rows) for (const cell of cells) marks.add(cell);
  const hasCapitals = [...marks].some(hasCapital);
  const isLiteral = settings.version === 1 || (fields.labels && !marks.has("-") && !marks.has("_"));
  const target = settings.target ?? (fields.target && bare(fields.target));
  const unlisted = new Set([...marks].filter((mark) => !listed?.includes(mark)));
  const isShaped = allowsShapes(fields);
  let empties = isLiteral || marks.has(".") ? [".", "o"] : [emptyMark(rows, unlisted, isShaped, target)];
  if (!isLiteral && !listed && marks.has(".") && marks.has("o") && drawsCar(rows, "o")) {
    // Among other small letters, it is one more of them.
    const isCar = [...marks].some((mark) => /^(?![ox])[a-z]$/.test(mark));
    if (isCar) empties = ["."];
    warn(
      isCar
        ? '"o" was read as a block: if its cells are empty, write "."'
        : '"o" was read as empty cells: if it is a block, give it another label',
    );
  }
  const isXWall = listed ? !listed.includes("x") : hasCapitals;
  return { empties, walls: isXWall ? ["#", "x"] : ["#"], allowsShapes: isShaped };
}

function checkSize({ width, height }: Layout, { fields, warn }: Source, sizeLine?: Line): void {
  const actual = `the grid is ${width} wide and ${height} high`;
  // A frame may be counted or not.
  const agrees = ([a = 0, b = 0]: number[]): boolean =>
    [0, 2].some((frame) => [a, b].includes(width + frame) && a + b === width + height + 2 * frame);
  if (fields.size && !agrees(Object.values(readSize(fields.size)))) {
    reject("conflict", `size is ${quoted(fields.size.text)}, but ${actual}`, fields.size.number);
  }
  if (sizeLine && !agrees(sizeNumbers(sizeLine)!)) {
    warn(
      `line ${sizeLine.number}, ${quoted(sizeLine.text.trim())}, looks like a size, but ${actual}: mend the rows, or remove that line`,
    );
  }
}

/** The blocks that a second grid draws, each of which must be as the board has it. */
function readGoalGrid(
  lines: Line[],
  board: Layout,
  legend: Legend,
  source: Source,
  listed?: string[],
): Piece[] {
  const { number } = source.fields.goal!;
  if (lines.length === 0)
    reject("syntax", "goal needs a cell such as 1,3, or a grid on the lines below", number);
  const { rows } = findRows(lines, source, listed);
  const { width, height, pieces } = layOut(rows, { ...legend, empties: [".", ...legend.empties] });
  if (width !== board.width || height !== board.height) {
    reject(
      "conflict",
      `the goal grid is ${width}×${height}, but the board is ${board.width}×${board.height}`,
      number,
    );
  }
  if (pieces.length === 0) reject("empty", "the goal grid draws no block", number);
  const formOf = (piece: Piece): string => `${piece.width} ${piece.height} ${piece.shape}`;
  const forms = new Map(board.pieces.map((piece) => [piece.name, formOf(piece)]));
  for (const piece of pieces) {
    const block = `block ${quoted(piece.name)}`;
    const form = forms.get(piece.name) ?? reject("unknown-block", `the board has no ${block}`, piece.line);
    if (form !== formOf(piece)) reject("shape", `${block} has another shape on the board`, piece.line);
  }
  return pieces;
}

/** Without capitals, a lone `x` among longer blocks reads as a block. */
function doubtfulWall({ pieces }: Layout): Piece | undefined {
  const [single, another] = pieces.filter(({ width, height }) => width * height === 1);
  return single?.name === "x" && !another ? single : undefined;
}

/** The one 1×1 block of a board may be an exit's mark, or a slip. */
function warnOfLoneCell({ pieces, width, height }: Layout, warn: Source["warn"]): void {
  const [lone, another] = pieces.filter((piece) => piece.width * piece.height === 1);
  if (!lone || another) return;
  const { name, x, y, line } = lone;
  const isAtEdge = x === 0 || y === 0 || x === width - 1 || y === height - 1;
  const numbers = pieces.filter((piece) => /^\d+$/.test(piece.name));
  if (isAtEdge && /^[K$<>^]$/.test(name))
    warn(`${quoted(name)} was read as a block: if it marks the exit, write it outside the rows`);
  else if (numbers.length >= 3 && numbers.length === pieces.length - 1 && !numbers.includes(lone))
    warn(
      `${quoted(name)} on line ${line} was read as a block, among numbers: if it is a slip, mend that cell`,
    );
}

function warnOfSlips(layout: Layout, rows: Row[], { fields, warn }: Source): void {
  if (!fields.ids && !fields.labels && emptyCells(layout) === 0)
    warn('the board has no empty cell, so nothing can move: draw empty cells as "."');
  if (!(fields.goal ?? fields.goals ?? fields.ids ?? fields.labels)) warnOfLoneCell(layout, warn);
  const split = fields.shapes
    ? undefined
    : layout.pieces.find((piece) => piece.shape && lineOfLoosePart(rows, piece) !== undefined);
  if (split) {
    warn(
      `the parts of ${quoted(split.name)} were read as one block: give each a label of its own, or confirm it with "shapes: true"`,
    );
  }
}

export function readGrid(source: Source): Layout {
  const { fields, goalGrid, settings } = source;
  const listed = fields.ids && [...readIds(fields.ids).keys()];
  const { rows, exit, sizeLine } = findRows(source.lines, source, listed);
  const legend = legendOf(rows, source, listed);
  const mayShareMarks = settings.version !== 1 && !listed && !fields.labels && !goalGrid;
  const layout = (mayShareMarks && klotskiByKinds(rows, legend, source)) || layOut(rows, legend);
  if (layout.pieces.length === 0) reject("empty", "the board has no blocks", rows[0]!.line);
  checkSize(layout, source, sizeLine);
  warnOfSlips(layout, rows, source);
  return {
    ...layout,
    exit,
    goals: goalGrid && readGoalGrid(goalGrid, layout, legend, source, listed),
    doubtfulWall: listed ? undefined : doubtfulWall(layout),
  };
}
