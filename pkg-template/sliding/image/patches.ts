// Rectangular patches of one colour: what might be the red block, and what might be another board's blocks.

import type { Pixels } from "../../types.js";
import { distance, redness, type Color } from "./color.js";
import type { Rect } from "./picture.js";

/** A thinner patch has too few pixels to show a seam. */
const MIN_THICKNESS = 7;
/** Leaves room for round corners, and for a star or an arrow drawn on the block. */
const MIN_FILL = 0.6;
/** No one level suits both a dull red on pale wood and a bright red on mahogany. */
const REDNESS_LEVELS = [140, 95, 60, 30];
const SAME_WOOD = 30;

/** The first and the number of the lines that are at least half as full as a typical full one. */
function fullLines(counts: Int32Array): [first: number, count: number] {
  const full = counts.slice().sort()[Math.floor(0.85 * counts.length)]!;
  let [first, last] = [0, counts.length - 1];
  while (2 * counts[first]! < full) first++;
  while (2 * counts[last]! < full) last--;
  return [first, last + 1 - first];
}

/** The rectangle that these pixels fill, less any thin spur, if they fill one. */
function rectangleOf(pixels: Int32Array, stride: number): Rect | undefined {
  let [left, top, right, bottom] = [Infinity, Infinity, 0, 0];
  for (let index = 0; index < pixels.length; index++) {
    const x = pixels[index]! % stride;
    const y = (pixels[index]! - x) / stride;
    left = Math.min(left, x);
    right = Math.max(right, x);
    top = Math.min(top, y);
    bottom = Math.max(bottom, y);
  }
  const [columns, rows] = [new Int32Array(right + 1 - left), new Int32Array(bottom + 1 - top)];
  for (let index = 0; index < pixels.length; index++) {
    const x = pixels[index]! % stride;
    columns[x - left]!++;
    rows[(pixels[index]! - x) / stride - top]!++;
  }
  const [[x, width], [y, height]] = [fullLines(columns), fullLines(rows)];
  if (Math.min(width, height) < MIN_THICKNESS || pixels.length < MIN_FILL * width * height) return undefined;
  return { x: left + x, y: top + y, width, height };
}

/** The connected areas whose level is above `least`, where they are rectangles. */
function rectanglesAbove(levels: Uint8ClampedArray, stride: number, least: number): Rect[] {
  const open = levels.slice();
  const queue = new Int32Array(open.length);
  const found: Rect[] = [];
  let size = 0;
  const visit = (at: number): void => {
    if (open[at]! <= least) return;
    open[at] = 0;
    queue[size++] = at;
  };
  for (let start = 0; start < open.length; start++) {
    if (open[start]! <= least) continue;
    size = 0;
    visit(start);
    for (let next = 0; next < size; next++) {
      const at = queue[next]!;
      const x = at % stride;
      if (x > 0) visit(at - 1);
      if (x + 1 < stride) visit(at + 1);
      if (at >= stride) visit(at - stride);
      if (at + stride < open.length) visit(at + stride);
    }
    const rectangle = size > MIN_THICKNESS ** 2 && rectangleOf(queue.subarray(0, size), stride);
    if (rectangle) found.push(rectangle);
  }
  return found;
}

function levelsOf({ data }: Pixels, level: (...color: Color) => number): Uint8ClampedArray {
  const levels = new Uint8ClampedArray(data.length / 4);
  for (let at = 0; at < data.length; at += 4)
    levels[at >> 2] = level(data[at]!, data[at + 1]!, data[at + 2]!);
  return levels;
}

function isSamePlace(a: Rect, b: Rect): boolean {
  const shifts = [a.x - b.x, a.y - b.y, a.x + a.width - b.x - b.width, a.y + a.height - b.y - b.height];
  return shifts.every((shift) => Math.abs(shift) <= Math.max(1, 0.06 * a.height));
}

/** Red rectangles about twice as wide as high, reddest first. */
export function redPatches(overview: Pixels): Rect[] {
  const levels = levelsOf(overview, redness);
  const patches: Rect[] = [];
  for (const least of REDNESS_LEVELS) {
    const fresh = rectanglesAbove(levels, overview.width, least).filter(
      (patch) =>
        patch.width > 1.45 * patch.height &&
        patch.width < 3.2 * patch.height &&
        !patches.some((known) => isSamePlace(known, patch)),
    );
    patches.push(...fresh);
  }
  return patches;
}

/** Rectangles of about this colour with the proportions of a block, lying or upright. */
export function blockPatches(overview: Pixels, wood: Color): Rect[] {
  const levels = levelsOf(overview, (red, green, blue) => SAME_WOOD - distance(wood, [red, green, blue]));
  return rectanglesAbove(levels, overview.width, 0).filter(({ width, height }) => {
    const proportion = Math.max(width / height, height / width);
    return proportion > 1.8 && proportion < 3.8;
  });
}
