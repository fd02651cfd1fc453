// Texts that are known by their look and cannot be read. Each is told what it looks like, and what to write instead.

import { isRuling, words, type Line } from "../../../notation/document.js";
import { reject } from "../../../notation/errors.js";
import { sizeNumbers } from "../grid/margins.js";
import { cellsOf, isEmptyMark } from "../grid/rows.js";
import type { LayoutReader } from "../layout.js";
import { HEADER_EXAMPLE } from "./table.js";

const DRAW = 'draw the board as rows of letters, with "." for an empty cell, such as ..B./AAB./..../....';
const LONGEST_LINE = 2000;

const isNumber = (word: string): boolean => /^\d+$/.test(word);
const drawsEmpties = ({ text }: Line): boolean =>
  /(?:^|[^\p{L}\d])\.|\.\.|\.[A-Z]|oo[A-Z]|[A-Z]oo|ooo|--|__/u.test(text);

/** `rows columns`, then `height width row column` for each block. */
function isTray([first, ...blocks]: Line[]): boolean {
  const [rows = 0, columns = 0, more] = sizeNumbers(first!) ?? [];
  const fits = ({ text }: Line): boolean => {
    const parts = words(text);
    const [height, width, row, column] = parts.map(Number) as [number, number, number, number];
    return parts.length === 4 && height * width > 0 && row + height <= rows && column + width <= columns;
  };
  return more === undefined && blocks.length > 0 && blocks.every(fits);
}

/** Most lines have a name or a direction, and several numbers. */
function isListOfCars(lines: Line[]): boolean {
  const records = lines
    .map(({ text }) => text.match(/\p{L}+|\d+/gu) ?? [])
    .filter((parts) => {
      const count = parts.filter(isNumber).length;
      return count >= 2 && count <= 5 && count < parts.length && parts.length <= 12;
    });
  const firstWords = new Set(records.map((parts) => parts.findIndex((part) => !isNumber(part))));
  const areSeparated = lines.every(({ text }) => !/\d{3}/.test(text));
  return (
    records.length >= 3 &&
    records.length >= lines.length - 3 &&
    firstWords.size === 1 &&
    areSeparated &&
    !isEvenAndRectangular(lines)
  );
}

/** Numbers alone: one column holds the cars' lengths, and another which way each lies. */
function isListOfNumbers(lines: Line[]): boolean {
  const rows = lines.map(({ text }) => words(text)).filter(({ length }) => length > 2);
  const cells = rows.flat();
  const width = rows[0]?.length ?? 0;
  if (width < 4 || width > 5 || rows.some(({ length }) => length !== width) || !cells.every(isNumber))
    return false;
  const hasColumn = (values: RegExp): boolean =>
    rows[0]!.some((_, x) => rows.every((row) => values.test(row[x]!)));
  const isKlotski = cells.length === 20 && cells.filter((cell) => cell === "0").length === 2;
  return (
    rows.length >= 3 &&
    hasColumn(/^[23]$/) &&
    hasColumn(/^[01]$/) &&
    !isKlotski &&
    !isEvenAndRectangular(lines)
  );
}

/** A grid may mix letters and digits too, but there each label's cells lie together. */
function isEvenAndRectangular(lines: Line[]): boolean {
  const rows = lines
    .map(({ text }) => cellsOf(text))
    .filter((cells, _, all) => cells.length === all.at(-1)!.length);
  const seen = new Set<string>();
  return (
    rows.length >= 3 &&
    rows.every((cells, y) =>
      cells.every((cell, x) => {
        const continues = cells[x - 1] === cell || rows[y - 1]?.[x] === cell;
        return isEmptyMark(cell) || /^[#*x]$/.test(cell) || continues || (!seen.has(cell) && seen.add(cell));
      }),
    )
  );
}

function lookOf(lines: Line[]): string | undefined {
  const whole = lines.length === 1 ? lines[0]!.text.trim() : "";
  if (/#v\d+\/\w+\/[\w-]+\/\w+$/.test(whole))
    return "a link of the web app: open it in a browser, or paste it into the app";
  if (/^(?:https?:\/\/|www\.)/.test(whole)) return `a link that holds no board: ${DRAW}`;
  if (lines.some(drawsEmpties)) return undefined;
  if (isTray(lines)) {
    return (
      'a tray\'s size and a list of its blocks, with no goal: put the header "height width row col" in place of the first line, and ' +
      'add lines such as "size: 4x5", "bidirectional: true", "target: A" (the first block) and "goal: 1,3"'
    );
  }
  if (isListOfCars(lines) || isListOfNumbers(lines))
    return `a list of cars in an unknown form: write it as a table with the header "${HEADER_EXAMPLE}", or ${DRAW}`;
  if (/^(?=.*[A-F])(?=.*[1-9])[\dA-F]{9}$/.test(whole) && !/^0*(.)\1/.test(whole))
    return `a code, not a drawing: ${DRAW}`;
  const hasEmpties = lines.some(({ text }) => text.includes("/") || cellsOf(text).some(isEmptyMark));
  if (/^[\w+=-]{12,}$/.test(whole) && !(hasEmpties && Number.isInteger(Math.sqrt(whole.length)))) {
    // A board that lost a cell on the way still has most of its letters in pairs.
    return (whole.match(/(.)\1/g)?.length ?? 0) * 6 < whole.length
      ? `a code, not a drawing: ${DRAW}`
      : undefined;
  }
  const isProse = lines.every(
    ({ text }) =>
      /\p{Ll}{3} \p{L}/u.test(text) && !/\b(\p{L}+) +\1\b/u.test(text) && !words(text).some(isEmptyMark),
  );
  if ((whole && !hasEmpties) || (isProse && lines.length > 0))
    return `words, not a puzzle: ${DRAW}, or write a box as nine colours and a line such as "corners: red"`;
  return undefined;
}

export const unreadable: LayoutReader = ({ lines: all, fields }) => {
  const lines = all.filter((line) => !isRuling(line));
  const isShort = lines.every(({ text }) => text.length <= LONGEST_LINE);
  const look = isShort && !fields.labels && !fields.target ? lookOf(lines) : undefined;
  return look === undefined
    ? undefined
    : () => reject("other-notation", `this looks like ${look}`, lines[0]!.number);
};
