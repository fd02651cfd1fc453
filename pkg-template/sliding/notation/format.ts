// `format` writes a grid, then asks the readers which fields it needs: they alone know what could be misread.

import { SolverError } from "../../error.js";
import { fitsLimit } from "../../notation/document.js";
import { pastLimit, printableJson } from "../../notation/errors.js";
import type { Cell, LabeledBlock, NormalSlidingPuzzle, SlidingPuzzle } from "../../types.js";
import { cellsOf, covers } from "../cells.js";
import { apply } from "../rules.js";
import { standIn } from "./names.js";
import { parseWith } from "./parse.js";

/** What a text may state though it usually goes without saying. */
type Option = "target" | "ids" | "goal" | "bidirectional" | "shapes";

/** How doors and goals are given: drawn, or as lists of cells, which any puzzle can be. */
type Style = { names: string[]; listsGoals: boolean; listsDoors: boolean };

/** What the first version of the text needs, and then what settles a later reader's doubts. Fewest first. */
const NAMINGS: Option[][] = [[], ["target"], ["ids"], ["target", "ids"]];
const SETTLINGS: Option[][] = [
  [],
  ["target"],
  ["shapes"],
  ["target", "shapes"],
  ["goal"],
  ["bidirectional"],
  ["goal", "bidirectional"],
  ["ids"],
  ["target", "goal", "bidirectional"],
  ["target", "ids", "goal", "bidirectional", "shapes"],
];

/** Names that can stand in a grid as they are. */
const drawable = (): RegExp => /^(?!o$|.*\ufffd)[\p{L}\p{N}\p{So}@$%&*!?^<>~]{1,12}$/u;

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

/** `placed` has a block, or none, for each name. */
function drawGrid(
  board: NormalSlidingPuzzle,
  { names, listsDoors }: Style,
  placed: (LabeledBlock | undefined)[],
): string {
  const { walls, doors = [], width, height } = board;
  const lengthOf = (name: string): number => [...name].length;
  const longest = Math.max(...names.map(lengthOf));
  const pad = (name: string): string => name + " ".repeat(longest - lengthOf(name));
  const rows = Array.from({ length: height }, () => Array<string>(width).fill(pad(".")));
  const draw = (cells: Cell[], mark: string): void => cells.forEach(({ x, y }) => (rows[y]![x] = mark));
  draw(walls, pad("#"));
  if (!listsDoors) draw(doors, pad("="));
  placed.forEach((block, index) => block && draw(cellsOf(block), pad(names[index]!)));
  const grid = rows.map((row) => row.join(longest > 1 ? " " : "").trimEnd()).join("\n");
  // A lone line with no slash would be folded into a square.
  return height === 1 ? `${grid}/` : grid;
}

function labelsField(blocks: LabeledBlock[], names: string[]): string | undefined {
  if (blocks.every(({ label }) => label === undefined)) return "none";
  const others = blocks.flatMap(({ label }, index) =>
    label === names[index] ? [] : [[names[index], label ?? null]],
  );
  return others.length === 0 ? undefined : printableJson(Object.fromEntries(others));
}

/** Gives the function that writes the board in this style, with some optional fields. */
function writer(board: NormalSlidingPuzzle, style: Style): ((stated: Option[]) => string) | undefined {
  const { blocks, width, height, target, bidirectional, goal, doors = [], goals = [] } = board;
  const { names, listsGoals, listsDoors } = style;
  const grid = drawGrid(board, style, blocks);
  if (!fitsLimit(grid)) return undefined;
  const nameOf = (id: number): string => names[blocks.findIndex((block) => block.id === id)]!;
  const cell = ({ x, y }: Cell): string => `${x},${y}`;
  const hasSeveral = goals.length > 1;
  const usualGoal = apply({ blocks, width, height, target, bidirectional }, []).goal;
  const needsGoal = goals.length > 0 || cell(goal) !== cell(usualGoal);
  const hasShapes = blocks.some(({ shape }) => shape);
  const anyLike = goals.filter((entry) => entry.anyLike).map(({ id }) => nameOf(id));
  const hiddenDoors = doors.filter(
    (door) =>
      listsDoors ||
      covers(
        blocks.find(({ id }) => id === target)!,
        door,
      ),
  );
  const placed = blocks.map(
    (block) => goals.filter(({ id }) => id === block.id).map(({ x, y }) => ({ ...block, x, y }))[0],
  );
  const goalGrid = hasSeveral && !listsGoals ? ["goal:", drawGrid(board, style, placed)] : [];
  const labels = labelsField(blocks, names);

  return (stated) => {
    const fields = {
      goal: !hasSeveral && (needsGoal || stated.includes("goal")) && cell(goal),
      bidirectional: (bidirectional || stated.includes("bidirectional")) && `${bidirectional}`,
      shapes: hasShapes && (!bidirectional || stated.includes("shapes")) && "true",
      axis: blocks.flatMap(({ axis }, index) => (axis ? `${names[index]}=${axis}` : [])).join(" "),
      doors: hiddenDoors.map(cell).join(" "),
      goals: hasSeveral && listsGoals && goals.map((entry) => `${nameOf(entry.id)}=${cell(entry)}`).join(" "),
      anyLike: anyLike.length > 0 && (anyLike.length === goals.length ? "true" : anyLike.join(" ")),
      target: stated.includes("target") && nameOf(target),
      ids: stated.includes("ids") && blocks.map(({ id }, index) => `${names[index]}=${id}`).join(" "),
      labels,
    };
    const lines = Object.entries(fields).flatMap(([key, value]) => (value ? `${key}: ${value}` : []));
    return [grid, ...lines, ...goalGrid].join("\n");
  };
}

/** Whether `text` gives the puzzle back, whose JSON is `json`. Today's rules must also have no doubt of it. */
function readsBack(text: string, json: string, version: 1 | 2): boolean {
  let hasDoubt = false;
  try {
    const read = parseWith(text, { version }, () => (hasDoubt = true));
    return JSON.stringify(read) === json && (version === 1 || !hasDoubt);
  } catch (error) {
    if (error instanceof SolverError && error.code !== "WASM_UNAVAILABLE") return false;
    throw error;
  }
}

/** The text with the fewest fields that means the same under the rules of both versions, if this style has one. */
function inStyle(board: NormalSlidingPuzzle, style: Style, json: string): string | undefined {
  const write = writer(board, style);
  const naming = write && NAMINGS.find((stated) => readsBack(write(stated), json, 1));
  if (!naming) return undefined;
  const texts = new Set(SETTLINGS.map((stated) => write([...naming, ...stated])));
  return [...texts].find((text) => readsBack(text, json, 2));
}

/**
 * The board as a drawn grid, with a `key: value` line for whatever the grid does not show or a reader could doubt.
 * `parse` reads it back as the same puzzle: ids, labels and the order of the blocks included.
 *
 * @throws A `SolverError` with the code `LIMIT_EXCEEDED` if megabytes of labels take the text past 4 MiB.
 */
export function format(puzzle: SlidingPuzzle): string {
  const board = apply(puzzle, []);
  const json = JSON.stringify(board);
  for (const names of [ownNames(board.blocks), board.blocks.map((_, index) => standIn(index))]) {
    for (const listsDoors of board.doors ? [false, true] : [false]) {
      for (const listsGoals of board.goals ? [false, true] : [false]) {
        const text = inStyle(board, { names, listsGoals, listsDoors }, json);
        if (text !== undefined) return text;
      }
    }
  }
  return pastLimit("the puzzle's text", "4 MiB");
}
