import type { Color } from "unblock-me-solver";
import type { Box, BoxSession } from "./kind";

/** What the next colour goes to: a tile, a corner, or all four corners. */
export type Spot = { part: "tile" | "corner"; index: number } | { part: "corners" };

const FIRST_TILE: Spot = { part: "tile", index: 0 };

/** The tiles in reading order and then all the corners, so that most boxes are copied in with ten taps. */
function after(spot: Spot): Spot {
  if (spot.part === "tile")
    return spot.index < 8 ? { part: "tile", index: spot.index + 1 } : { part: "corners" };
  if (spot.part === "corner" && spot.index < 3) return { part: "corner", index: spot.index + 1 };
  return spot;
}

/** Sets a box up, one colour after another. */
export class Painter {
  spot: Spot = FIRST_TILE;
  private painted: Box;
  /** Where each box that was painted over had its selection, for undo to go back to. */
  private readonly spots = new WeakMap<Box, Spot>();

  constructor(private readonly session: BoxSession) {
    this.painted = session.setup;
    session.watch(() => {
      const { setup } = session;
      if (setup === this.painted) return;
      this.spot = this.spots.get(setup) ?? (setup.grid === this.painted.grid ? this.spot : FIRST_TILE);
      this.painted = setup;
    });
  }

  covers(part: "tile" | "corner", index: number): boolean {
    const { spot } = this;
    return spot.part === "corners" ? part === "corner" : spot.part === part && spot.index === index;
  }

  select(spot: Spot): void {
    this.spot = spot;
    this.session.announce(this.session.message);
  }

  paint(color: Color): void {
    const { setup } = this.session;
    const grid = setup.grid.map((old, index) => (this.covers("tile", index) ? color : old));
    const corners = setup.corners.map((old, index) => (this.covers("corner", index) ? color : old));
    const box = { grid, corners } as Box;
    this.spots.set(setup, this.spot);
    this.spots.set(box, (this.spot = after(this.spot)));
    this.session.setUp(box);
  }
}
