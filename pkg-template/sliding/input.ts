import {
  fields,
  list,
  MAX_MOVES,
  number,
  optionalNumber,
  refuse,
  text,
  tooLarge,
  type Fields,
} from "../runtime/input.js";
import type { Block, Cell, Goal, LabeledBlock, SlidingPuzzle } from "../types.js";

export const MAX_BLOCKS = 1024;
export const MAX_SIDE = 1024;
const MAX_CELLS = MAX_SIDE * MAX_SIDE;
/** Bounding boxes may overlap, so the size of the board does not limit their sum. */
export const MAX_SHAPE_CELLS = 4 * MAX_CELLS;

function readBlock(block: Fields, place: string): Block {
  return {
    id: number(block.id, place, ".id"),
    x: number(block.x, place, ".x"),
    y: number(block.y, place, ".y"),
    width: number(block.width, place, ".width"),
    height: number(block.height, place, ".height"),
  };
}

/** For `solve`, which ignores every other property. */
export function readBlocks(blocks: unknown): Block[] {
  return list(blocks, "blocks", MAX_BLOCKS, (item, place) => readBlock(fields(item, place), place));
}

/**
 * Unknown keys are ignored, so programs have data of their own under `shape`, `doors` and `goals`.
 * A list is the puzzle's if any entry looks so, and is then checked in full.
 */
function isListWith(value: unknown, looksRight: (item: unknown) => boolean): value is unknown[] {
  return Array.isArray(value) && (value.length > MAX_CELLS || value.some(looksRight));
}

const isText = (item: unknown): boolean => typeof item === "string";
const isPlace = (item: unknown): boolean =>
  typeof item === "object" && item !== null && ("x" in item || "y" in item);

function readLabeledBlocks(blocks: unknown): LabeledBlock[] {
  let shapeCells = 0;
  const readRow = (row: unknown, place: string): string => {
    const marks = text(row, place, MAX_SIDE);
    shapeCells += marks.length;
    if (shapeCells > MAX_SHAPE_CELLS)
      tooLarge(place, `takes the shapes past the limit of ${MAX_SHAPE_CELLS} cells`);
    return marks;
  };
  return list(blocks, "blocks", MAX_BLOCKS, (item, place) => {
    const given = fields(item, place);
    const block: LabeledBlock = readBlock(given, place);
    const { label, shape, axis } = given;
    if (label != null) block.label = text(label, `${place}.label`);
    if (isListWith(shape, isText) || (Array.isArray(shape) && shape.length === 0)) {
      block.shape = list(shape, `${place}.shape`, MAX_SIDE, readRow);
    }
    if (axis === "x" || axis === "y" || axis === "both") block.axis = axis;
    return block;
  });
}

function readCell(cell: unknown, place: string): Cell {
  const { x, y } = fields(cell, place);
  return { x: number(x, place, ".x"), y: number(y, place, ".y") };
}

function readFlag(value: unknown, place: string): boolean {
  return typeof value === "boolean" || value == null
    ? (value ?? false)
    : refuse(place, "true or false", value);
}

function readGoal(goal: unknown, place: string): Goal {
  const { id, anyLike } = fields(goal, place);
  return {
    id: number(id, place, ".id"),
    ...readCell(goal, place),
    anyLike: readFlag(anyLike, `${place}.anyLike`),
  };
}

export function readPuzzle(puzzle: unknown): SlidingPuzzle {
  const { blocks, width, height, walls, bidirectional, target, goal, doors, goals } = fields(
    puzzle,
    "puzzle",
  );
  return {
    bidirectional: readFlag(bidirectional, "bidirectional"),
    blocks: readLabeledBlocks(blocks),
    width: optionalNumber(width, "width"),
    height: optionalNumber(height, "height"),
    walls: list(walls ?? [], "walls", MAX_CELLS, readCell),
    target: optionalNumber(target, "target"),
    goal: goal == null ? undefined : readCell(goal, "goal"),
    doors: isListWith(doors, isPlace) ? list(doors, "doors", MAX_CELLS, readCell) : undefined,
    goals: isListWith(goals, isPlace) ? list(goals, "goals", MAX_BLOCKS, readGoal) : undefined,
  };
}

export function readMoves(moveOrMoves: unknown): { id: number; amount: number; dir: string }[] {
  return list(Array.isArray(moveOrMoves) ? moveOrMoves : [moveOrMoves], "moves", MAX_MOVES, (move, place) => {
    const { id, amount, dir } = fields(move, place);
    return {
      id: number(id, place, ".id"),
      amount: number(amount, place, ".amount"),
      dir: text(dir, `${place}.dir`),
    };
  });
}
