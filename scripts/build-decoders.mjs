// The command bundles its picture decoders, so that the package has no dependencies.

import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "./shell.mjs";

const MODULES = {
  "png.wasm": "@jsquash/png/codec/pkg/squoosh_png_bg.wasm",
  "jpeg.wasm": "@jsquash/jpeg/codec/dec/mozjpeg_dec.wasm",
};
const LICENSES = [
  "@jsquash/png/LICENSE",
  "@jsquash/png/codec/LICENSE.codec.md",
  "@jsquash/jpeg/LICENSE",
  "@jsquash/jpeg/codec/LICENSE.codec.md",
  "image-meta/LICENSE",
];
/** The JPEG decoder's licence asks for this sentence. */
const CREDIT = "This software is based in part on the work of the Independent JPEG Group.";

/** @param {string} path */
const installed = (path) => join(root, "node_modules", path);

/** Writes what decoders.mjs needs beside it: its wasm modules, and their licences. */
export function copyDecoderFiles() {
  const folder = join(root, "pkg/cli");
  for (const [name, path] of Object.entries(MODULES)) copyFileSync(installed(path), join(folder, name));
  const licenses = LICENSES.map((path) => `==== ${path}\n\n${readFileSync(installed(path), "utf8")}`);
  writeFileSync(join(folder, "decoders.LICENSE.txt"), [CREDIT, ...licenses].join("\n\n"));
}
