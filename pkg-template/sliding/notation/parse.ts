import { documentReader, withKeys, words, type Line } from "../../notation/document.js";
import { quoted, reject, withPlaces } from "../../notation/errors.js";
import { optionalFields, refuse } from "../../runtime/input.js";
import type { Cell, NormalSlidingPuzzle, ParseOptions, SlidingPuzzle } from "../../types.js";
import { readPuzzle } from "../input.js";
import { apply } from "../rules.js";
import { readCars } from "./cars.js";
import { readGrid, rejectDoubtfulWall } from "./grid.js";
import { assignIds, defaultTarget, findNamed, labelReader, readIds, type Piece } from "./layout.js";

type Key = "goal" | "bidirectional" | "target" | "ids" | "labels";
type Drawing = { lines: Line[]; fields: Partial<Record<Key, Line>> };

export const readDocument = /* @__PURE__ */ documentReader<Key>(
  ["goal", "bidirectional", "target", "ids", "labels"],
  ["ids", "labels"],
);

function readGoal({ text, number }: Line): Cell {
  const [, x, y] =
    /^\(? ?(\d+) (\d+) ?\)?$/.exec(words(text).join(" ")) ??
    reject(`goal must be a column and a row from 0, such as 1,3, not ${quoted(text)}`, number);
  return { x: Number(x), y: Number(y) };
}

function readBidirectional({ text, number }: Line): boolean {
  const value = words(text).join(" ").toLowerCase();
  if (!/^(?:true|yes|false|no)$/.test(value)) {
    reject(`bidirectional must be true or false, not ${quoted(text)}`, number);
  }
  return value === "true" || value === "yes";
}

/** The puzzle before validation, and the piece behind each of its blocks. */
export function readDrawing({ lines, fields }: Drawing, targetName?: string): [SlidingPuzzle, Piece[]] {
  const listed = fields.ids && [...readIds(fields.ids).keys()];
  const cars = listed ? undefined : readCars(lines);
  const layout = cars ?? readGrid(lines, listed);
  const labelOf = labelReader(layout.pieces, fields.labels);
  const field = targetName === undefined ? fields.target : undefined;
  const name = targetName ?? (field && words(field.text).join(" ")) ?? layout.target;
  const target =
    name === undefined
      ? defaultTarget(layout)
      : (findNamed(layout.pieces, name, (piece) => piece.name) ??
        findNamed(layout.pieces, name, labelOf) ??
        reject(`target: no block is labelled ${quoted(name)}`, field?.number));
  if (!cars && !listed) rejectDoubtfulWall(layout, target);

  const numbered = assignIds(layout.pieces, target, fields.ids);
  const puzzle = {
    blocks: numbered.map(([piece, id]) => {
      const { x, y, width, height } = piece;
      return { id, x, y, width, height, label: labelOf(piece) };
    }),
    width: layout.width,
    height: layout.height,
    walls: layout.walls,
    bidirectional: fields.bidirectional && readBidirectional(fields.bidirectional),
    target: numbered.find(([piece]) => piece === target)![1],
    goal: fields.goal && readGoal(fields.goal),
  };
  return [puzzle, numbered.map(([piece]) => piece)];
}

function fromJson(json: unknown, targetName: string | undefined): SlidingPuzzle {
  const each = (items: unknown, keys: string[]): unknown =>
    Array.isArray(items) ? items.map((item) => withKeys(item, keys)) : items;
  const keys = ["blocks", "width", "height", "walls", "bidirectional", "target", "goal"];
  const record = withKeys(Array.isArray(json) ? { blocks: json } : json, keys) as Record<string, unknown>;
  const puzzle = readPuzzle({
    ...record,
    blocks: each(record.blocks, ["id", "x", "y", "width", "height", "label"]),
    walls: each(record.walls, ["x", "y"]),
    goal: withKeys(record.goal, ["x", "y"]),
  });
  if (targetName === undefined) return puzzle;
  const target =
    findNamed([...puzzle.blocks], targetName, ({ label }) => label) ??
    puzzle.blocks.find(({ id }) => String(id) === targetName) ??
    reject(`target: no block has the label or id ${quoted(targetName)}`);
  return { ...puzzle, target: target.id };
}

/**
 * Reads a board: a drawn grid, a row of Fogleman's database, a `car,orientation,col,row,length` table, or JSON.
 * Blocks keep the labels that the text gives them.
 *
 * @throws A `SolverError` that names the line, the label and the cause; `LIMIT_EXCEEDED` for text past 4 MiB.
 */
export function parse(text: string, options?: ParseOptions): NormalSlidingPuzzle {
  const { target } = optionalFields(options, "options");
  if (target != null && typeof target !== "string" && typeof target !== "number") {
    refuse("options.target", "a label", target);
  }
  const targetName = target?.toString();
  const document = readDocument(text);
  if ("json" in document) return apply(fromJson(document.json, targetName), []);

  const [puzzle, pieces] = readDrawing(document, targetName);
  const place = (_: string, index: string): string => {
    const { name, line } = pieces[Number(index)]!;
    return `block ${quoted(name)} (line ${line})`;
  };
  return withPlaces(
    () => apply(puzzle, []),
    (message) =>
      message
        .replace(/blocks\[(\d+)\](?: \(id -?\d+\))?/g, place)
        .replace(/^goal/, `line ${document.fields.goal?.number}: goal`),
  );
}
