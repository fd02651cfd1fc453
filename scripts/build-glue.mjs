// wasm-bindgen's glue is a module with one instance, whose memory could never be given back.
// As a function of a compiled module it can make many.

export const GLUE_TYPES = `export type Bindings = typeof import("./wasm/bindings.js") & { memory: WebAssembly.Memory };
export function instantiate(module: WebAssembly.Module, decoder: unknown, encoder: unknown): Bindings;
`;

const LOADER = /^const wasmPath = .*\nconst wasmBytes = .*\nconst wasmModule = .*\n/m;
const EXPORT = /^exports\./gm;
const COMMENT = /^ *\/\*\*.*?\*\/\n/gms;

/**
 * Every step is checked, so that glue of a new form fails the build and not a user's first call.
 * @param {boolean} holds
 * @param {string} what
 */
function expect(holds, what) {
  if (!holds) throw new Error(`scripts/build-glue.mjs expects that wasm-bindgen's glue ${what}.`);
}

/** @param {string} glue What wasm-bindgen writes for Node. */
export function asFactory(glue) {
  expect(LOADER.test(glue), "loads its wasm in three lines");
  expect(glue.search(EXPORT) >= 0, "assigns to exports");
  const code = glue.replace(LOADER, "").replace(EXPORT, "bindings.").replace(COMMENT, "");
  expect(code.includes("new WebAssembly.Instance(wasmModule,"), "instantiates wasmModule");
  expect(/^let wasm = wasmInstance\.exports;$/m.test(code), "keeps the instance's exports in wasm");
  expect(
    !/(?<![.\w])(?:exports|module|require|__dirname|import)\b/.test(code),
    "has no other import or export",
  );
  expect(!/\.\s*Text(?:En|De)coder\b/.test(code), "takes TextEncoder and TextDecoder from its scope");
  return `export function instantiate(wasmModule, TextDecoder, TextEncoder) {
const bindings = {};
${code}
bindings.memory = wasm.memory;
return bindings;
}
`;
}
