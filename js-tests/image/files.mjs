// Pixels to PNG and JPEG files, and back through the command's own decoders.

import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import encodeJpeg, { init as initJpeg } from "@jsquash/jpeg/encode.js";
import encodePng, { init as initPng } from "@jsquash/png/encode.js";
import { decode } from "../../pkg/cli/decoders.mjs";

const wasm = (path) => new WebAssembly.Module(readFileSync(createRequire(import.meta.url).resolve(path)));
await initPng(wasm("@jsquash/png/codec/pkg/squoosh_png_bg.wasm"));
await initJpeg(wasm("@jsquash/jpeg/codec/enc/mozjpeg_enc.wasm"));

export const toPng = async (image) => Buffer.from(await encodePng(image));

/** With the tables and the halved colour resolution that most programs use. */
export async function toJpeg(image, quality, progressive = false) {
  const options = { quality, progressive, quant_table: 0, auto_subsample: false, chroma_subsample: 2 };
  return Buffer.from(await encodeJpeg(image, options));
}

export const pixelsOf = (bytes) => decode(bytes, bytes[0] === 0xff ? "JPEG" : "PNG");

export const throughJpeg = async (image, quality) => pixelsOf(await toJpeg(image, quality));
