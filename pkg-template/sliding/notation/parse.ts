import { withKeys } from "../../notation/document.js";
import { quoted, reject, withPlaces } from "../../notation/errors.js";
import { optionalFields, refuse } from "../../runtime/input.js";
import type { NormalSlidingPuzzle, ParseOptions, SlidingPuzzle } from "../../types.js";
import { readPuzzle } from "../input.js";
import { apply } from "../rules.js";
import { readDocument, readDrawing } from "./drawing.js";
import { findNamed } from "./layout.js";

function fromJson(json: unknown, targetName: string | undefined): SlidingPuzzle {
  const each = (items: unknown, keys: string[]): unknown =>
    Array.isArray(items) ? items.map((item) => withKeys(item, keys)) : items;
  const keys = ["blocks", "width", "height", "walls", "bidirectional", "target", "goal"];
  const record = withKeys(Array.isArray(json) ? { blocks: json } : json, keys) as Record<string, unknown>;
  const puzzle = readPuzzle({
    width: record.width,
    height: record.height,
    bidirectional: record.bidirectional,
    target: record.target,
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
