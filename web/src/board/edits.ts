// Changes to a board. Each gives the new board, or `undefined` if the package would refuse it.

import { sliding, SolverError, type Cell, type SlidingPuzzle } from "unblock-me-solver";
import { cellRect, cellsOf, overlap, sameCell, type Rect, type Size } from "./geometry";
import type { Board } from "./kind";
import { freeName } from "./names";

function checked(draft: SlidingPuzzle): Board | undefined {
  try {
    return sliding.apply(draft, []);
  } catch (error) {
    if (error instanceof SolverError) return undefined;
    throw error;
  }
}

/** A goal in its usual place follows the target and the board's size. One set by hand stays while it fits. */
function changed(board: Board, changes: Partial<Board>): Board | undefined {
  const usual = checked({ ...board, goal: undefined });
  const setByHand = !usual || !sameCell(usual.goal, board.goal);
  const draft = { ...board, ...changes };
  return (setByHand ? checked(draft) : undefined) ?? checked({ ...draft, goal: undefined });
}

export function addBlock(board: Board, rect: Rect): Board | undefined {
  const id = Math.max(...board.blocks.map((block) => block.id)) + 1;
  return changed(board, { blocks: [...board.blocks, { id, ...rect, label: freeName(board.blocks) }] });
}

export const moveBlock = (board: Board, id: number, { x, y }: Cell): Board | undefined =>
  changed(board, { blocks: board.blocks.map((block) => (block.id === id ? { ...block, x, y } : block)) });

const wallsOutside = (board: Board, rect: Rect): Cell[] =>
  board.walls.filter((wall) => !overlap(cellRect(wall), rect));

export const addWalls = (board: Board, rect: Rect): Board | undefined =>
  changed(board, { walls: [...wallsOutside(board, rect), ...cellsOf(rect)] });

export function moveWall(board: Board, from: Cell, to: Cell): Board | undefined {
  const others = wallsOutside(board, cellRect(from));
  return others.some((wall) => sameCell(wall, to)) ? undefined : changed(board, { walls: [...others, to] });
}

/** Removes whatever `rect` touches, but for the target: there is no puzzle without one. */
export const erase = (board: Board, rect: Rect): Board | undefined =>
  changed(board, {
    blocks: board.blocks.filter((block) => block.id === board.target || !overlap(block, rect)),
    walls: wallsOutside(board, rect),
  });

/** Drops whatever no longer fits. */
export function resize(board: Board, size: Size): Board | undefined {
  const fits = (rect: Rect): boolean =>
    rect.x + rect.width <= size.width && rect.y + rect.height <= size.height;
  return changed(board, {
    ...size,
    blocks: board.blocks.filter(fits),
    walls: board.walls.filter((wall) => fits(cellRect(wall))),
  });
}

export const setTarget = (board: Board, target: number): Board | undefined => changed(board, { target });

export const setGoal = (board: Board, { x, y }: Cell): Board | undefined =>
  checked({ ...board, goal: { x, y } });
