import { h, setAttributes, setText, setVariables, svg } from "../ui/dom";
import { icon, setIcon, type IconName } from "../ui/icons";
import type { Piece } from "./geometry";
import { heartOf, outlineOf } from "./outline";

/** One thing on the board. CSS draws a rectangle, and any other shape gets an outline. */
export class PieceDrawing {
  readonly element: HTMLElement;
  private readonly name = h("span");
  private readonly face = h("div", { class: "face" }, this.name, icon("star"));
  private outline?: SVGElement;
  private drawnShape?: string;

  constructor(className: string) {
    this.element = h("div", { class: `piece ${className}` }, this.face);
    this.label("");
  }

  /** With no piece, it is hidden. */
  place(piece: Piece | undefined): this {
    const { element } = this;
    element.hidden = !piece;
    if (!piece) return this;
    setVariables(element, { x: piece.x, y: piece.y, w: piece.width, h: piece.height });
    if (piece.shape?.join() === this.drawnShape) return this;

    this.drawnShape = piece.shape?.join();
    this.outline?.remove();
    element.classList.toggle("shaped", piece.shape !== undefined);
    if (!piece.shape) return this;
    this.outline = svg(outlineOf(piece));
    setAttributes(this.outline, { class: "outline", viewBox: `0 0 ${piece.width} ${piece.height}` });
    element.prepend(this.outline);
    const heart = heartOf(piece);
    setVariables(element, { "heart-x": heart.x, "heart-y": heart.y });
    return this;
  }

  label(name: string, symbol?: IconName): this {
    setText(this.name, name);
    if (symbol) setIcon(this.face, symbol);
    this.face.dataset.symbol = symbol ?? "";
    return this;
  }

  flag(flags: Record<string, boolean>): this {
    for (const [name, on] of Object.entries(flags)) this.element.classList.toggle(name, on);
    return this;
  }
}
