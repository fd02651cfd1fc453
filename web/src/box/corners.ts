// The four corner buttons in play. They are no part of a solution, so the package does not know of them.

import type { NormalMoraJaiPuzzle } from "unblock-me-solver";
import { warning } from "../state/messages";
import type { BoxSession } from "./kind";
import type { BoxMarks } from "./marks";

/** In the package's order of corners. */
export const CORNERS = [
  { name: "Top left", tile: 0 },
  { name: "Top right", tile: 2 },
  { name: "Bottom left", tile: 6 },
  { name: "Bottom right", tile: 8 },
] as const;

export const matches = ({ grid, corners }: NormalMoraJaiPuzzle, corner: number): boolean =>
  grid[CORNERS[corner]!.tile] === corners[corner];

export const isOpen = ({ lit }: BoxMarks): boolean => lit.length === CORNERS.length;

/** Lights the corner if its tile matches, and otherwise resets the box, as the game does. */
export function pressCorner(session: BoxSession, corner: number): void {
  const { marks } = session.state;
  if (!matches(session.puzzle, corner)) {
    if (session.restart(warning("The box resets", "That corner did not match its tile."))) return;
    session.announce(
      warning("That corner does not match its tile", "After a press, this would reset the box."),
    );
  } else if (!marks.lit.includes(corner)) {
    session.commit({ marks: { ...marks, lit: [...marks.lit, corner] }, hint: session.state.hint });
  }
}
