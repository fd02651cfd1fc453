import type { MoraJaiPuzzle } from "../../types.js";
import { apply } from "../rules.js";

/** The box as three rows of colour names and a `corners:` line, which `parse` reads back. */
export function format(puzzle: MoraJaiPuzzle): string {
  const { grid, corners } = apply(puzzle, []);
  const rows = [0, 3, 6].map((start) => grid.slice(start, start + 3).join(" "));
  const isUniform = corners.every((corner) => corner === corners[0]);
  return [...rows, `corners: ${isUniform ? corners[0] : corners.join(", ")}`].join("\n");
}
