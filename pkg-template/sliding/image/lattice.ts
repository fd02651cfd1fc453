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

type Size = [width: number, height: number];

/** Samples across the red block's height, when looking for edges. */
const DETAIL = 24;
/** How far from the red block a board can reach, in heights of that block. */
const REACH = 7;
/** Stronger edges count no more, so that white lettering does not outweigh seams. */
const FULL_EDGE = 120;
/** The share of a cell that can lie between two blocks. It is negative where a glow widens the red one. */
const [MIN_GAP, MAX_GAP] = [-0.06, 0.3];
const GAP_STEP = 0.004;
/** A shadow below each block makes the gap down about twice this. */
const USUAL_GAP = 0.07;
/** Cells that are not square are tried first if they fit this many times as well. */
const STRETCHED_FIT = 1.3;
/** Sizes of cell that differ by less than this share give the same reading. */
const SAME_SIZE = 0.012;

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

/** How well a size of cell fits, given that a block of `cells` cells covers `length` samples from `start`. */
function fitOf(profile: Float32Array, start: number, length: number, cells: number, size: number): number {
  const edgeAt = (place: number): number => {
    const index = Math.floor(place - 0.5);
    const share = place - 0.5 - index;
    return (profile[index] ?? 0) * (1 - share) + (profile[index + 1] ?? 0) * share;
  };
  let best = 0;
  for (let first = cells - SIDE; first <= 0; first++) {
    let fit = 0;
    for (let cell = first; cell < first + SIDE; cell++) {
      fit += edgeAt(start + cell * size) + edgeAt(start + length + (cell + 1 - cells) * size);
    }
    best = Math.max(best, fit);
  }
  return best;
}

/** The sizes of cell that fit better than their neighbours, best first, for a block of `cells` cells and this `length`. */
function likelySizes(length: number, cells: number, fit: (size: number) => number): number[] {
  const tried = [];
  for (let gap = MIN_GAP; gap <= MAX_GAP; gap += GAP_STEP) {
    const size = length / (cells - gap);
    tried.push({ size, fit: fit(size) });
  }
  return tried
    .filter(({ fit }, index, all) => [-1, 1].every((step) => fit >= (all[index + step]?.fit ?? 0)))
    .sort((a, b) => b.fit - a.fit)
    .map(({ size }) => size);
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
  const fitAcross = (size: number): number => fitOf(columns, margin, 2 * DETAIL, 2, size / unitX);
  const fitDown = (size: number): number => fitOf(rows, margin, DETAIL, 1, size / unitY);
  const across = likelySizes(red.width, 2, fitAcross)[0]!;
  const down = likelySizes(red.height, 1, fitDown)[0]!;
  const onBoth = likelySizes(red.width, 2, (size) => fitAcross(size) * fitDown(size));

  // A sparse board has too few edges to go by, and a frame or lines on the floor have more. So there are
  // several guesses: square cells, the best of each axis for a stretched picture, and the usual gap.
  const squares = [...onBoth.slice(0, 3), across, down, red.width / (2 - USUAL_GAP)]
    .filter((size) => size > 0.9 * red.height && size > 0.45 * red.width)
    .map((size): Size => [size, size]);
  const fit = ([x, y]: Size): number => fitAcross(x) * fitDown(y);
  const isStretched = !squares[0] || fit([across, down]) > STRETCHED_FIT * fit(squares[0]);
  const sizes = [...squares, [red.width / (2 - USUAL_GAP), red.height / (1 - 2 * USUAL_GAP)] as Size];
  sizes.splice(isStretched ? 0 : 1, 0, [across, down]);
  const isNear = (a: number, b: number): boolean => Math.abs(a / b - 1) < SAME_SIZE;
  return sizes
    .filter(([x, y], index) => !sizes.slice(0, index).some(([a, b]) => isNear(a, x) && isNear(b, y)))
    .map(([width, height]) => ({
      x: red.x + red.width / 2 - width,
      y: red.y + red.height / 2 - height / 2,
      width,
      height,
    }));
}
