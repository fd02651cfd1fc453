// Cloudflare Workers refuse to compile bytes. They compile an imported .wasm file when the Worker is deployed.

// @ts-expect-error The build puts the file beside the bundle.
import compiled from "./solver.wasm";

export function compile(): WebAssembly.Module {
  return compiled;
}
