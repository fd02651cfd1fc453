// No bundler meets the command, so its copy of the library reads the wasm from the file that workerd's entry has.
// That starts sooner than parsing and decoding a megabyte of text.

import { readFileSync } from "node:fs";

let toolkitModule: WebAssembly.Module | undefined;

export const compileToolkit = () =>
  (toolkitModule ??= new WebAssembly.Module(
    readFileSync(new URL("../workerd/toolkit.wasm", import.meta.url)),
  ));

/** The toolkit's module has the drop-in functions too. */
export const compileDropIn = compileToolkit;
