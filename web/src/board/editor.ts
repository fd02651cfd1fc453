// Between the edits and the session: where an edit starts from, and what is said once it is made.

import { listed, plain, sentences, undoable, type Message } from "../state/messages";
import { draftOf, type Draft } from "./edits";
import { cellsOf, goalOf, sameCell, type Board } from "./geometry";
import type { BoardSession } from "./kind";
import { nameOf } from "./names";

const MAX_NAMED = 6;

export const currentDraft = ({ setup, state }: BoardSession): Draft => draftOf(setup, state.marks.pinned);

/** The block that the goal tool works on. */
export function chosenBlock({ setup, state }: BoardSession): number {
  const { chosen } = state.marks;
  return setup.blocks.find(({ id }) => id === chosen)?.id ?? setup.target;
}

const several = (count: number, noun: string): string[] =>
  count <= 0 ? [] : [count === 1 ? `a ${noun}` : `${count} ${noun}s`];

/** Whatever `before` had and `after` lacks, by name. */
function removed(before: Board, after: Board): string[] {
  const ids = new Set(after.blocks.map(({ id }) => id));
  const gone = before.blocks.filter(({ id }) => !ids.has(id));
  const goalless = before.goals
    ? before.blocks.filter(({ id }) => goalOf(before, id) && !goalOf(after, id))
    : [];
  const cut = after.blocks.filter(({ id, ...piece }) => {
    const old = before.blocks.find((block) => block.id === id);
    return old && cellsOf(piece).length < cellsOf(old).length;
  });
  return [
    ...cut.map((block) => `a cell of ${nameOf(block)}`),
    ...(gone.length > MAX_NAMED ? several(gone.length, "block") : gone.map(nameOf)),
    ...several(before.walls.length - after.walls.length, "wall"),
    ...several((before.doors?.length ?? 0) - (after.doors?.length ?? 0), "door"),
    ...(goalless.length > 1
      ? several(goalless.length, "goal")
      : goalless.map((block) => `${nameOf(block)}’s goal`)),
  ];
}

function sideEffects(before: Draft, { board, pinned }: Draft): Message | undefined {
  const lost = removed(before.board, board);
  const wasAskedFor = pinned && (!before.pinned || !sameCell(pinned, before.pinned));
  const goalNews =
    pinned &&
    !wasAskedFor &&
    !sameCell(before.board.goal, board.goal) &&
    (sameCell(pinned, board.goal) ? "It is back where you put it." : "It does not fit where you put it.");
  if (lost.length > 0) {
    return undoable(plain(`Removed ${listed(lost)}`, sentences(goalNews && "The goal moved.", goalNews)));
  }
  return goalNews ? undoable(plain("The goal moved", goalNews)) : undefined;
}

/** Makes `draft` the set-up, and says what went or moved on the way. */
export function applyDraft(
  session: BoardSession,
  draft: Draft,
  news?: Message,
  chosen = session.state.marks.chosen,
): void {
  const marks = { ...session.state.marks, pinned: draft.pinned, chosen };
  session.edit(draft.board, marks, sideEffects(currentDraft(session), draft) ?? news);
}
