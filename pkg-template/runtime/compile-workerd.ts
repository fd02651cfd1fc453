// Cloudflare Workers refuse to compile bytes. They compile an imported .wasm file when the Worker is deployed.
// Each is imported through a file of its own, since a bundler drops an unused file but never an import of wasm.

// @ts-expect-error The build puts the file beside the bundle.
import dropIn from "./workerd/drop-in.mjs";
// @ts-expect-error And this one.
import toolkit from "./workerd/toolkit.mjs";

export const compileDropIn = (): WebAssembly.Module => dropIn;
export const compileToolkit = (): WebAssembly.Module => toolkit;
