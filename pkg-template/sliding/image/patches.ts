// Rectangular patches of one colour: what might be the red block, and what might be another board's blocks.

import type { Pixels } from "../../types.js";
import { redness, type Color } from "./color.js";
import type { Rect } from "./picture.js";

/** Pixels side by side in row `y`, from `left` up to `right`. */
type Run = { y: number; left: number; right: number };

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

/** The rectangle that these runs fill, less any thin spur, if they fill one. */
function rectangleOf(runs: Run[]): Rect | undefined {
  let [left, top, right, bottom, pixels] = [Infinity, Infinity, 0, 0, 0];
  for (const run of runs) {
    left = Math.min(left, run.left);
    right = Math.max(right, run.right);
    top = Math.min(top, run.y);
    bottom = Math.max(bottom, run.y + 1);
    pixels += run.right - run.left;
  }
  const [columns, rows] = [new Int32Array(right - left), new Int32Array(bottom - top)];
  for (const run of runs) {
    rows[run.y - top]! += run.right - run.left;
    for (let x = run.left; x < run.right; x++) columns[x - left]!++;
  }
  const [[x, width], [y, height]] = [fullLines(columns), fullLines(rows)];
  if (Math.min(width, height) < MIN_THICKNESS || pixels < MIN_FILL * width * height) return undefined;
  return { x: left + x, y: top + y, width, height };
}

function nextAbove(levels: Uint8ClampedArray, least: number, from: number): number {
  let at = from;
  while (at < levels.length && levels[at]! <= least) at++;
  return at;
}

/** The connected areas whose level is above `least`, where they are rectangles. */
function rectanglesAbove(levels: Uint8ClampedArray, stride: number, least: number): Rect[] {
  const open = levels.slice();
  const found: Rect[] = [];

  /** Takes the longest open run through a pixel. */
  function take(at: number): Run {
    const y = Math.floor(at / stride);
    const row = y * stride;
    let [left, right] = [at - row, at - row + 1];
    while (left > 0 && open[row + left - 1]! > least) left--;
    while (right < stride && open[row + right]! > least) right++;
    open.fill(0, row + left, row + right);
    return { y, left, right };
  }

  function areaAround(start: number): Run[] {
    const runs = [take(start)];
    for (const { y, left, right } of runs) {
      for (let row = (y - 1) * stride; row <= (y + 1) * stride; row += 2 * stride) {
        if (row < 0 || row >= open.length) continue;
        for (let at = row + left; at < row + right; at++) if (open[at]! > least) runs.push(take(at));
      }
    }
    return runs;
  }

  for (let start = 0; (start = nextAbove(open, least, start)) < open.length;) {
    const runs = areaAround(start);
    const rectangle = runs.length >= MIN_THICKNESS && rectangleOf(runs);
    if (rectangle) found.push(rectangle);
  }
  return found;
}

// These two loops are apart, and take no `Color`, so that each compiles to plain arithmetic.

function rednessLevels({ data }: Pixels): Uint8ClampedArray {
  const levels = new Uint8ClampedArray(data.length / 4);
  for (let at = 0; at < data.length; at += 4)
    levels[at >> 2] = redness(data[at]!, data[at + 1]!, data[at + 2]!);
  return levels;
}

/** 1 where a pixel's `distance` from the colour is below `SAME_WOOD`, and elsewhere 0. */
function likenessLevels({ data }: Pixels, [red, green, blue]: Color): Uint8ClampedArray {
  const levels = new Uint8ClampedArray(data.length / 4);
  for (let at = 0; at < data.length; at += 4) {
    const r = data[at]! - red;
    const g = data[at + 1]! - green;
    const b = data[at + 2]! - blue;
    if (r * r + g * g + b * b < 3 * SAME_WOOD * SAME_WOOD) levels[at >> 2] = 1;
  }
  return levels;
}

function isSamePlace(a: Rect, b: Rect): boolean {
  const shifts = [a.x - b.x, a.y - b.y, a.x + a.width - b.x - b.width, a.y + a.height - b.y - b.height];
  return shifts.every((shift) => Math.abs(shift) <= Math.max(1, 0.06 * a.height));
}

/** Red rectangles about twice as wide as high, reddest first. */
export function redPatches(overview: Pixels): Rect[] {
  const levels = rednessLevels(overview);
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
  const levels = likenessLevels(overview, wood);
  return rectanglesAbove(levels, overview.width, 0).filter(({ width, height }) => {
    const proportion = Math.max(width / height, height / width);
    return proportion > 1.8 && proportion < 3.8;
  });
}
