// A grid or a table together with its fields, read as a puzzle that is yet to be validated.

import { documentReader, words, type Line } from "../../notation/document.js";
import { quoted, reject } from "../../notation/errors.js";
import type { Cell, SlidingPuzzle } from "../../types.js";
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
