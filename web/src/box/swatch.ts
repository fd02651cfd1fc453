import type { Color } from "unblock-me-solver";
import { h } from "../ui/dom";
import { icon, setIcon } from "../ui/icons";
import { COLORS } from "./colors";

/** A patch of a colour with its symbol, so that no colour has to be told by sight alone. */
export const swatch = (color: Color, ...children: (Node | string)[]): HTMLElement =>
  h("span", { class: "swatch", "data-color": color }, icon(COLORS[color].symbol), ...children);

export function recolor(element: HTMLElement, color: Color): void {
  element.dataset.color = color;
  setIcon(element, COLORS[color].symbol);
}
