// On a server start-up time counts for more than download size, and Buffer decodes ten times as fast as a cold loop.
// The toolkit's text is inside a function, which V8 only skims until it is called.

import { pieces } from "generated/drop-in/wasm-base64.js";
import { lazyPieces } from "generated/wasm-base64.js";

function compile(base64: string[]): WebAssembly.Module {
  const bytes = Buffer.allocUnsafe(base64.length * base64[0]!.length);
  const size = base64.reduce((written, piece) => written + bytes.write(piece, written, "base64"), 0);
  return new WebAssembly.Module(bytes.subarray(0, size));
}

let dropInModule: WebAssembly.Module | undefined;
let toolkitModule: WebAssembly.Module | undefined;

export const compileDropIn = () => (dropInModule ??= compile(pieces));
export const compileToolkit = () => (toolkitModule ??= compile(lazyPieces()));
