// What a drag does. A mouse, a finger and the keyboard all make the same gestures.

import { sliding, type Cell, type Move } from "unblock-me-solver";
import { plain } from "../state/messages";
import { clamp } from "../ui/dom";
import * as edits from "./edits";
import {
  blockAt,
  cellAt,
  cellRect,
  goalRect,
  sameCell,
  span,
  wallAt,
  within,
  type Point,
  type Rect,
} from "./geometry";
import { blockOf, type Board, type BoardSession } from "./kind";

export type Tool = "block" | "wall" | "erase" | "target" | "goal";

/** What to draw while a gesture is under way. */
export type Preview = {
  board: Board;
  /** Where the grip has got to, which is short of the pointer if something is in the way. */
  grip: Point;
  /** The block in hand, which may be between cells. */
  held?: Point & { id: number };
  /** An area being erased, or one where the piece does not fit. */
  warning?: Rect;
};

export type Gesture = { moveTo(point: Point): Preview; finish(): void };

/** The area that an edit concerns with the pointer on a cell, and the edit of that area. */
type Edit = { area(cell: Cell): Rect; apply(area: Rect): Board | undefined };

function chooseEdit(board: Board, tool: Tool, start: Cell): Edit {
  const drawn = (cell: Cell): Rect => span(start, cell);
  const carried = (rect: Rect) => (cell: Cell) =>
    within(board, { ...rect, x: rect.x + cell.x - start.x, y: rect.y + cell.y - start.y });
  const block = blockAt(board, start);

  if (tool === "erase") return { area: drawn, apply: (area) => edits.erase(board, area) };
  if (tool === "goal") {
    return {
      area: carried({ ...goalRect(board), x: start.x, y: start.y }),
      apply: (area) => edits.setGoal(board, area),
    };
  }
  if (tool === "target") return { area: cellRect, apply: () => block && edits.setTarget(board, block.id) };
  if (block) return { area: carried(block), apply: (area) => edits.moveBlock(board, block.id, area) };
  if (wallAt(board, start)) return { area: cellRect, apply: (area) => edits.moveWall(board, start, area) };
  return { area: drawn, apply: (area) => (tool === "wall" ? edits.addWalls : edits.addBlock)(board, area) };
}

/** An edit keeps its last shape that fitted, so a finger that strays over a neighbour does no harm. */
export function editGesture(session: BoardSession, tool: Tool, start: Point): Gesture {
  const { setup } = session;
  const startCell = cellAt(setup, start);
  const edit = chooseEdit(setup, tool, startCell);
  const erasesTarget = tool === "erase" && blockAt(setup, startCell)?.id === setup.target;
  let board = setup;
  return {
    moveTo(point) {
      const area = edit.area(cellAt(setup, point));
      const edited = edit.apply(area);
      board = edited ?? board;
      return { board, grip: point, warning: !edited || tool === "erase" ? area : undefined };
    },
    finish: () =>
      session.setUp(
        board,
        erasesTarget ? plain("The target stays", "Make another block the target first.") : undefined,
      ),
  };
}

/** Joins consecutive slides along one axis. */
function extend(path: Move[], move: Move): void {
  const amount = move.amount + (path.at(-1)?.dir === move.dir ? path.pop()!.amount : 0);
  if (amount !== 0) path.push({ ...move, amount });
}

/** Drags a block as far as the package's legal moves allow, round corners too. */
export function slideGesture(session: BoardSession, start: Point): Gesture | undefined {
  const before = session.puzzle;
  const origin = blockAt(before, cellAt(before, start));
  if (!origin) return undefined;
  const { id } = origin;
  const path: Move[] = [];
  const slidesOn = (board: Board): Move[] => sliding.legalMoves(board).filter((move) => move.id === id);
  let board = before;
  let slides = slidesOn(board);

  /** The longest free run towards `wanted` along one axis, in cells and fractions of one. */
  function pull(wanted: Point): Move {
    const [x, y] = (["x", "y"] as const).map((dir): Move => {
      const amounts = slides.filter((move) => move.dir === dir).map((move) => move.amount);
      const distance = wanted[dir] - blockOf(board, id)[dir];
      return { id, dir, amount: clamp(distance, Math.min(0, ...amounts), Math.max(0, ...amounts)) };
    });
    return Math.abs(x!.amount) >= Math.abs(y!.amount) ? x! : y!;
  }

  return {
    moveTo(point) {
      const wanted = { x: origin.x + point.x - start.x, y: origin.y + point.y - start.y };
      let run = pull(wanted);
      for (; Math.abs(run.amount) > 0.5; run = pull(wanted)) {
        const move = { ...run, amount: Math.round(run.amount) };
        extend(path, move);
        board = sliding.apply(board, move);
        slides = slidesOn(board);
      }
      const { x, y } = blockOf(board, id);
      const held = { id, x, y };
      held[run.dir] += run.amount;
      return { board, held, grip: { x: start.x + held.x - origin.x, y: start.y + held.y - origin.y } };
    },
    finish() {
      // A wobbly drag is not charged for its detours.
      const end = blockOf(board, id);
      const direct = slidesOn(before).find((move) =>
        sameCell({ ...origin, [move.dir]: origin[move.dir] + move.amount }, end),
      );
      if (!sameCell(end, origin)) session.play(...(direct ? [direct] : path));
    },
  };
}
