import type { Color } from "unblock-me-solver";
import { bareButton } from "../ui/controls";
import { capitalized, h, setText } from "../ui/dom";
import { COLOR_NAMES, COLORS, colorTyped } from "./colors";
import { CORNERS } from "./corner-lights";
import type { BoxSession } from "./kind";
import type { Painter, Spot } from "./painter";
import { swatch } from "./swatch";

function spotName(spot: Spot): string {
  if (spot.part === "corners") return "All corners";
  return spot.part === "tile" ? `Tile ${spot.index + 1}` : CORNERS[spot.index]!.name;
}

function cornersMenu(session: BoxSession): HTMLElement {
  const options = COLOR_NAMES.map((color) =>
    h("option", { value: color }, [capitalized(color), COLORS[color].realm].filter(Boolean).join(" · ")),
  );
  const mixed = h("option", { value: "", disabled: true, hidden: true }, "Mixed");
  const menu = h("select", { "aria-label": "Corners, all four" }, mixed, ...options);
  menu.addEventListener("change", () => {
    const color = menu.value as Color;
    session.setUp({ ...session.setup, corners: [color, color, color, color] });
  });
  session.watch(() => {
    const { corners } = session.setup;
    menu.value = new Set(corners).size === 1 ? corners[0] : "";
  });
  return h("label", { class: "corners-menu" }, "Corners", menu);
}

/** The palette, and the menu that sets all four corners. */
export function boxTools(session: BoxSession, painter: Painter): HTMLElement {
  const colors = COLOR_NAMES.map((color) => {
    const name = h("span", {}, capitalized(color));
    const key = h("kbd", { class: "roomy", "aria-hidden": true }, COLORS[color].key.toUpperCase());
    return bareButton("color", () => painter.paint(color), swatch(color, name, key));
  });
  const selected = h("strong", { "aria-live": "polite" });
  session.watch(() => setText(selected, spotName(painter.spot)));
  const palette = h("div", { class: "palette", role: "group", "aria-label": "Colours" }, ...colors);
  palette.addEventListener("keydown", (event) => {
    const color = colorTyped(event);
    if (color) painter.paint(color);
  });
  return h(
    "div",
    { class: "tools" },
    h("div", { class: "tools-row" }, selected, cornersMenu(session)),
    palette,
    h(
      "p",
      { class: "note roomy" },
      "Each colour goes to the marked tile, and the mark moves on. Click any tile or corner to mark it instead.",
    ),
  );
}
