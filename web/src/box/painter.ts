// Sets a box up, one colour after another.

import type { Color } from "unblock-me-solver";
import { plain, type Message } from "../state/messages";
import { same } from "../state/puzzle-kind";
import { CORNERS } from "./corners";
import type { Box, BoxSession } from "./kind";
import type { Spot } from "./marks";

/**
 * The tiles in reading order and then all the corners, so that most boxes are copied in with ten taps.
 * Three more go to the other corners, for a box whose corners differ.
 */
function after(spot: Spot): Spot {
  if (spot.part === "corners") return { part: "corner", index: 1 };
  if (spot.part === "corner") return { part: "corner", index: Math.min(spot.index + 1, 3) };
  return spot.index < 8 ? { part: "tile", index: spot.index + 1 } : { part: "corners" };
}

export const covers = (spot: Spot, part: "tile" | "corner", index: number): boolean =>
  spot.part === "corners" ? part === "corner" : spot.part === part && spot.index === index;

function painted({ grid, corners }: Box, spot: Spot, color: Color): Box {
  return {
    grid: grid.map((old, index) => (covers(spot, "tile", index) ? color : old)),
    corners: corners.map((old, index) => (covers(spot, "corner", index) ? color : old)),
  } as Box;
}

function adviceAt(spot: Spot): Message | undefined {
  if (spot.part === "tile") return undefined;
  return spot.part === "corners"
    ? plain("Now the corners", "One colour sets all four. If they differ, pick each in turn.")
    : plain(`${CORNERS[spot.index]!.name} corner`, "Pick its colour, or tap another corner.");
}

export function select(session: BoxSession, spot: Spot): void {
  session.amend({ marks: { ...session.state.marks, spot } }, adviceAt(spot));
}

export function paint(session: BoxSession, color: Color): void {
  const { marks } = session.state;
  const { spot } = marks;
  const next = after(spot);
  const news =
    spot.part === "corners"
      ? plain(`All four corners are ${color}`, "Solve, or if they differ, pick the top right one next.")
      : covers(spot, "corner", 3)
        ? plain("The corners are set", "Solve, or tap anything to change it.")
        : adviceAt(next);
  const box = painted(session.setup, spot, color);
  // Even a pick that changes no colour moves the mark, and Undo must take that back.
  if (same(box, session.setup) && !same(next, spot))
    session.commit({ marks: { ...marks, spot: next } }, news);
  else session.edit(box, { ...marks, spot: next }, news);
}

/** What the menu of realms sets: the marked corner, or else all four. */
export const cornerSpot = (spot: Spot): Spot => (spot.part === "corner" ? spot : { part: "corners" });

export function paintCorners(session: BoxSession, color: Color): void {
  const { marks } = session.state;
  session.edit(painted(session.setup, cornerSpot(marks.spot), color), marks);
}
