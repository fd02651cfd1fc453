import type { Color } from "unblock-me-solver";
import { bareButton } from "../ui/controls";
import { capitalized, h, setText } from "../ui/dom";
import { COLOR_NAMES, COLORS, colorTyped } from "./colors";
import { CORNERS } from "./corners";
import type { BoxSession } from "./kind";
import type { Spot } from "./marks";
import { tileNumbers } from "./numbering";
import { cornerSpot, covers, paint, paintCorners, select } from "./painter";
import { swatch } from "./swatch";

function spotName(session: BoxSession, spot: Spot): string {
  if (spot.part === "corners") return "All corners";
  return spot.part === "tile"
    ? `Tile ${tileNumbers(session.settings)[spot.index]}`
    : CORNERS[spot.index]!.name;
}

function cornersMenu(session: BoxSession): HTMLElement {
  const options = COLOR_NAMES.map((color) =>
    h("option", { value: color }, [capitalized(color), COLORS[color].realm].filter(Boolean).join(" · ")),
  );
  const mixed = h("option", { value: "", disabled: true, hidden: true }, "Mixed");
  const menu = h("select", {}, mixed, ...options);
  menu.addEventListener("change", () => paintCorners(session, menu.value as Color));
  const label = h("span", {}, "Corners");
  const all = bareButton("link", () => select(session, { part: "corners" }), "All four");
  session.watch(() => {
    const spot = cornerSpot(session.state.marks.spot);
    const colors = session.setup.corners.filter((_, index) => covers(spot, "corner", index));
    menu.value = new Set(colors).size === 1 ? colors[0]! : "";
    label.hidden = session.state.marks.spot.part !== "tile";
    all.hidden = spot.part !== "corner";
    menu.setAttribute("aria-label", all.hidden ? "Corners, all four" : `${spotName(session, spot)} corner`);
  });
  return h("div", { class: "menu-field corners-menu" }, label, all, menu);
}

/** The palette, and the menu that sets corners by their realm. */
export function boxTools(session: BoxSession): HTMLElement {
  const colors = COLOR_NAMES.map((color) => {
    const name = h("span", {}, capitalized(color));
    const key = h("kbd", { class: "roomy", "aria-hidden": true }, COLORS[color].key.toUpperCase());
    return bareButton("color", () => paint(session, color), swatch(color, name, key));
  });
  const selected = h("strong", { "aria-live": "polite" });
  session.watch(() => setText(selected, spotName(session, session.state.marks.spot)));
  const palette = h("div", { class: "palette", role: "group", "aria-label": "Colours" }, ...colors);
  palette.addEventListener("keydown", (event) => {
    const color = colorTyped(event);
    if (color) paint(session, color);
  });
  return h(
    "div",
    { class: "tools" },
    h("div", { class: "tools-row" }, selected, cornersMenu(session)),
    palette,
    h(
      "p",
      { class: "note spacious" },
      "Each colour goes to the marked tile, and the mark moves on. Click any tile or corner to mark it instead.",
    ),
  );
}
