// Writes the wasm as JavaScript, for pkg-template/runtime/compile*.ts to read back: as base64, and as ASCII text.
//
// Base64 spells a byte in three ways, by its offset, which hides repeats from gzip and costs two fifths more
// after it. In the text a byte has one spelling: a letter if it is common, else an escape and a letter.
// The text then compresses as well as the wasm itself does.

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { wasmIn } from "./build-wasm.mjs";
import { root } from "./shell.mjs";

/** The last two printable characters. Each shifts the letter after it by another 128. */
const ESCAPES = ["}", "~"];
/** The other printable ones, less those that are special in a string, a template or a <script>. */
const LETTERS = Array.from({ length: 92 }, (_, index) => String.fromCharCode(33 + index)).filter(
  (letter) => !"\"$'<\\`".includes(letter),
);
const SPELLINGS = ["", ...ESCAPES].flatMap((escape, shifts) =>
  LETTERS.map((letter) => ({ text: escape + letter, code: shifts * 128 + letter.charCodeAt(0) })),
);

/**
 * The `text` of `wasm`, and the byte that each code in it stands for.
 * @param {Uint8Array} wasm
 */
function spell(wasm) {
  const counts = new Map();
  for (const byte of wasm) counts.set(byte, (counts.get(byte) ?? 0) + 1);
  const commonestFirst = [...counts.keys()].sort((a, b) => counts.get(b) - counts.get(a));

  const byteOfCode = new Uint8Array(3 * 128);
  const textOfByte = new Map();
  SPELLINGS.slice(0, counts.size).forEach(({ text, code }, rank) => {
    byteOfCode[code] = commonestFirst[rank];
    textOfByte.set(commonestFirst[rank], text);
  });
  return { byteOfCode: [...byteOfCode], text: Array.from(wasm, (byte) => textOfByte.get(byte)).join("") };
}

/** V8 reads short strings nearly twice as fast as one long one, for which it keeps enlarging a buffer. */
const BASE64_PIECE = /.{1,16384}/g;

/** @param {string} folder The module's, in build/. */
export function writeInlined(folder) {
  /** @type {(name: string, exports: [name: string, type: string, code: string][]) => void} */
  const write = (name, exports) => {
    const path = join(root, folder, name);
    writeFileSync(`${path}.js`, exports.map(([key, , code]) => `export const ${key} = ${code};\n`).join(""));
    writeFileSync(`${path}.d.ts`, exports.map(([key, type]) => `export const ${key}: ${type};\n`).join(""));
  };
  const wasm = readFileSync(join(root, wasmIn(folder)));
  const pieces = JSON.stringify(wasm.toString("base64").match(BASE64_PIECE));
  write("wasm-base64", [
    ["pieces", "string[]", pieces],
    ["lazyPieces", "() => string[]", `function () { return ${pieces}; }`],
  ]);
  const { text, byteOfCode } = spell(wasm);
  write("wasm-text", [
    ["size", "number", `${wasm.length}`],
    ["byteOfCode", "number[]", JSON.stringify(byteOfCode)],
    ["text", "string", JSON.stringify(text)],
  ]);
}
