import { tooLarge } from "../../runtime/input.js";

const MAX_MEGAPIXELS = 50;

export function checkPixelCount({ width, height }: { width: number; height: number }): void {
  if (width * height > MAX_MEGAPIXELS * 1e6) {
    tooLarge("image", `is ${width}×${height}, past the limit of ${MAX_MEGAPIXELS} megapixels`);
  }
}
