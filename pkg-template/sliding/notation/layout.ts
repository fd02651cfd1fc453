// From what a text shows (named rectangles) to a puzzle's blocks: which is the target, their ids and their labels.

import { readJson, words, type Line } from "../../notation/document.js";
import { quoted, reject } from "../../notation/errors.js";
import type { Cell, LabeledBlock } from "../../types.js";

/** A block under the name that the text gives it, and the line where it starts. */
export type Piece = Cell & { name: string; width: number; height: number; line: number };

export type Layout = {
  width: number;
  height: number;
  walls: Cell[];
  /** In reading order. */
  pieces: Piece[];
  /** The target's name, in a notation that fixes it. */
  target?: string;
};

export const hasCapital = (name: string): boolean => /\p{Lu}/u.test(name);

/** The item with this name, or else the only one that differs from it in letter case alone. */
export function findNamed<T>(
  items: T[],
  name: string,
  nameOf: (item: T) => string | undefined,
): T | undefined {
  const exact = items.filter((item) => nameOf(item) === name);
  const found =
    exact.length > 0 ? exact : items.filter((item) => nameOf(item)?.toLowerCase() === name.toLowerCase());
  if (found.length > 1) reject(`target: ${found.length} blocks are labelled ${quoted(name)}`);
  return found[0];
}

export function defaultTarget({ pieces, height }: Layout): Piece {
  const usual = pieces.some(({ name }) => hasCapital(name)) ? ["X", "A", "1"] : ["x", "a", "1"];
  const candidates = pieces.filter(({ name }) => usual.includes(name));
  if (candidates.length === 1) return candidates[0]!;
  const middle = Math.floor((height - 1) / 2);
  const flat = candidates.filter(
    ({ y, width, height }) => width > height && y <= middle && middle < y + height,
  );
  if (flat.length === 1) return flat[0]!;
  const cause =
    candidates.length === 0
      ? "no block is labelled X, A or 1"
      : `the target could be ${candidates.map(({ name, line }) => `${name} (line ${line})`).join(" or ")}`;
  return reject(`${cause}: name the target with the "target" option or a "target:" line`);
}

/** An `ids:` field: each block's name and id, in the order of the puzzle's array. */
export function readIds({ text, number }: Line): Map<string, number> {
  const ids = new Map<string, number>();
  for (const entry of words(text)) {
    const [, name, id] =
      /^([^=]+)=(-?\d+)$/.exec(entry) ?? reject(`ids: ${quoted(entry)} is not of the form A=7`, number);
    if (ids.has(name!)) reject(`ids: ${quoted(name!)} is listed twice`, number);
    ids.set(name!, Number(id));
  }
  return ids;
}

/** The pieces with their ids, in the order of the puzzle's array. */
export function assignIds(pieces: Piece[], target: Piece, field?: Line): [Piece, number][] {
  if (field) {
    const ids = readIds(field);
    const unlisted = pieces.find(({ name }) => !ids.has(name));
    if (unlisted) reject(`ids: block ${quoted(unlisted.name)} is not listed`, field.number);
    const byName = new Map(pieces.map((piece) => [piece.name, piece]));
    return Array.from(ids, ([name, id]) => [
      byName.get(name) ?? reject(`ids: the grid has no block ${quoted(name)}`, field.number),
      id,
    ]);
  }
  if (pieces.every(({ name }) => /^[1-9]\d{0,14}$/.test(name))) {
    return pieces.map((piece): [Piece, number] => [piece, Number(piece.name)]).sort((a, b) => a[1] - b[1]);
  }
  return [target, ...pieces.filter((piece) => piece !== target)].map((piece, index) => [piece, index + 1]);
}

/** Gives a piece's label: its name, unless a `labels:` field says otherwise. */
export function labelReader(pieces: Piece[], field?: Line): (piece: Piece) => LabeledBlock["label"] {
  if (!field) return ({ name }) => name;
  if (words(field.text).join().toLowerCase() === "none") return () => undefined;
  if (!field.text.startsWith("{"))
    reject('labels takes "none", or JSON such as {"A":"red car"}', field.number);
  const labels = new Map<string, unknown>(Object.entries(readJson(field.text, field.number) as object));
  const names = new Set(pieces.map(({ name }) => name));
  for (const [name, label] of labels) {
    if (!names.has(name)) reject(`labels: there is no block ${quoted(name)}`, field.number);
    if (label !== null && typeof label !== "string") {
      reject(`labels: the label of ${quoted(name)} must be a string or null`, field.number);
    }
  }
  return ({ name }) => (labels.has(name) ? ((labels.get(name) as string | null) ?? undefined) : name);
}
