// The wasm is inlined, so that no bundler or deployment can lose it. scripts/inline-wasm.mjs explains the text.
// The builds for Node, workerd and the command swap this file for a compile-*.ts of their own.

import * as dropIn from "generated/drop-in/wasm-text.js";
import * as toolkit from "generated/wasm-text.js";

const LAST_LETTER = 124;

function decode(source: string, size: number, meanings: Uint8Array): Uint8Array<ArrayBuffer> {
  const bytes = new Uint8Array(size);
  for (let from = 0, to = 0; from < source.length; to++) {
    let code = source.charCodeAt(from++);
    if (code > LAST_LETTER) code = (code - LAST_LETTER) * 128 + source.charCodeAt(from++);
    bytes[to] = meanings[code]!;
  }
  return bytes;
}

const compile = (text: string, size: number, byteOfCode: number[]): WebAssembly.Module =>
  new WebAssembly.Module(decode(text, size, new Uint8Array(byteOfCode)));

let dropInModule: WebAssembly.Module | undefined;
let toolkitModule: WebAssembly.Module | undefined;

export const compileDropIn = () => (dropInModule ??= compile(dropIn.text, dropIn.size, dropIn.byteOfCode));
export const compileToolkit = () =>
  (toolkitModule ??= compile(toolkit.text, toolkit.size, toolkit.byteOfCode));
