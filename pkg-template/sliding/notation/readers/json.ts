// Boards as JSON: the package's own puzzles, cars as objects, and rows as strings or arrays.

import type { Fields, Line } from "../../../notation/document.js";
import { pastLimit, quoted, reject } from "../../../notation/errors.js";
import { isObject, valueAt, withKeys, type JsonObject } from "../../../notation/json.js";
import type { Reader, Source } from "../../../notation/reader.js";
import type { NormalSlidingPuzzle, SlidingPuzzle } from "../../../types.js";
import { MAX_BLOCKS, readPuzzle } from "../../input.js";
import { apply } from "../../rules.js";
import { assemble } from "../assemble.js";
import { areHeadings, readCars } from "../cars/columns.js";
import { placeAsHeaded } from "../cars/placing.js";
import { findNamed } from "../names.js";

/** JSON's values have no line. */
const NO_LINE = 0;
const PUZZLE_KEYS = [
  "blocks",
  "width",
  "height",
  "walls",
  "bidirectional",
  "target",
  "goal",
  "doors",
  "goals",
];
const SIDE_KEYS = [
  ["width", "w", "cols", "columns", "ncol"],
  ["height", "h", "rows", "nrow"],
];
const BLOCK_KEYS = ["id", "x", "y", "width", "height", "label", "shape", "axis"];

const asText = (value: unknown): string =>
  typeof value === "object" || value === undefined ? "" : String(value);

function puzzleOf(json: unknown): SlidingPuzzle {
  const each = (items: unknown, keys: string[]): unknown =>
    Array.isArray(items) ? items.map((item) => withKeys(item, keys)) : items;
  const record = withKeys(Array.isArray(json) ? { blocks: json } : json, PUZZLE_KEYS) as JsonObject;
  return readPuzzle({
    ...record,
    blocks: each(record.blocks, BLOCK_KEYS),
    walls: each(record.walls, ["x", "y"]),
    doors: each(record.doors, ["x", "y"]),
    goal: withKeys(record.goal, ["x", "y"]),
    goals: each(record.goals, ["id", "x", "y", "anyLike"]),
  });
}

/** A puzzle object, or its array of blocks. */
export const puzzleObject: Reader<NormalSlidingPuzzle> = ({ json, settings }) => {
  const isOwn = Array.isArray(json)
    ? json.length === 0 || isObject(json[0])
    : valueAt(json, "blocks") !== undefined;
  if (!isOwn) return undefined;
  return () => {
    const puzzle = puzzleOf(json);
    const { target: name, goal, bidirectional = puzzle.bidirectional } = settings;
    const named =
      name === undefined
        ? undefined
        : (findNamed([...puzzle.blocks], name, ({ label }) => label) ??
          puzzle.blocks.find(({ id }) => String(id) === name) ??
          reject("unknown-block", `target: no block has the label or id ${quoted(name)}`));
    const target = named?.id ?? puzzle.target ?? puzzle.goals?.[0]?.id;
    const goals = puzzle.goals?.map((entry) => (entry.id === target ? { ...entry, ...goal } : entry));
    // With `goals`, `goal` only repeats the entry of the text's own target.
    const ownGoal = named && goals ? undefined : puzzle.goal;
    return apply({ ...puzzle, target, goal: goal ?? ownGoal, goals, bidirectional }, []);
  };
};

/** The keys beside the rows or the cars, as the fields that a text would have. None that changes the puzzle is dropped. */
function fieldsBeside(json: unknown): Fields {
  const field = (text: string): Line | undefined => (text === "" ? undefined : { text, number: NO_LINE });
  const has = (key: string): boolean => Object.keys(Object(valueAt(json, key) ?? [])).length > 0;
  const isUsualExit = /^r(?:ight)?$/i.test(asText(valueAt(json, "exit")));
  const unread = ["walls", "obstacles", "doors", "goals", ...(isUsualExit ? [] : ["exit"])].find(has);
  if (unread)
    reject("unknown-field", `"${unread}" cannot be read beside rows or cars: draw the board instead`);
  const pair = (value: unknown, keys: string[]): string =>
    (Array.isArray(value) ? value : keys.map((key) => valueAt(value, key))).map(asText).join(" ").trim() ||
    asText(value);
  const size = valueAt(json, "size", "boardSize", "board_size", "gridSize", "grid_size", "dimension");
  const sides = SIDE_KEYS.map((keys) => valueAt(isObject(size) ? size : json, ...keys));
  const fields = {
    size: field(
      pair(
        size === undefined || isObject(size) ? sides.filter((side) => typeof side === "number") : size,
        [],
      ),
    ),
    target: field(asText(valueAt(json, "target"))),
    goal: field(pair(valueAt(json, "goal"), ["x", "y"])),
    bidirectional: field(asText(valueAt(json, "bidirectional"))),
    shapes: field(asText(valueAt(json, "shapes"))),
  };
  return Object.fromEntries(Object.entries(fields).filter(([, line]) => line));
}

/** Keys such as `exitRow` or `goal_pos` may make it another puzzle. */
function warnOfUnread(json: unknown, { warn }: Source): void {
  const key =
    isObject(json) &&
    Object.keys(json).find(
      (name) => /^(?:exit|goal|target|wall)[\w-]/i.test(name) && !/^(?:goals|walls)$|moves|steps/i.test(name),
    );
  if (key)
    warn(
      `${quoted(key)} was ignored: if it changes the puzzle, draw the board with "target:" and "goal:" lines`,
    );
}

/** An object's values, with those of an inner one such as `position: { x, y }`. */
const flattened = (car: unknown): JsonObject =>
  Object.fromEntries(
    Object.entries(Object(car)).flatMap(([key, value]) =>
      isObject(value) ? Object.entries(value) : [[key, value]],
    ),
  );

/** Objects with a table's columns for keys, such as `{ id, x, y, orientation, length }`. */
export const carObjects: Reader<NormalSlidingPuzzle> = (source) => {
  const { json } = source;
  const items = Array.isArray(json) ? json : valueAt(json, "blocks", "cars", "vehicles", "pieces");
  if (!Array.isArray(items) || !isObject(items[0])) return undefined;
  const [first] = items;
  const isOwnBlock =
    valueAt(first, "width") !== undefined && (items === json || items === valueAt(json, "blocks"));
  if (
    isOwnBlock ||
    !areHeadings(Object.keys(flattened(first))) ||
    valueAt(first, "length", "len", "size", "width", "w") === undefined
  )
    return undefined;
  return () => {
    if (items.length > MAX_BLOCKS) pastLimit("the number of blocks", `${MAX_BLOCKS}`);
    const cars = items.map(flattened);
    const headings = [...new Set(cars.flatMap((car) => Object.keys(car).slice(0, 32)))];
    const entries = cars.map((car) => ({ values: headings.map((key) => asText(car[key])), line: NO_LINE }));
    const withFields = { ...source, fields: fieldsBeside(json) };
    warnOfUnread(json, source);
    return assemble(placeAsHeaded(readCars(headings, NO_LINE, entries), withFields, false), withFields);
  };
};

/** Rows, or a whole board in one string, as the text that they spell. */
export function rowsAsText(source: Source): Source | undefined {
  const { json } = source;
  const rows = Array.isArray(json)
    ? json
    : valueAt(json, "board", "grid", "map", "layout", "rows", "puzzle", "desc");
  if (typeof rows !== "string" && !Array.isArray(rows)) return undefined;
  const cell = (value: unknown): string => asText(value).trim() || ".";
  const items: unknown[] = typeof rows === "string" ? rows.trim().split(/\r?\n/) : rows;
  if (
    items.some(
      (row) =>
        isObject(row) || (Array.isArray(row) && row.some((value) => value && typeof value === "object")),
    )
  )
    return undefined;
  const areCells = items.every(
    (item) => !Array.isArray(item) && (typeof item !== "string" || item.length <= 2),
  );
  const texts = items.map((row) => (Array.isArray(row) ? row.map(cell).join(" ") : cell(row)));
  warnOfUnread(json, source);
  const isFlatList = areCells && items.length > 3 && Number.isInteger(Math.sqrt(items.length));
  return {
    ...source,
    json: undefined,
    fields: fieldsBeside(json),
    lines: [{ text: texts.join(isFlatList ? " " : "/"), number: NO_LINE }],
  };
}

export function rejectOtherJson(): never {
  const forms = '{ "blocks": […] }, an array of rows, or an array of { id, x, y, orientation, length }';
  return reject(
    "other-notation",
    `this JSON holds no puzzle in a known form: write a board as ${forms}, and a box as { "grid": […], "corners": … }`,
  );
}
