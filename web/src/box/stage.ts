// The box itself: nine tiles and four corner buttons.

import { bareButton } from "../ui/controls";
import { animate, ARROW_KEYS, clamp, h, isShortcut, setAttributes, setText, unseen } from "../ui/dom";
import { colorTyped } from "./colors";
import { CornerLights, CORNERS } from "./corner-lights";
import type { Box, BoxSession } from "./kind";
import { origins } from "./motion";
import type { Painter } from "./painter";
import { recolor, swatch } from "./swatch";

const MOTION_MS = 380;
const SHAKE = [0, -8, 7, -4, 0].map((x) => ({ translate: `${x}px` }));

const rowOf = (index: number): number => Math.floor(index / 3);

export function boxStage(session: BoxSession, painter: Painter): HTMLElement {
  const lights = new CornerLights(session);

  function pressTile(index: number): void {
    if (session.mode === "setup") return painter.select({ part: "tile", index });
    if (lights.open) return;
    session.play({ index, row: rowOf(index), col: index % 3, color: session.puzzle.grid[index]! });
  }

  function pressCorner(index: number): void {
    if (session.mode === "setup") return painter.select({ part: "corner", index });
    if (!lights.matches(index)) animate(box, SHAKE, MOTION_MS);
    lights.press(index);
  }

  const tiles = session.puzzle.grid.map((color, index) => {
    const name = h("span", { class: "name" });
    const face = swatch(color, name);
    const number = h("span", { class: "number" }, `${index + 1}`);
    const button = bareButton("tile", () => pressTile(index), unseen("Tile"), " ", number, " ", face);
    return { face, name, number, button };
  });
  const corners = session.puzzle.corners.map((color, index) => {
    const face = swatch(color);
    return { face, button: bareButton("corner", () => pressCorner(index), face) };
  });
  const box = h(
    "div",
    { class: "box", role: "group", "aria-label": "Mora Jai box" },
    h("div", { class: "tiles" }, ...tiles.map(({ button }) => button)),
    ...corners.map(({ button }) => button),
  );

  box.addEventListener("keydown", (event) => {
    if (isShortcut(event)) return;
    const focused = tiles.findIndex(({ button }) => button === event.target);
    const arrow = ARROW_KEYS[event.key];
    const color = colorTyped(event);
    if (arrow && focused >= 0) {
      const index = clamp(rowOf(focused) + arrow.y, 0, 2) * 3 + clamp((focused % 3) + arrow.x, 0, 2);
      tiles[index]!.button.focus();
    } else if (/^[1-9]$/.test(event.key)) {
      const index = Number(event.key) - 1;
      tiles[index]!.button.focus();
      pressTile(index);
    } else if (color && session.mode === "setup") {
      painter.paint(color);
      const { spot } = painter;
      if (spot.part !== "corners") (spot.part === "tile" ? tiles : corners)[spot.index]!.button.focus();
    } else {
      return;
    }
    event.preventDefault();
  });

  // The mark follows the focus, so that a typed colour goes where the player is.
  for (const [part, items] of [
    ["tile", tiles],
    ["corner", corners],
  ] as const) {
    items.forEach(({ button }, index) =>
      button.addEventListener("focus", () => session.mode === "setup" && painter.select({ part, index })),
    );
  }

  function animateChange(before: Box, after: Box): void {
    const step = session.game.lastStep;
    const moved = step && origins(step.backwards ? after : before, step.move.index);
    tiles.forEach(({ button, face }, index) => {
      const origin = moved ? (step.backwards ? moved.indexOf(index) : moved[index]!) : index;
      if (origin !== index) {
        const from = tiles[origin]!.button;
        const translate = `${from.offsetLeft - button.offsetLeft}px ${from.offsetTop - button.offsetTop}px`;
        animate(
          face,
          [
            { translate, zIndex: 1 },
            { translate: "0 0", zIndex: 1 },
          ],
          MOTION_MS,
        );
      } else if (before.grid[index] !== after.grid[index]) {
        animate(face, [{ scale: "0.1 0.9" }, { scale: "1" }], MOTION_MS);
      }
    });
  }

  let shown = session.puzzle;
  session.watch(() => {
    const { puzzle, suggestion } = session;
    const settingUp = session.mode === "setup";
    const solved = !settingUp && CORNERS.every((_, index) => lights.matches(index));
    tiles.forEach(({ button, face, name, number }, index) => {
      const color = puzzle.grid[index]!;
      recolor(face, color);
      setText(name, color);
      number.dataset.color = color;
      const marked = settingUp ? painter.covers("tile", index) : suggestion?.index === index;
      setAttributes(button, { "aria-current": marked });
    });
    corners.forEach(({ button, face }, index) => {
      const color = puzzle.corners[index]!;
      recolor(face, color);
      setAttributes(button, {
        "aria-label": `${CORNERS[index]!.name} corner, ${color}${lights.isLit(index) ? ", lit" : ""}`,
        "aria-current": settingUp ? painter.covers("corner", index) : solved && !lights.isLit(index),
      });
      button.classList.toggle("lit", lights.isLit(index));
    });
    box.classList.toggle("open", lights.open);
    box.dataset.mode = session.mode;
    if (puzzle !== shown) animateChange(shown, puzzle);
    shown = puzzle;
  });
  return box;
}
