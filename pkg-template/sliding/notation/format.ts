import { SolverError } from "../../error.js";
import { fitsLimit } from "../../notation/document.js";
import { pastLimit, printableJson } from "../../notation/errors.js";
import type { LabeledBlock, NormalSlidingPuzzle, SlidingPuzzle } from "../../types.js";
import { apply } from "../rules.js";
import { readDocument, readDrawing } from "./drawing.js";

/** Names that can stand in a grid as they are. */
const drawable = (): RegExp => /^(?!o$|.*\ufffd)[\p{L}\p{N}\p{So}@$%&*!?^<>~]{1,12}$/u;
const STAND_INS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnpqrstuvwyz0123456789";

/** The names of one character, then those of two. */
function standIn(index: number): string {
  const base = STAND_INS.length;
  return (STAND_INS[Math.floor(index / base) - 1] ?? "") + STAND_INS[index % base];
}

/** Each block's own label or id where that can be drawn and is not taken, and a stand-in otherwise. */
function ownNames(blocks: LabeledBlock[]): string[] {
  const wishes = blocks.map(({ id, label }) => label ?? String(id));
  const taken = new Set(wishes);
  let next = 0;
  return wishes.map((wish, index) => {
    if (drawable().test(wish) && wishes.indexOf(wish) === index) return wish;
    while (taken.has(standIn(next))) next++;
    return standIn(next++);
  });
}

function drawGrid({ blocks, walls, width, height }: NormalSlidingPuzzle, names: string[]): string {
  const lengthOf = (name: string): number => [...name].length;
  const longest = Math.max(...names.map(lengthOf));
  const pad = (name: string): string => name + " ".repeat(longest - lengthOf(name));
  const rows = Array.from({ length: height }, () => Array<string>(width).fill(pad(".")));
  const wall = pad("#");
  for (const { x, y } of walls) rows[y]![x] = wall;
  blocks.forEach((block, index) => {
    const cell = pad(names[index]!);
    for (const row of rows.slice(block.y, block.y + block.height))
      row.fill(cell, block.x, block.x + block.width);
  });
  const grid = rows.map((row) => row.join(longest > 1 ? " " : "").trimEnd()).join("\n");
  // A lone line with no slash would be folded into a square.
  return height === 1 ? `${grid}/` : grid;
}

function labelLines(blocks: LabeledBlock[], names: string[]): string[] {
  if (blocks.every(({ label }) => label === undefined)) return ["labels: none"];
  const others = blocks.flatMap(({ label }, index) =>
    label === names[index] ? [] : [[names[index], label ?? null]],
  );
  return others.length === 0 ? [] : [`labels: ${printableJson(Object.fromEntries(others))}`];
}

/** Whether `parse` would find these blocks and this target in `text`. */
function readsBack(text: string, puzzle: NormalSlidingPuzzle): boolean {
  const essence = ({ blocks, width, height, walls, target }: SlidingPuzzle): string =>
    JSON.stringify([
      blocks.map((b) => [b.id, b.x, b.y, b.width, b.height]),
      width,
      height,
      walls?.length,
      target,
    ]);
  try {
    const document = readDocument(text);
    return !("json" in document) && essence(readDrawing(document)[0]) === essence(puzzle);
  } catch (error) {
    if (error instanceof SolverError) return false;
    throw error;
  }
}

/** The text with the fewest fields that gives the puzzle back, if there is one with these names. */
function write(puzzle: NormalSlidingPuzzle, names: string[], rules: string[]): string | undefined {
  const { blocks } = puzzle;
  const grid = drawGrid(puzzle, names);
  if (!fitsLimit(grid)) return undefined;
  const target = `target: ${names[blocks.findIndex(({ id }) => id === puzzle.target)]}`;
  const ids = `ids: ${blocks.map(({ id }, index) => `${names[index]}=${id}`).join(" ")}`;
  const labels = labelLines(blocks, names);
  return [[], [target], [ids], [target, ids]]
    .map((naming) => [grid, ...rules, ...naming, ...labels].join("\n"))
    .find((text) => readsBack(text, puzzle));
}

/**
 * The board as a drawn grid, with a `key: value` line for whatever the grid does not show.
 * `parse` reads it back as the same puzzle: ids, labels and the order of the blocks included.
 *
 * @throws A `SolverError` with the code `LIMIT_EXCEEDED` if megabytes of labels take the text past 4 MiB.
 */
export function format(puzzle: SlidingPuzzle): string {
  const board = apply(puzzle, []);
  const { blocks, goal, width, height, target } = board;
  const usual = apply({ blocks, width, height, target }, []).goal;
  const rules = [
    ...(goal.x === usual.x && goal.y === usual.y ? [] : [`goal: ${goal.x},${goal.y}`]),
    ...(board.bidirectional ? ["bidirectional: true"] : []),
  ];
  const standIns = blocks.map((_, index) => standIn(index));
  return (
    write(board, ownNames(blocks), rules) ??
    write(board, standIns, rules) ??
    pastLimit("the puzzle's text", "4 MiB")
  );
}
