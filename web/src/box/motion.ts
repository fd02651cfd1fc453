import { moraJai } from "unblock-me-solver";
import { COLOR_NAMES } from "./colors";
import type { Box } from "./kind";

const CENTRE = 4;

/**
 * For each place, where its tile was before the press; `undefined` if the press recolours tiles instead.
 * The package knows the rules, so it is asked: the same press on a box of nine different colours shows where
 * each tile goes. Only the pressed tile and the centre, which blue copies, must keep their colours.
 */
export function origins(box: Box, pressed: number): number[] | undefined {
  const kept = new Set([box.grid[pressed], box.grid[CENTRE]]);
  const spare = COLOR_NAMES.filter((color) => !kept.has(color));
  const marked = box.grid.map((color, index) =>
    index === pressed || (index === CENTRE && kept.size === 2) ? color : spare.pop()!,
  );
  const from = moraJai.apply({ ...box, grid: marked }, pressed).grid.map((color) => marked.indexOf(color));
  const explained = moraJai
    .apply(box, pressed)
    .grid.every((color, index) => color === box.grid[from[index]!]);
  return explained && new Set(from).size === from.length ? from : undefined;
}
