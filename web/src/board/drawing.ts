import type { LabeledBlock, Move } from "unblock-me-solver";
import { h, setText, setVariables } from "../ui/dom";
import { icon, setIcon } from "../ui/icons";
import { cellRect, goalRect, type Rect } from "./geometry";
import type { Preview } from "./gestures";
import { blockOf, directionOf, type Board } from "./kind";
import { nameOf } from "./names";

type Scene = Omit<Preview, "grip"> & { cursor: Rect; suggestion?: Move; solved: boolean };

function place(element: HTMLElement, rect: Rect | undefined): void {
  element.hidden = !rect;
  if (rect) setVariables(element, { x: rect.x, y: rect.y, w: rect.width, h: rect.height });
}

/** The side of the board that the goal touches, where the frame has its opening. */
function exitSide(board: Board, goal: Rect): string {
  const across = goal.x + goal.width === board.width ? "right" : goal.x === 0 ? "left" : "";
  const down = goal.y + goal.height === board.height ? "bottom" : goal.y === 0 ? "top" : "";
  return goal.height > goal.width ? down || across : across || down;
}

/** Draws boards. A block keeps its element from one position to the next, so CSS can slide it. */
export class BoardDrawing {
  private readonly goal = h("div", { class: "piece goal" }, icon("flag"));
  private readonly destination = h("div", { class: "piece destination" });
  private readonly warning = h("div", { class: "piece warning" });
  private readonly cursor = h("div", { class: "piece cursor" });
  private readonly wallLayer = h("div");
  private readonly blockLayer = h("div");
  private readonly blocks = new Map<number, HTMLElement>();
  private drawnWalls = "";

  readonly field = h(
    "div",
    { class: "cells", "aria-hidden": true },
    this.wallLayer,
    this.goal,
    this.destination,
    this.blockLayer,
    this.warning,
    this.cursor,
  );
  readonly frame = h("div", { class: "board" }, this.field);

  draw(scene: Scene): void {
    const { board, suggestion } = scene;
    setVariables(this.frame, { columns: board.width, rows: board.height });
    this.frame.classList.toggle("solved", scene.solved);
    this.drawWalls(board);
    this.drawBlocks(scene);

    const goal = goalRect(board);
    place(this.goal, goal);
    this.goal.dataset.exit = exitSide(board, goal);
    place(this.warning, scene.warning);
    place(this.cursor, scene.cursor);

    const moved = (block: LabeledBlock, { dir, amount }: Move): Rect => ({
      ...block,
      [dir]: block[dir] + amount,
    });
    place(
      this.destination,
      suggestion && !scene.held ? moved(blockOf(board, suggestion.id), suggestion) : undefined,
    );
  }

  private drawWalls({ walls }: Board): void {
    const key = JSON.stringify(walls);
    if (key === this.drawnWalls) return;
    this.drawnWalls = key;
    this.wallLayer.replaceChildren();
    for (const wall of walls)
      place(this.wallLayer.appendChild(h("div", { class: "piece wall" })), cellRect(wall));
  }

  private drawBlocks({ board, held, suggestion }: Scene): void {
    const ids = new Set(board.blocks.map((block) => block.id));
    for (const [id, element] of this.blocks) {
      if (ids.has(id)) continue;
      element.remove();
      this.blocks.delete(id);
    }
    for (const block of board.blocks) {
      const element = this.blocks.get(block.id) ?? this.addBlock(block.id);
      const isTarget = block.id === board.target;
      const isSuggested = block.id === suggestion?.id;
      place(element, block.id === held?.id ? { ...block, ...held } : block);
      setText(element.firstElementChild!, nameOf(block));
      setIcon(element, isSuggested ? directionOf(suggestion) : "star");
      element.classList.toggle("target", isTarget);
      element.classList.toggle("suggested", isSuggested);
      element.classList.toggle("held", block.id === held?.id);
      element.classList.toggle("upright", block.height > block.width);
    }
  }

  private addBlock(id: number): HTMLElement {
    const element = h("div", { class: "piece block" }, h("span"), icon("star"));
    this.blocks.set(id, element);
    return this.blockLayer.appendChild(element);
  }
}
