// Rust → build/: the optimised wasm, its two inlined forms, and the generated glue reshaped as a factory.

import { readFileSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { spell } from "./inline-wasm.mjs";
import { fail, root, step } from "./shell.mjs";
import { ensureWasmTools } from "./toolchain.mjs";

export const WASM = "build/wasm/bindings_bg.wasm";
const FEATURES = ["bulk-memory", "nontrapping-float-to-int", "sign-ext", "simd"];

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
  // Panic messages name source files, and the package should not carry the builder's folders.
  const hideHome = `--remap-path-prefix=${process.env.CARGO_HOME || join(homedir(), ".cargo")}=cargo`;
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
    "--",
    `--config=target.wasm32-unknown-unknown.rustflags=${JSON.stringify([hideHome])}`,
  ]);
  const features = FEATURES.map((feature) => `--enable-${feature}`);
  step("wasm-opt", [
    WASM,
    "-o",
    WASM,
    "-O2",
    // Merging a hot loop into its caller costs it registers.
    "--one-caller-inline-max-function-size=64",
    keepNames ? "--debuginfo" : "--strip-debug",
    "--strip-producers",
    ...features,
  ]);

  /** @type {(name: string, text: string) => void} */
  const write = (name, text) => writeFileSync(join(root, "build", name), text);
  write("glue.js", asFactory(readFileSync(join(root, "build/wasm/bindings.js"), "utf8")));
  write("glue.d.ts", GLUE_TYPES);

  /** @type {(name: string, constants: Record<string, unknown>) => void} */
  const writeConstants = (name, constants) => {
    const entries = Object.entries(constants);
    const typeOf = (/** @type {unknown} */ value) => (Array.isArray(value) ? "number[]" : typeof value);
    write(
      `${name}.js`,
      entries.map(([key, value]) => `export const ${key} = ${JSON.stringify(value)};\n`).join(""),
    );
    write(`${name}.d.ts`, entries.map(([key, value]) => `export const ${key}: ${typeOf(value)};\n`).join(""));
  };
  const wasm = readFileSync(join(root, WASM));
  writeConstants("wasm-base64", { base64: wasm.toString("base64") });
  writeConstants("wasm-text", { size: wasm.length, ...spell(wasm) });
}
