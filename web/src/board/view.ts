import type { Move } from "unblock-me-solver";
import { h } from "../ui/dom";
import { icon, type IconName } from "../ui/icons";
import { guide, type PuzzleView } from "../ui/workspace";
import { blockOf, directionOf, type BoardSession } from "./kind";
import { nameOf } from "./names";
import { BoardStage } from "./stage";
import { boardTools } from "./tools";

const sample = (piece: string, symbol: IconName): HTMLElement =>
  h("span", { class: `swatch ${piece}` }, icon(symbol));

export function boardView(session: BoardSession): PuzzleView<Move> {
  const stage = new BoardStage(session);
  const pieces = [
    {
      picture: sample("block target", "star"),
      name: "Target",
      text: "The red block, which must reach the goal.",
    },
    {
      picture: sample("goal", "flag"),
      name: "Goal",
      text: "At the edge ahead of the target, unless you move it.",
    },
    {
      picture: sample("block", "block"),
      name: "Block",
      text: "Slides along its longer side. A square slides both ways.",
    },
    { picture: sample("wall", "wall"), name: "Wall", text: "A cell that nothing can enter." },
  ];
  return {
    stage: stage.element,
    tools: boardTools(session, stage),
    playHelp: "Drag a block to slide it. A straight slide of any length counts as one move.",
    guide: guide(
      "How the board works",
      pieces,
      "In set-up, drag a block or a wall to move it. With the keyboard on the board, the arrow keys move a cursor, " +
        "Space starts and ends a drag, Escape cancels it and Delete erases.",
    ),
    drawMove(move) {
      const { puzzle } = session;
      return h(
        "span",
        { class: `swatch block${move.id === puzzle.target ? " target" : ""}` },
        h("b", {}, nameOf(blockOf(puzzle, move.id))),
        h("span", {}, icon(directionOf(move)), `${Math.abs(move.amount)}`),
      );
    },
  };
}
