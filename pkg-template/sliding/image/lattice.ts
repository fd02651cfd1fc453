// From the red block to the lattice of cells around it.
//
// Every block leaves the same margin in its cells. So all left edges lie a whole number of cells from the red
// block's left edge, and likewise on the other sides. The right size of cell puts the most edges on those lines.

import type { Pixels } from "../../types.js";
import type { Picture, Rect } from "./picture.js";

/** The board's side, in cells. */
export const SIDE = 6;

/** The cell under the red block's left half. It is cell (0, 0), and the others repeat it. */
export type Lattice = Rect;

/** Samples across the red block's height, when looking for edges. */
const DETAIL = 24;
/** How far from the red block a board can reach, in heights of that block. */
const REACH = 7;
/** Stronger edges count no more, so that white lettering does not outweigh seams. */
const FULL_EDGE = 120;
/** The share of a cell that can lie between two blocks. It is negative where a glow widens the red one. */
const [MIN_GAP, MAX_GAP] = [-0.06, 0.3];
const GAP_STEP = 0.004;
/** Cells further from square than this are those of a stretched picture. */
const SQUARE = 0.015;

/** For each line across `axis`, how much the colour changes there, summed over the lines `from` to `to`. */
function edgeProfile(
  { data, width, height }: Pixels,
  axis: "x" | "y",
  from: number,
  to: number,
): Float32Array {
  const [length, step, across] = axis === "x" ? [width, 4, 4 * width] : [height, 4 * width, 4];
  const profile = new Float32Array(length);
  for (let line = from; line < to; line++) {
    for (let index = 1; index < length - 1; index++) {
      const before = line * across + (index - 1) * step;
      const after = before + 2 * step;
      const change =
        Math.abs(data[after]! - data[before]!) +
        Math.abs(data[after + 1]! - data[before + 1]!) +
        Math.abs(data[after + 2]! - data[before + 2]!);
      // Squared, so that a few seams outweigh much grain.
      profile[index]! += Math.min(change, FULL_EDGE) ** 2;
    }
  }
  return profile;
}

/** The likeliest size of a cell, given that a block of `cells` cells covers `length` samples from `start`. */
function cellSize(profile: Float32Array, start: number, length: number, cells: number): number {
  const edgeAt = (place: number): number => {
    const index = Math.floor(place - 0.5);
    const share = place - 0.5 - index;
    return (profile[index] ?? 0) * (1 - share) + (profile[index + 1] ?? 0) * share;
  };
  let best = { size: length / cells, score: 0 };
  for (let gap = MIN_GAP; gap <= MAX_GAP; gap += GAP_STEP) {
    const size = length / (cells - gap);
    for (let first = cells - SIDE; first <= 0; first++) {
      let score = 0;
      for (let cell = first; cell < first + SIDE; cell++) {
        score += edgeAt(start + cell * size) + edgeAt(start + length + (cell + 1 - cells) * size);
      }
      if (score > best.score) best = { size, score };
    }
  }
  return best.size;
}

/** The lattices on which `red` may lie, likeliest first. */
export function latticesAround(picture: Picture, red: Rect): Lattice[] {
  const [unitX, unitY] = [red.width / (2 * DETAIL), red.height / DETAIL];
  const margin = REACH * DETAIL;
  const [width, height] = [2 * margin + 2 * DETAIL, 2 * margin + DETAIL];
  const area = {
    x: red.x - margin * unitX,
    y: red.y - margin * unitY,
    width: width * unitX,
    height: height * unitY,
  };
  const view = picture.view(area, width, height);
  const near = 3 * DETAIL;
  const columns = edgeProfile(view, "x", margin - near, height - margin + near);
  const rows = edgeProfile(view, "y", margin - near, width - margin + near);
  const across = unitX * cellSize(columns, margin, 2 * DETAIL, 2);
  const down = unitY * cellSize(rows, margin, DETAIL, 1);

  const centred = (width: number, height: number): Lattice => ({
    x: red.x + red.width / 2 - width,
    y: red.y + red.height / 2 - height / 2,
    width,
    height,
  });
  if (Math.abs(across / down - 1) < SQUARE) return [centred(across, down)];
  // Either the picture is stretched, or one axis has too few edges to go by.
  const squares = [across, down].filter((size) => size > 0.9 * red.height && size > 0.45 * red.width);
  return [centred(across, down), ...squares.map((size) => centred(size, size))];
}
