// Changes to a board. Each gives the new draft, or `undefined` if the package would refuse it.

import { sliding, SolverError, type Cell, type SlidingPuzzle } from "unblock-me-solver";
import {
  blockOf,
  cellsOf,
  covers,
  fixtureAt,
  goalOf,
  goalPiece,
  goalsOf,
  sameCell,
  touches,
  type Board,
  type Fixture,
  type Goal,
  type Piece,
  type Rect,
  type Size,
} from "./geometry";
import { freeName } from "./names";

/** A board, and where the player put its target's goal. A goal that is not pinned follows the target and the edge. */
export type Draft = { board: Board; pinned?: Cell };

function checked(puzzle: SlidingPuzzle): Board | undefined {
  try {
    return sliding.apply(puzzle, []);
  } catch (error) {
    if (error instanceof SolverError) return undefined;
    throw error;
  }
}

function usualGoal({ width, height, target, blocks }: Board): Cell | undefined {
  return checked({ width, height, target, blocks: blocks.filter(({ id }) => id === target) })?.goal;
}

/** A goal that came with the board counts as pinned, unless it is the only one and in its usual place. */
export function draftOf(board: Board, pinned?: Cell): Draft {
  const isUsual = !board.goals && sameCell(usualGoal(board)!, board.goal);
  return { board, pinned: pinned ?? (isUsual ? undefined : board.goal) };
}

function withGoals(board: Board, goals: Goal[]): Board | undefined {
  const { x, y, anyLike } = goals[0]!;
  // Only `goal` may lie on a wall, as it does while a board is half drawn.
  const isPlain = goals.length === 1 && !anyLike;
  return checked({ ...board, goal: isPlain ? { x, y } : undefined, goals: isPlain ? undefined : goals });
}

const fits = (area: Size, rect: Rect): boolean =>
  rect.x + rect.width <= area.width && rect.y + rect.height <= area.height;

/** A goal goes with its block, or when it is off the board. The target's moves to wherever it can be. */
function changed(
  { board, pinned }: Draft,
  changes: Partial<Board>,
  goals = goalsOf(board),
): Draft | undefined {
  const next = { ...board, ...changes };
  const { target } = next;
  const stands = ({ id }: Goal): boolean => next.blocks.some((block) => block.id === id);
  const others = goals.filter(
    (goal) => goal.id !== target && stands(goal) && fits(next, goalPiece(next, goal)),
  );
  const own = { ...goals.find(({ id }) => id === target), id: target };
  const usual = usualGoal(next);
  if (!usual) return undefined;
  const pinFits = pinned && fits(next, goalPiece(next, { ...own, ...pinned }));
  const edited = withGoals(next, [{ ...own, ...(pinFits ? pinned : usual) }, ...others]);
  return edited && { board: edited, pinned };
}

export function addBlock(draft: Draft, piece: Piece): Draft | undefined {
  const { blocks } = draft.board;
  const id = Math.max(...blocks.map((block) => block.id)) + 1;
  return changed(draft, { blocks: [...blocks, { id, ...piece, label: freeName(blocks) }] });
}

/** Moves or reshapes a block. */
export const changeBlock = (draft: Draft, id: number, changes: Partial<Piece>): Draft | undefined =>
  changed(draft, {
    blocks: draft.board.blocks.map((block) => (block.id === id ? { ...block, ...changes } : block)),
  });

const outside = (cells: readonly Cell[] | undefined, area: Rect): Cell[] =>
  (cells ?? []).filter((cell) => !covers(area, cell));

export const addFixtures = (draft: Draft, fixture: Fixture, area: Rect): Draft | undefined =>
  changed(draft, { [fixture]: [...outside(draft.board[fixture], area), ...cellsOf(area)] });

export function moveFixture(draft: Draft, fixture: Fixture, from: Cell, { x, y }: Cell): Draft | undefined {
  if (sameCell(from, { x, y })) return draft;
  if (fixtureAt(draft.board, { x, y })) return undefined;
  return changed(draft, {
    [fixture]: draft.board[fixture]!.map((cell) => (sameCell(cell, from) ? { x, y } : cell)),
  });
}

/** Removes whatever `area` touches, but for the target and its goal. A goal goes only if nothing else is there. */
export function erase(draft: Draft, area: Rect): Draft | undefined {
  const { board } = draft;
  const isBare =
    !board.blocks.some((block) => touches(block, area)) &&
    !cellsOf(area).some((cell) => fixtureAt(board, cell));
  return changed(
    draft,
    {
      blocks: board.blocks.filter((block) => block.id === board.target || !touches(block, area)),
      walls: outside(board.walls, area),
      doors: outside(board.doors, area),
    },
    goalsOf(board).filter(
      (goal) => !isBare || goal.id === board.target || !touches(goalPiece(board, goal), area),
    ),
  );
}

/** Drops whatever no longer fits. */
export function resize(draft: Draft, size: Size): Draft | undefined {
  const { blocks, walls, doors = [] } = draft.board;
  const stays = (cell: Cell): boolean => covers({ x: 0, y: 0, ...size }, cell);
  return changed(draft, {
    ...size,
    blocks: blocks.filter((block) => fits(size, block)),
    walls: walls.filter(stays),
    doors: doors.filter(stays),
  });
}

export const setBidirectional = (draft: Draft, bidirectional: boolean): Draft | undefined =>
  changed(draft, { bidirectional });

/** A lone goal passes to the new target. Of several, each stays with its block, and a target with none stays put. */
export function setTarget(draft: Draft, target: number): Draft | undefined {
  const { board } = draft;
  if (goalsOf(board).length === 1) return changed(draft, { target }, []);
  const { x, y } = goalOf(board, target) ?? blockOf(board, target);
  return changed({ board, pinned: { x, y } }, { target });
}

/** Adds or replaces a block's goal. */
export function setGoal(draft: Draft, goal: Goal): Draft | undefined {
  const { board } = draft;
  const pinned = goal.id === board.target ? { x: goal.x, y: goal.y } : (draft.pinned ?? board.goal);
  return changed({ board, pinned }, {}, [...goalsOf(board).filter(({ id }) => id !== goal.id), goal]);
}

export const removeGoal = (draft: Draft, id: number): Draft | undefined =>
  changed(
    draft,
    {},
    goalsOf(draft.board).filter((goal) => goal.id !== id),
  );
