import { SolverError } from "../error.js";
import { documentReader, withKeys, words, type Line } from "../notation/document.js";
import { quoted, reject, withPlaces } from "../notation/errors.js";
import { fields } from "../runtime/input.js";
import type { MoraJaiPuzzle, NormalMoraJaiPuzzle } from "../types.js";
import { CORNER_KEYS } from "./input.js";
import { apply } from "./rules.js";

const readDocument = /* @__PURE__ */ documentReader(["corners"]);

/** The names are Rust's, so it is asked. */
function areKnown(tile: string, corner: string): boolean {
  try {
    apply({ grid: Array<string>(9).fill(tile), corners: corner }, []);
    return true;
  } catch (error) {
    if (error instanceof SolverError && error.code !== "WASM_UNAVAILABLE") return false;
    throw error;
  }
}

const isColor = (name: string): boolean => areKnown(name, "grey");
const isColorOrRealm = (name: string): boolean => areKnown("grey", name);

const names = (text: string): string[] => words(text.replace(/\//g, " "));

/** The rows of names below any titles. A title such as "Blue Prince" may hold a colour. */
function readRows(lines: Line[]): { names: string[]; number: number }[] {
  const rows = lines.map(({ text, number }) => ({ names: names(text.replace(/^\s*grid:/i, "")), number }));
  let count = rows.reduce((sum, row) => sum + row.names.length, 0);
  while (count > 9 && rows.length > 1) {
    const first = rows[0]!.names;
    const colors = first.slice(0, 9).filter(isColor).length;
    const isTitle = colors === 0 || (colors < first.length && count - first.length >= 9);
    if (!isTitle) break;
    count -= rows.shift()!.names.length;
  }
  const filled = rows.filter((row) => row.names.length > 0);
  const odd = filled.find((row) => row.names.length !== 3);
  if (odd && filled.length > 1 && !filled.every((row) => row.names.length === 1)) {
    reject(`a row has 3 colours, but ${quoted(odd.names.join(" "))} has ${odd.names.length}`, odd.number);
  }
  if (count !== 9) reject(`a box has 9 colours, not ${count}`, lines[lines.length - 1]!.number);
  return filled;
}

function readCorners({ text, number }: Line): string | string[] {
  const parts = names(text);
  let corners: string[] = [];
  // Some realms have two words.
  for (let at = 0; at < parts.length && corners.length <= 4; at++) {
    const pair = `${parts[at]} ${parts[at + 1]}`;
    const isPair = at + 1 < parts.length && isColorOrRealm(pair);
    corners.push(isPair ? pair : parts[at]!);
    if (isPair) at++;
  }
  const isWhole = (list: string[]): boolean => list.length === 1 || list.length === 4;
  if (!isWhole(corners) && !corners.every(isColorOrRealm)) {
    // A misspelt realm: keep its words together, for validation to name the nearest.
    corners = text.split(/[,;|/]/).filter((part) => part.trim() !== "");
  }
  if (!isWhole(corners)) {
    reject("corners takes one colour, or four: top-left, top-right, bottom-left, bottom-right", number);
  }
  return corners.length === 1 ? corners[0]! : corners;
}

/**
 * Reads a box: nine colour names and a `corners:` line, or JSON.
 *
 * @throws A `SolverError` that names the line and the cause; `LIMIT_EXCEEDED` for text past 4 MiB.
 */
export function parse(text: string): NormalMoraJaiPuzzle {
  const document = readDocument(text);
  if ("json" in document) {
    const { grid, corners } = fields(withKeys(document.json, ["grid", "corners"]), "the JSON");
    return apply({ grid, corners: withKeys(corners, CORNER_KEYS) } as MoraJaiPuzzle, []);
  }
  const field =
    document.fields.corners ?? reject('the corners are missing: add a line such as "corners: red"');
  const rows = readRows(document.lines);
  const lineOfTile = rows.flatMap((row) => row.names.map(() => row.number));
  const box = { grid: rows.flatMap((row) => row.names), corners: readCorners(field) };
  return withPlaces(
    () => apply(box, []),
    (message) =>
      message
        .replace(/^grid\[(\d)\]/, (_, tile) => `line ${lineOfTile[Number(tile)]}`)
        .replace(/^corners\[\d\]/, `line ${field.number}`),
  );
}

/** The box as three rows of colour names and a `corners:` line, which {@link parse} reads back. */
export function format(puzzle: MoraJaiPuzzle): string {
  const { grid, corners } = apply(puzzle, []);
  const rows = [0, 3, 6].map((start) => grid.slice(start, start + 3).join(" "));
  const isUniform = corners.every((corner) => corner === corners[0]);
  return [...rows, `corners: ${isUniform ? corners[0] : corners.join(", ")}`].join("\n");
}
