// Boards from picture files.

import { sliding, type NormalSlidingPuzzle } from "unblock-me-solver";
import { MAX_TEXT_BYTES, readBytes } from "./files.js";
import { pastLimit, refuse } from "./status.js";

/** Holds a PNG of the most pixels that are read, even with no compression. */
const MAX_PICTURE_BYTES = 256 * 2 ** 20;

/** How each kind of file starts, as Latin-1. Those that cannot be read are here so that the error can name them. */
const SIGNATURES = {
  PNG: /^\x89PNG/,
  JPEG: /^\xff\xd8\xff/,
  WebP: /^RIFF.{4}WEBP/s,
  GIF: /^GIF8[79]a/,
  HEIC: /^.{4}ftyp(?:hei|mif)/s,
  AVIF: /^.{4}ftypavi/s,
};

/** The kind of picture that a file holds, if any. Its name may say otherwise, and standard input has none. */
function pictureFormat(start: Buffer): string | undefined {
  const text = start.toString("latin1", 0, 12);
  return Object.entries(SIGNATURES).find(([, signature]) => signature.test(text))?.[0];
}

async function readScreenshot(bytes: Buffer, format: string): Promise<NormalSlidingPuzzle> {
  if (format !== "PNG" && format !== "JPEG")
    refuse(`${format} pictures cannot be read: save it as PNG or JPEG`);
  if (bytes.length > MAX_PICTURE_BYTES) pastLimit("the picture", MAX_PICTURE_BYTES);
  const { decode } = await import("./decoders.mjs");
  return sliding.fromImage(await decode(bytes, format));
}

/** A file's text. For a screenshot it is the board's, so that flags apply to it as to any other. */
export async function readTextOrScreenshot(file: string): Promise<string> {
  const bytes = await readBytes(file, (start) => (pictureFormat(start) ? MAX_PICTURE_BYTES : MAX_TEXT_BYTES));
  const format = pictureFormat(bytes);
  return format ? sliding.format(await readScreenshot(bytes, format)) : bytes.toString();
}
