// What a drag does in Set up. A mouse, a finger and the keyboard all make the same gestures.

import type { Cell } from "unblock-me-solver";
import { plain } from "../state/messages";
import { applyDraft, chosenBlock, currentDraft } from "./editor";
import * as edits from "./edits";
import type { Draft } from "./edits";
import {
  blockAt,
  blockOf,
  cellAt,
  cellRect,
  cellsOf,
  fixtureAt,
  goalOf,
  pieceOf,
  sameCell,
  span,
  within,
  type Board,
  type Piece,
  type Point,
  type Rect,
} from "./geometry";
import type { BoardSession } from "./kind";
import type { Tool } from "./marks";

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

/** Given the cell under the pointer: the area concerned, and the draft if the edit is possible there. */
type Edit = (cell: Cell) => { area: Rect; draft?: Draft; chosen?: number };

const TARGET_STAYS = plain("The target stays", "Make another block the target first.");

/** Where `piece` is once the pointer has carried it from `start` to `cell`. */
const carried = (board: Board, piece: Piece, start: Cell, cell: Cell): Rect =>
  within(board, { ...piece, x: piece.x + cell.x - start.x, y: piece.y + cell.y - start.y });

/** A tap places the chosen block's goal. Dragging any block shows where that one must go. */
function goalEdit(draft: Draft, chosen: number, start: Cell): Edit {
  const { board } = draft;
  const grabbed = blockAt(board, start);
  let piece = { ...blockOf(board, chosen), x: start.x, y: start.y };
  return (cell) => {
    if (grabbed && !sameCell(cell, start)) piece = grabbed;
    const area = carried(board, piece, start, cell);
    const goal = { ...goalOf(board, piece.id), id: piece.id, x: area.x, y: area.y };
    return { area, draft: edits.setGoal(draft, goal), chosen: piece.id };
  };
}

/** The free cells that the pointer passes become a new block, or join the one that it started on. */
function shapeEdit(draft: Draft, start: Cell): Edit {
  const { board } = draft;
  const block = blockAt(board, start);
  const cells = block ? cellsOf(block) : [];
  const isFree = (cell: Cell): boolean => !blockAt(board, cell) && !fixtureAt(board, cell);
  const add = (cell: Cell): unknown =>
    isFree(cell) && !cells.some((other) => sameCell(other, cell)) && cells.push(cell);
  let last = start;
  return (cell) => {
    // A quick hand skips cells.
    for (add(last); !sameCell(last, cell); add(last)) {
      const [dx, dy] = [cell.x - last.x, cell.y - last.y];
      last =
        Math.abs(dx) > Math.abs(dy)
          ? { ...last, x: last.x + Math.sign(dx) }
          : { ...last, y: last.y + Math.sign(dy) };
    }
    const area = cellRect(cell);
    if (cells.length === 0) return { area };
    const piece = pieceOf(cells);
    return { area, draft: block ? edits.changeBlock(draft, block.id, piece) : edits.addBlock(draft, piece) };
  };
}

/** Takes one cell out of a block. */
function cut(draft: Draft, at: Cell): Draft | undefined {
  const block = blockAt(draft.board, at)!;
  const rest = cellsOf(block).filter((cell) => !sameCell(cell, at));
  return rest.length > 0
    ? edits.changeBlock(draft, block.id, pieceOf(rest))
    : edits.erase(draft, cellRect(at));
}

function chooseEdit(session: BoardSession, draft: Draft, tool: Tool, start: Cell): Edit {
  const { board } = draft;
  const block = blockAt(board, start);
  const fixture = fixtureAt(board, start);
  const edit =
    (areaAt: (cell: Cell) => Rect, apply: (area: Rect) => Draft | undefined): Edit =>
    (cell) => ({ area: areaAt(cell), draft: apply(areaAt(cell)) });
  const drawn = (cell: Cell): Rect => span(start, cell);

  if (tool === "erase") return edit(drawn, (area) => edits.erase(draft, area));
  if (tool === "goal") return goalEdit(draft, chosenBlock(session), start);
  if (tool === "shape") return shapeEdit(draft, start);
  if (tool === "target") return edit(cellRect, () => block && edits.setTarget(draft, block.id));
  if (block) {
    return edit(
      (cell) => carried(board, block, start, cell),
      (area) => edits.changeBlock(draft, block.id, area),
    );
  }
  if (fixture) return edit(cellRect, (area) => edits.moveFixture(draft, fixture, start, area));
  if (tool === "block") return edit(drawn, (area) => edits.addBlock(draft, area));
  return edit(drawn, (area) => edits.addFixtures(draft, `${tool}s`, area));
}

/** An edit keeps its last shape that fitted, so a finger that strays over a neighbour does no harm. */
export function editGesture(session: BoardSession, tool: Tool, point: Point): Gesture {
  const before = currentDraft(session);
  const start = cellAt(before.board, point);
  const grabbed = blockAt(before.board, start);
  const edit = chooseEdit(session, before, tool, start);
  let result: { draft: Draft; chosen?: number } = { draft: before };
  let isTap = true;
  return {
    moveTo(grip) {
      const cell = cellAt(before.board, grip);
      const { area, draft, chosen } = edit(cell);
      isTap &&= sameCell(cell, start);
      if (draft) result = { draft, chosen };
      else if (chosen !== result.chosen) result = { draft: before, chosen };
      return { board: result.draft.board, grip, warning: !draft || tool === "erase" ? area : undefined };
    },
    finish() {
      const cuts = tool === "shape" && isTap && grabbed;
      const removes = tool === "erase" || (cuts && cellsOf(grabbed).length === 1);
      const news = removes && grabbed?.id === before.board.target ? TARGET_STAYS : undefined;
      applyDraft(session, (cuts && cut(before, start)) || result.draft, news, result.chosen);
    },
  };
}
