import base64 from "generated/wasm-base64.js";
import { bytesOf } from "./utf8.js";

/** The wasm is inlined, so that no bundler or deployment can lose it. */
export function compile(): WebAssembly.Module {
  return new WebAssembly.Module(bytesOf(atob(base64)));
}
