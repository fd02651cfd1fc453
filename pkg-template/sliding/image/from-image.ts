import { SolverError } from "../../error.js";
import { fault, fields, number, refuse } from "../../runtime/input.js";
import type { NormalSlidingPuzzle, Pixels } from "../../types.js";
import { apply } from "../rules.js";
import { SIDE } from "./lattice.js";
import { checkPixelCount } from "./limit.js";
import { Picture } from "./picture.js";
import { readPicture } from "./read.js";

const LABELS = "ABCDEFGHIJKLMNOPQR";

function readSide(value: unknown, place: string): number {
  const side = number(value, place);
  return Number.isInteger(side) && side > 0 ? side : refuse(place, "a whole number above 0", side, "range");
}

function readPixels(image: unknown): Pixels {
  const given = fields(image, "image");
  const [width, height] = [readSide(given.width, "image.width"), readSide(given.height, "image.height")];
  checkPixelCount({ width, height });
  const { data } = given;
  // By its tag, since an array from another frame or test sandbox is no `instanceof` this one's.
  if (!ArrayBuffer.isView(data) || !Object.prototype.toString.call(data).includes("Uint8")) {
    refuse("image.data", "a Uint8Array or a Uint8ClampedArray", data);
  }
  const bytes = 4 * width * height;
  if (data.byteLength !== bytes) {
    fault(
      "count",
      "image.data",
      `has ${data.byteLength} bytes, but ${width}×${height} RGBA pixels take ${bytes}`,
    );
  }
  return { width, height, data: new Uint8Array(data.buffer, data.byteOffset, bytes) };
}

/**
 * Reads the 6×6 board in a screenshot, given as RGBA pixels such as a canvas's `ImageData`.
 * The red block is the target, labelled A; the others are B, C and so on in reading order.
 *
 * @throws A `SolverError`: `INVALID_INPUT` with the cause if the picture shows no board, or one that is in any
 * doubt; `LIMIT_EXCEEDED` past 50 megapixels.
 */
export function fromImage(image: Pixels): NormalSlidingPuzzle {
  const reading = readPicture(new Picture(readPixels(image)));
  if ("reason" in reading) {
    throw new SolverError("INVALID_INPUT", reading.message, { reason: reading.reason, path: ["image"] });
  }
  const blocks = reading.blocks.map((block, index) => ({ id: index + 1, ...block, label: LABELS[index] }));
  return apply({ blocks, width: SIDE, height: SIDE }, []);
}
