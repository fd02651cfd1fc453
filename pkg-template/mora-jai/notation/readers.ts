// One reader for each way of writing a box.

import { isRuling, words, type Line } from "../../notation/document.js";
import { valueAt, withKeys } from "../../notation/json.js";
import type { Color, Corners, MoraJaiPuzzle, NormalMoraJaiPuzzle } from "../../types.js";
import { CORNER_KEYS } from "../input.js";
import { apply } from "../rules.js";
import { colorsOfLetters, isColor, namesIn } from "./names.js";
import { areAlike, asCorners, assembleBox, rejectCornerOrder, type BoxSource, type Row } from "./tiles.js";

type Claim = (() => NormalMoraJaiPuzzle) | undefined;

/** Far more than a box and its titles have, and few enough to look up. */
const MOST_WORDS = 100;
const FEWEST_COLORS = 4;
/** What the digits 0 to 9 of a share code stand for. */
const CODED_COLORS = "grey white green black violet yellow pink orange red blue";

const areCornersGiven = ({ fields, settings }: BoxSource): boolean =>
  Boolean(fields.corners ?? settings.corners);

/** Whether these are mostly colours. Cars may be named by colour too, but among empty cells, walls or numbers. */
function areColors(names: string[]): boolean {
  if (names.length < FEWEST_COLORS || names.length > MOST_WORDS) return false;
  const count = (pattern: RegExp): number => names.filter((name) => pattern.test(name)).length;
  const colors = names.filter(isColor).length;
  const isGrid = names.includes(".") || count(/^(?:[o0@_]|-1?)$/) >= 2 || (count(/^#$/) >= 3 && colors < 9);
  return colors >= FEWEST_COLORS && !isGrid && count(/^\d\d?$/) <= 2 * colors;
}

/** The rows below any titles. A title such as "Blue Prince" may hold a colour. */
function rowsOfNames(lines: Line[]): Row[] {
  const rows = lines
    .filter((line) => !isRuling(line) && !/^\s*#/.test(line.text))
    .map(({ text, number }) => ({
      names: namesIn(text.replace(/^\s*(?:(?:grid|tiles):|corners )/i, "")),
      line: number,
    }))
    .filter(({ names }) => names.length > 0);
  let count = rows.reduce((sum, row) => sum + row.names.length, 0);
  while (count > 9 && rows.length > 1) {
    const first = rows[0]!.names;
    const colors = first.slice(0, 9).filter(isColor).length;
    const isTitle = colors === 0 || (colors < first.length && count - first.length >= 9);
    if (!isTitle) break;
    count -= rows.shift()!.names.length;
  }
  return rows;
}

/** Colour names or emoji. A `corners:` line is a box's whatever else is there. */
export function colorNames(source: BoxSource): Claim {
  const { lines, fields, warn } = source;
  const isShort = lines.length <= MOST_WORDS && lines.every(({ text }) => text.length <= 20 * MOST_WORDS);
  const text = isShort
    ? lines
        .slice(-13)
        .map((line) => line.text)
        .join(" ")
    : "";
  if (!fields.corners && !areColors(namesIn(text).slice(-36))) return undefined;
  return () => {
    if (text.includes("⬜") && !/🩶|🔘|gr[ae]y/i.test(text)) {
      warn('⬜ was read as white: for a grey tile, write "grey" or 🩶');
    }
    return assembleBox(rowsOfNames(lines), source);
  };
}

/** A letter for each tile. Thirteen have the corners at one end. */
export function letters(source: BoxSource): Claim {
  const { lines, settings, warn } = source;
  if (lines.length > MOST_WORDS || (settings.target !== undefined && !areCornersGiven(source)))
    return undefined;
  const all = lines.map(({ text, number }) => ({
    names: text.length > MOST_WORDS ? undefined : colorsOfLetters(namesIn(text).join("")),
    line: number,
  }));
  const rows = all.slice(all.map(({ names }) => names).lastIndexOf(undefined) + 1) as Row[];
  const colors = rows.flatMap(({ names }) => names);
  // Lines above could be a board's rows, unless something else says that this is a box.
  if (![9, 10, 13].includes(colors.length) || (rows.length < all.length && !areCornersGiven(source))) {
    return undefined;
  }
  return () => {
    // Other programs have b for black, g for grey and p for purple.
    const lacks = (color: Color, rival: Color): boolean => colors.includes(color) && !colors.includes(rival);
    if (lacks("blue", "black") || lacks("green", "grey") || lacks("pink", "violet")) {
      warn(
        "the letters were read as e grey, g green, k black, b blue, p pink and v violet: if yours differ, write the names",
      );
    }
    const isHeadFirst = rows.length === 1 && colors.length === 13 && areAlike(colors.slice(0, 4));
    if (!isHeadFirst || areAlike(colors.slice(9))) return assembleBox(rows, source);
    const { line } = rows[0]!;
    return assembleBox(
      [
        { names: colors.slice(0, 4), line },
        { names: colors.slice(4), line },
      ],
      source,
    );
  };
}

/** Base64 of `nine digits/four digits/name`, the digits parted by semicolons. */
export function shareCode(source: BoxSource): Claim {
  const { lines, warn } = source;
  const [code, more] = lines.length === 1 && lines[0]!.text.length < 1000 ? words(lines[0]!.text) : [];
  if (!code || more || !/^[A-Za-z\d+/]{34}/.test(code)) return undefined;
  const digits = /^(?:\d;){8}\d\/(?:\d;){3}\d/.exec(atob(code.slice(0, 34)))?.[0].match(/\d/g);
  if (!digits) return undefined;
  return () => {
    const names = digits.map((digit) => CODED_COLORS.split(" ")[Number(digit)]!);
    const line = lines[0]!.number;
    if (!areAlike(names.slice(9)) && !areCornersGiven(source)) rejectCornerOrder(line);
    warn(
      `this looks like a share code, whose digits 0 to 9 were read as ${CODED_COLORS}: if the box is wrong, write the names`,
    );
    const tiles = { names: names.slice(0, 9), line };
    return assembleBox(areCornersGiven(source) ? [tiles] : [tiles, { names: names.slice(9), line }], source);
  };
}

/** `{ grid, corners }`, with the tiles as a list, as rows or as one string. */
export function boxJson(source: BoxSource): Claim {
  const { json, settings } = source;
  if (json === undefined || valueAt(json, "blocks")) return undefined;
  const grid = Array.isArray(json) ? json : valueAt(json, "grid", "pattern", "tiles", "board", "puzzle");
  const cells = [grid].flat(2);
  const isText = cells.length <= MOST_WORDS && cells.every((cell) => typeof cell === "string");
  const names = isText ? namesIn(cells.join(" ").slice(0, 20 * MOST_WORDS)) : [];
  if (valueAt(json, "corners") === undefined && !areColors(names)) return undefined;
  return () => {
    const given =
      settings.corners ?? withKeys(valueAt(json, "corners", "goal", "target", "targetColor"), CORNER_KEYS);
    const corners = given as Corners | undefined;
    if (names.length > 0 && (corners === undefined || names.length > cells.length)) {
      return assembleBox([{ names }], { ...source, settings: { corners } });
    }
    return apply({ grid, corners: asCorners(corners!) } as MoraJaiPuzzle, []);
  };
}
