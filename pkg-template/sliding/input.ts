import { fields, list, MAX_MOVES, number, optionalNumber, refuse, text } from "../runtime/input.js";
import type { Cell, LabeledBlock, SlidingPuzzle } from "../types.js";

export const MAX_BLOCKS = 1024;
export const MAX_SIDE = 1024;
const MAX_WALLS = 1024 * 1024;

/** `solve` ignores labels, as it does every extra property. */
export function readBlocks(blocks: unknown, withLabels: boolean): LabeledBlock[] {
  return list(blocks, "blocks", MAX_BLOCKS, (item, place) => {
    const block = fields(item, place);
    const label = withLabels ? block.label : undefined;
    return {
      id: number(block.id, place, ".id"),
      x: number(block.x, place, ".x"),
      y: number(block.y, place, ".y"),
      width: number(block.width, place, ".width"),
      height: number(block.height, place, ".height"),
      label: label == null ? undefined : text(label, `${place}.label`),
    };
  });
}

function readCell(cell: unknown, place: string): Cell {
  const { x, y } = fields(cell, place);
  return { x: number(x, place, ".x"), y: number(y, place, ".y") };
}

export function readPuzzle(puzzle: unknown): SlidingPuzzle {
  const { blocks, width, height, walls, bidirectional, target, goal } = fields(puzzle, "puzzle");
  if (bidirectional != null && typeof bidirectional !== "boolean") {
    refuse("bidirectional", "true or false", bidirectional);
  }
  return {
    blocks: readBlocks(blocks, true),
    width: optionalNumber(width, "width"),
    height: optionalNumber(height, "height"),
    walls: list(walls ?? [], "walls", MAX_WALLS, readCell),
    bidirectional: bidirectional ?? false,
    target: optionalNumber(target, "target"),
    goal: goal == null ? undefined : readCell(goal, "goal"),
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
