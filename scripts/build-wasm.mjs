// Rust → build/: the optimised wasm, its base64, and the generated glue reshaped as a factory.

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fail, root, step } from "./shell.mjs";
import { ensureWasmTools } from "./toolchain.mjs";

const WASM = "build/wasm/bindings_bg.wasm";
const FEATURES = ["bulk-memory", "nontrapping-float-to-int", "sign-ext", "reference-types", "multivalue"];

/**
 * wasm-bindgen's glue is a module with one instance, whose memory could never be given back.
 * As a function of a compiled module it can make many.
 * @param {string} glue
 */
function asFactory(glue) {
  const loader = /^const wasmPath = .*\nconst wasmBytes = .*\nconst wasmModule = .*\n/m;
  if (!loader.test(glue))
    fail("wasm-bindgen's glue no longer loads its wasm as scripts/build-wasm.mjs expects.");
  return `export function instantiate(wasmModule, TextDecoder, TextEncoder) {
const bindings = {};
${glue.replace(loader, "").replace(/^exports\./gm, "bindings.")}
bindings.memory = wasm.memory;
return bindings;
}
`;
}

const GLUE_TYPES = `export type Bindings = typeof import("./wasm/bindings.js") & { memory: WebAssembly.Memory };
export function instantiate(module: WebAssembly.Module, decoder: unknown, encoder: unknown): Bindings;
`;

/** @param {boolean} keepNames Whether to keep function names, for a profiler. */
export function buildWasm(keepNames) {
  ensureWasmTools();
  const output = ["--no-pack", "--out-dir", "build/wasm", "--out-name", "bindings"];
  step("wasm-pack", [
    "--log-level",
    "error",
    "build",
    "--mode",
    "no-install",
    "--target",
    "nodejs",
    ...output,
  ]);
  const features = FEATURES.map((feature) => `--enable-${feature}`);
  step("wasm-opt", [
    WASM,
    "-o",
    WASM,
    "-O2",
    keepNames ? "--debuginfo" : "--strip-debug",
    "--strip-producers",
    ...features,
  ]);

  /** @type {(name: string, text: string) => void} */
  const write = (name, text) => writeFileSync(join(root, "build", name), text);
  write("glue.js", asFactory(readFileSync(join(root, "build/wasm/bindings.js"), "utf8")));
  write("glue.d.ts", GLUE_TYPES);
  write("wasm-base64.js", `export default "${readFileSync(join(root, WASM), "base64")}";\n`);
  write("wasm-base64.d.ts", "declare const base64: string;\nexport default base64;\n");
}
