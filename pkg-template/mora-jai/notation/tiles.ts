// From rows of names to a box: which nine are the tiles, and which are the corners.

import { option, quoted, reject } from "../../notation/errors.js";
import type { Source } from "../../notation/reader.js";
import type { Corners, NormalMoraJaiPuzzle } from "../../types.js";
import { apply } from "../rules.js";
import { colorNamed, cornersOf, isCorner, namesIn, parseCorners } from "./names.js";

export type Row = { names: string[]; line?: number };

/** `hasOption` is whether the caller could have given the corners as an option. */
export type BoxSource = Source & { hasOption: boolean };

const ORDER = "top-left, top-right, bottom-left, bottom-right";
const ADD_CORNERS = 'a line such as "corners: red"';

const countOf = (rows: Row[]): number => rows.reduce((sum, row) => sum + row.names.length, 0);
export const areAlike = (names: string[]): boolean =>
  new Set(names.map((name) => name.toLowerCase())).size === 1;

export function rejectCornerOrder(line?: number): never {
  return reject(
    "ambiguous",
    "thirteen colours in a row are ambiguous, as the four corners differ and programs list them in different orders: " +
      `put them after "corners:", in the order ${ORDER}`,
    line,
  );
}

/** The tiles, and the corners that stand with them unannounced. */
function splitCorners(rows: Row[], { warn }: Source): [tiles: Row[], corners?: Row] {
  const extra = countOf(rows) - 9;
  const [first, last] = [rows[0]!, rows[rows.length - 1]!];
  if (extra <= 0) return [rows];
  const isRun = rows.length === 1 || rows.every(({ names }) => names.length === 1);
  if (!isRun && last.names.length === extra && extra !== 3) return [rows.slice(0, -1), last];
  if (!isRun && first.names.length === extra && extra !== 3) {
    warn(`${quoted(first.names.join(" "))} was read as the corners: if it is a title, add ${ADD_CORNERS}`);
    return [rows.slice(1), first];
  }
  const all = rows.flatMap(({ names }) => names);
  const tail = all.slice(9);
  if (!isRun || !(extra === 1 || extra === 4 || isCorner(tail.join(" ")))) return [rows];
  if (extra === 4 && !areAlike(tail)) rejectCornerOrder(last.line);
  if (extra === 1 || (extra === 4 && areAlike(all.slice(0, 4)) && all[0] !== tail[0])) {
    warn(
      `the corners were taken from the end, ${quoted(tail.join(" "))}: put them after "corners:" to be sure`,
    );
  }
  const tiles = rows.length === 1 ? [{ ...first, names: all.slice(0, 9) }] : rows.slice(0, 9);
  return [tiles, { names: tail, line: last.line }];
}

function readTiles(rows: Row[]): string[] {
  const odd = rows.find((row) => row.names.length !== 3);
  if (odd && rows.length > 1 && !rows.every((row) => row.names.length === 1)) {
    const { names, line } = odd;
    reject("ragged", `a row has 3 colours, but ${quoted(names.join(" "))} has ${names.length}`, line);
  }
  const count = countOf(rows);
  if (count !== 9) reject("count", `a box has 9 colours, not ${count}`, rows[rows.length - 1]?.line);
  return rows.flatMap(({ names, line }) => names.map((name) => colorNamed(name, false, line)));
}

export const asCorners = (corners: Corners): Corners =>
  typeof corners === "string" ? parseCorners(corners) : corners;

export function assembleBox(rows: Row[], source: BoxSource): NormalMoraJaiPuzzle {
  const { fields, settings, hasOption, warn } = source;
  const field = fields.corners ?? fields.goal ?? fields.target;
  const [tiles, bare] = field || rows.length === 0 ? [rows] : splitCorners(rows, source);
  const grid = readTiles(tiles);
  if (settings.corners !== undefined) return apply({ grid, corners: asCorners(settings.corners) }, []);
  const { names, line } =
    (field && { names: namesIn(field.text), line: field.number }) ??
    bare ??
    reject("no-corners", [
      "the corners are missing: add ",
      ...(hasOption ? [option("corners"), ", or "] : []),
      ADD_CORNERS,
    ]);
  const corners = cornersOf(names, line);
  if (bare && !areAlike(corners)) {
    warn(
      `the corners were read as ${ORDER}, not clockwise: put them after "corners:" in that order to be sure`,
    );
  }
  return apply({ grid, corners }, []);
}
