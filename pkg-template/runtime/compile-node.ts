// On a server start-up time counts for more than download size, and Buffer decodes ten times as fast as a cold loop.

import { base64 as dropIn } from "generated/drop-in/wasm-base64.js";
import { base64 as toolkit } from "generated/wasm-base64.js";

const compile = (base64: string): WebAssembly.Module => new WebAssembly.Module(Buffer.from(base64, "base64"));

let dropInModule: WebAssembly.Module | undefined;
let toolkitModule: WebAssembly.Module | undefined;

export const compileDropIn = () => (dropInModule ??= compile(dropIn));
export const compileToolkit = () => (toolkitModule ??= compile(toolkit));
