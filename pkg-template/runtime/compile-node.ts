// On a server start-up time counts for more than download size, and Buffer decodes ten times as fast as a cold loop.

import { base64 } from "generated/wasm-base64.js";

export function compile(): WebAssembly.Module {
  return new WebAssembly.Module(Buffer.from(base64, "base64"));
}
