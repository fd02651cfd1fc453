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

/** `area` at a new size, on white. Every pixel counts towards a mean, so a hairline between blocks still shows. */
function resample(source: Pixels, area: Rect, width: number, height: number): Pixels {
  const [lefts, rights] = spans(area.x, area.width, width, source.width);
  const [tops, bottoms] = spans(area.y, area.height, height, source.height);
  const { data: input, width: stride } = source;
  const data = new Uint8Array(4 * width * height);
  for (let y = 0, out = 0; y < height; y++) {
    const top = tops[y]!;
    const bottom = bottoms[y]!;
    for (let x = 0; x < width; x++, out += 4) {
      const left = lefts[x]!;
      const right = rights[x]!;
      let red = 0;
      let green = 0;
      let blue = 0;
      let cover = 0;
      for (let row = top; row < bottom; row++) {
        for (let at = 4 * (row * stride + left), end = 4 * (row * stride + right); at < end; at += 4) {
          const alpha = input[at + 3]!;
          red += input[at]! * alpha;
          green += input[at + 1]! * alpha;
          blue += input[at + 2]! * alpha;
          cover += alpha;
        }
      }
      const weight = 1 / (255 * (right - left) * (bottom - top));
      const white = 255.5 - 255 * cover * weight;
      data[out] = red * weight + white;
      data[out + 1] = green * weight + white;
      data[out + 2] = blue * weight + white;
      data[out + 3] = 255;
    }
  }
  return { width, height, data };
}

/** A picture of any size. All places in it are in pixels of its overview. */
export class Picture {
  readonly overview: Pixels;
  private readonly original: Pixels;

  constructor(original: Pixels) {
    const { width, height } = original;
    const factor = Math.ceil(Math.sqrt((width * height) / OVERVIEW_PIXELS));
    const whole = { x: 0, y: 0, width, height };
    this.original = original;
    this.overview = resample(original, whole, Math.ceil(width / factor), Math.ceil(height / factor));
  }

  /** `area` at the given size, from the overview if that has the detail. */
  view(area: Rect, width: number, height: number): Pixels {
    const { original, overview } = this;
    if (area.width >= 2 * width) return resample(overview, area, width, height);
    const [across, down] = [original.width / overview.width, original.height / overview.height];
    const inOriginal = {
      x: area.x * across,
      y: area.y * down,
      width: area.width * across,
      height: area.height * down,
    };
    return resample(original, inOriginal, width, height);
  }
}
