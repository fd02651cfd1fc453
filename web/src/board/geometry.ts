import type { Cell, LabeledBlock } from "unblock-me-solver";
import { clamp } from "../ui/dom";
import { blockOf, type Board } from "./kind";

export type Size = { width: number; height: number };
export type Rect = Cell & Size;

/** A place on the board in cells, with fractions: (0.5, 0.5) is the middle of the first cell. */
export type Point = { x: number; y: number };

export const cellRect = ({ x, y }: Cell): Rect => ({ x, y, width: 1, height: 1 });

export const sameCell = (a: Cell, b: Cell): boolean => a.x === b.x && a.y === b.y;

export const overlap = (a: Rect, b: Rect): boolean =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

/** The smallest rectangle that holds both cells. */
export const span = (a: Cell, b: Cell): Rect => ({
  x: Math.min(a.x, b.x),
  y: Math.min(a.y, b.y),
  width: Math.abs(a.x - b.x) + 1,
  height: Math.abs(a.y - b.y) + 1,
});

export const cellsOf = ({ x, y, width, height }: Rect): Cell[] =>
  Array.from({ length: width * height }, (_, index) => ({
    x: x + (index % width),
    y: y + Math.floor(index / width),
  }));

/** The nearest place for `rect` that lies within `area`. */
export const within = (area: Size, rect: Rect): Rect => ({
  x: clamp(rect.x, 0, area.width - rect.width),
  y: clamp(rect.y, 0, area.height - rect.height),
  width: rect.width,
  height: rect.height,
});

export const cellAt = (area: Size, { x, y }: Point): Cell =>
  within(area, cellRect({ x: Math.floor(x), y: Math.floor(y) }));

export const blockAt = (board: Board, cell: Cell): LabeledBlock | undefined =>
  board.blocks.find((block) => overlap(block, cellRect(cell)));

export const wallAt = (board: Board, cell: Cell): Cell | undefined =>
  board.walls.find((wall) => sameCell(wall, cell));

export function goalRect(board: Board): Rect {
  const { width, height } = blockOf(board, board.target);
  return { ...board.goal, width, height };
}
