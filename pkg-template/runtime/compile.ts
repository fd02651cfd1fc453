// The wasm is inlined, so that no bundler or deployment can lose it. scripts/inline-wasm.mjs explains the text.
// The builds for Node and workerd swap this file for compile-node.ts and compile-workerd.ts.

import { byteOfCode, size, text } from "generated/wasm-text.js";

const LAST_LETTER = 124;

function decode(source: string, meanings: Uint8Array): Uint8Array<ArrayBuffer> {
  const bytes = new Uint8Array(size);
  for (let from = 0, to = 0; from < source.length; to++) {
    let code = source.charCodeAt(from++);
    if (code > LAST_LETTER) code = (code - LAST_LETTER) * 128 + source.charCodeAt(from++);
    bytes[to] = meanings[code]!;
  }
  return bytes;
}

export function compile(): WebAssembly.Module {
  return new WebAssembly.Module(decode(text, new Uint8Array(byteOfCode)));
}
