import { counted, success, verdict, warning } from "../state/messages";
import type { BoxSession } from "./kind";

/** In the package's order of corners. */
export const CORNERS = [
  { name: "Top left", tile: 0 },
  { name: "Top right", tile: 2 },
  { name: "Bottom left", tile: 6 },
  { name: "Bottom right", tile: 8 },
] as const;

/** The four corner buttons in play. They are no part of a solution, so the package does not know of them. */
export class CornerLights {
  private readonly lit = new Set<number>();

  constructor(private readonly session: BoxSession) {
    let { attempt } = session;
    session.watch(() => {
      for (const corner of this.lit) {
        if (session.attempt !== attempt || !this.matches(corner)) this.lit.delete(corner);
      }
      attempt = session.attempt;
    });
  }

  get open(): boolean {
    return this.lit.size === CORNERS.length;
  }

  isLit(corner: number): boolean {
    return this.lit.has(corner);
  }

  matches(corner: number): boolean {
    const { grid, corners } = this.session.puzzle;
    return grid[CORNERS[corner]!.tile] === corners[corner];
  }

  press(corner: number): void {
    const { session } = this;
    if (!this.matches(corner)) {
      return session.reset(
        warning("The box resets", "That corner did not match its tile. Undo takes it back."),
      );
    }
    this.lit.add(corner);
    const { kind, game, optimum } = session;
    const opened = success(
      "The box is open",
      `${counted(kind, game.count)}. ${verdict(kind, game.count, optimum)}`,
    );
    session.announce(this.open ? opened : session.message);
  }
}
