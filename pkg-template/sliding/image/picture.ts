// Pixels, and views of them at a lower resolution.

import type { Pixels } from "../../types.js";
import type { Color } from "./color.js";

export type Rect = { x: number; y: number; width: number; height: number };

/** Enough to find a board that takes up a three-hundredth of the picture. */
const OVERVIEW_PIXELS = 800_000;

export function colorAt({ data, width }: Pixels, x: number, y: number): Color {
  const at = 4 * (y * width + x);
  return [data[at]!, data[at + 1]!, data[at + 2]!];
}

/** The source pixels under each of `count` samples. Past the source's edge, its last pixel repeats. */
function spans(start: number, length: number, count: number, limit: number): [Int32Array, Int32Array] {
  const [firsts, ends] = [new Int32Array(count), new Int32Array(count)];
  for (let index = 0; index < count; index++) {
    const first = Math.max(0, Math.min(limit - 1, Math.round(start + (length * index) / count)));
    firsts[index] = first;
    ends[index] = Math.max(first + 1, Math.min(limit, Math.round(start + (length * (index + 1)) / count)));
  }
  return [firsts, ends];
}

/** A pixel, as a little-endian word, over a white background. */
function onWhite(pixel: number): number {
  const alpha = pixel >>> 24;
  const level = (shift: number): number =>
    Math.round(255 - ((255 - ((pixel >> shift) & 255)) * alpha) / 255) << shift;
  return level(0) | level(8) | level(16);
}

/**
 * Adds a row of pixels to the sums of their columns. Red and blue share a word, which holds 257 rows:
 * a sample of a picture within the size limit covers far fewer.
 */
function addRow(input: DataView, first: number, redsAndBlues: Int32Array, greens: Int32Array): void {
  for (let x = 0; x < greens.length; x++) {
    let pixel = input.getInt32(4 * (first + x), true);
    if (pixel >> 24 !== -1) pixel = onWhite(pixel);
    redsAndBlues[x]! += pixel & 0xff00ff;
    greens[x]! += (pixel >> 8) & 255;
  }
}

/** `area` at a new size, on white. Every pixel counts towards a mean, so a hairline between blocks still shows. */
function resample(source: Pixels, area: Rect, width: number, height: number): Pixels {
  const [lefts, rights] = spans(area.x, area.width, width, source.width);
  const [tops, bottoms] = spans(area.y, area.height, height, source.height);
  const input = new DataView(source.data.buffer, source.data.byteOffset, source.data.byteLength);
  const data = new Uint8Array(4 * width * height);
  const first = lefts[0]!;
  const redsAndBlues = new Int32Array(rights[width - 1]! - first);
  const greens = new Int32Array(redsAndBlues.length);
  for (let y = 0, out = 0; y < height; y++) {
    redsAndBlues.fill(0);
    greens.fill(0);
    for (let row = tops[y]!; row < bottoms[y]!; row++)
      addRow(input, row * source.width + first, redsAndBlues, greens);
    const rows = bottoms[y]! - tops[y]!;
    for (let x = 0; x < width; x++, out += 4) {
      const left = lefts[x]! - first;
      const right = rights[x]! - first;
      let red = 0;
      let green = 0;
      let blue = 0;
      for (let column = left; column < right; column++) {
        red += redsAndBlues[column]! & 0xffff;
        green += greens[column]!;
        blue += redsAndBlues[column]! >>> 16;
      }
      const weight = 1 / (rows * (right - left));
      data[out] = red * weight + 0.5;
      data[out + 1] = green * weight + 0.5;
      data[out + 2] = blue * weight + 0.5;
      data[out + 3] = 255;
    }
  }
  return { width, height, data };
}

function shrunk(source: Pixels, factor: number): Pixels {
  const { width, height } = source;
  return resample(
    source,
    { x: 0, y: 0, width, height },
    Math.ceil(width / factor),
    Math.ceil(height / factor),
  );
}

/** A picture of any size. All places in it are in pixels of its overview. */
export class Picture {
  readonly overview: Pixels;
  /** The original, the overview, and as many halvings of that as have been needed. */
  private readonly levels: Pixels[];

  constructor(original: Pixels) {
    this.overview = shrunk(
      original,
      Math.ceil(Math.sqrt((original.width * original.height) / OVERVIEW_PIXELS)),
    );
    this.levels = [original, this.overview];
  }

  /** `area` at the given size, from the smallest level that has two pixels for each sample. */
  view(area: Rect, width: number, height: number): Pixels {
    const { levels, overview } = this;
    const level = Math.max(0, Math.floor(Math.log2(area.width / width)));
    while (levels.length <= level) levels.push(shrunk(levels[levels.length - 1]!, 2));
    const source = levels[level]!;
    const [across, down] = [source.width / overview.width, source.height / overview.height];
    const inSource = {
      x: area.x * across,
      y: area.y * down,
      width: area.width * across,
      height: area.height * down,
    };
    return resample(source, inSource, width, height);
  }
}
