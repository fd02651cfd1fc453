// A square board in one word, with something beside it: a row of Michael Fogleman's database, or a link to his player.

import { isRuling, words, type Line } from "../../../notation/document.js";
import { reject } from "../../../notation/errors.js";
import type { Source } from "../../../notation/reader.js";
import { emptyMark, layOut } from "../grid/cells.js";
import { evenRows, splitRows } from "../grid/rows.js";
import type { Layout, LayoutReader } from "../layout.js";
import { hasCapital } from "../names.js";
import { readGrid } from "./grid.js";

const FEWEST_CELLS = 16;
const MOST_WORDS = 32;
const NUMBER = /^-?\d+(?:\.\d+)?$/;
/** How far a car may move in all, as some courses write it after the board. */
const FUEL = /^[A-Z]\d+$/;

const isRemark = (line: Line): boolean => isRuling(line) || /^\s*(?:#+(?:\s|$)|\/\/)/.test(line.text);

/** The target is `A` wherever it lies. */
function readBoardWord(board: Line, source: Source): Layout {
  if (source.goalGrid) return readGrid({ ...source, lines: [board] });
  const rows = evenRows(splitRows([board]));
  const marks = new Set(board.text);
  const walls = /a/i.test(board.text) || hasCapital(board.text) ? ["#", "x"] : ["#"];
  const empties = marks.has(".") ? [".", "o"] : [emptyMark(rows, marks, false)];
  const layout = layOut(rows, { empties, walls, allowsShapes: false });
  return {
    ...layout,
    target: layout.pieces.find(({ name }) => name === (hasCapital(board.text) ? "A" : "a")),
  };
}

function rowOf({ text, number }: Line): { board: Line; hasFuel: boolean } | undefined {
  const parts = words(text);
  if (parts.length < 2 || parts.length > MOST_WORDS) return undefined;
  const [board, another] = parts.filter((part) => !NUMBER.test(part) && !FUEL.test(part));
  if (!board || another || board.length < FEWEST_CELLS) return undefined;
  return { board: { text: board, number }, hasFuel: parts.some((part) => FUEL.test(part)) };
}

/** `length board cluster`, with more numbers or fewer. */
export const databaseRow: LayoutReader = (source) => {
  const lines = source.lines.filter((line) => !isRemark(line));
  const [row, second] = lines.flatMap((line) => rowOf(line) ?? []);
  if (!row || (!second && row.board.number !== lines.at(-1)!.number)) return undefined;
  return () => {
    if (second)
      reject("several", "this is a second database row: give one puzzle at a time", second.board.number);
    const other = lines.find(
      ({ text, number }) =>
        number < row.board.number &&
        text.trim().length === row.board.text.length &&
        /\.\.|oo[A-Z]/.test(text),
    );
    if (other) reject("several", "this is a second board: give one puzzle at a time", row.board.number);
    if (row.hasFuel)
      source.warn("the fuel after the board was ignored, so a car may move further than it allows");
    return readBoardWord(row.board, source);
  };
};

/** `https://…#BOARD/60`, or its end alone. */
export const playerLink: LayoutReader = (source) => {
  const lines = source.lines.filter((line) => !isRemark(line));
  const links = lines.flatMap(({ text, number }) => {
    const [, start, board, moves] =
      /^<?((?:[\w.:/~%?=&-]*[a-z]\/?)?#)?([A-Za-z.]{16,256})(\/\d{1,3})?\/?>?$/.exec(
        text.length < 1000 ? text.trim() : "",
      ) ?? [];
    // A bare `#` before a line of a grid is a wall.
    const isLink = moves ?? (start === "#" ? lines.length === 1 && !text.includes("/") : start);
    return isLink && Number.isInteger(Math.sqrt(board!.length)) ? [{ text: board!, number }] : [];
  });
  const [link, second] = links;
  if (!link || (!second && link.number !== lines.at(-1)!.number)) return undefined;
  return () =>
    second
      ? reject("several", "this is a second link: give one puzzle at a time", second.number)
      : readBoardWord(link, source);
};
