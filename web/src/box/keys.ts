// Where the arrow keys lead within the box.

import { clamp } from "../ui/dom";
import { CORNERS } from "./corners";
import { tileSpot, type Spot } from "./marks";

export const rowOf = (index: number): number => Math.floor(index / 3);

/** An arrow leads off a corner tile to its corner button, and from the button back to the tile. */
export function spotBeside(from: Spot & { index: number }, arrow: { x: number; y: number }): Spot {
  if (from.part === "corner") return tileSpot(CORNERS[from.index]!.tile);
  const index = clamp(rowOf(from.index) + arrow.y, 0, 2) * 3 + clamp((from.index % 3) + arrow.x, 0, 2);
  const corner = CORNERS.findIndex(({ tile }) => tile === index);
  return index === from.index && corner >= 0 ? { part: "corner", index: corner } : tileSpot(index);
}
