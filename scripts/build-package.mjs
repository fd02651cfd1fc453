// pkg-template/ and build/ → pkg/: the bundles and their typings.

import { copyFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { WASM } from "./build-wasm.mjs";
import { fail, root, step } from "./shell.mjs";

// The typings are CommonJS, so that both module systems see one declaration of each type.
const ESM_TYPES = `import * as library from "./types/index.js";
export * from "./types/index.js";
declare const api: Omit<typeof library, "default">;
export default api;
`;

const MAX_BUNDLE_BYTES = 150_000;

/**
 * Swaps runtime/compile.ts for a platform's own.
 * @param {"node" | "workerd"} platform
 * @returns {import("esbuild").Plugin}
 */
const compilerFor = (platform) => ({
  name: "compiler",
  setup(build) {
    const path = join(root, `pkg-template/runtime/compile-${platform}.ts`);
    build.onResolve({ filter: /^\.\/compile\.js$/ }, () => ({ path }));
  },
});

/** Ends the build if a user's minified browser bundle would be past the size that the docs promise. */
async function checkBundleSize() {
  const { build } = await import("esbuild");
  const { outputFiles } = await build({
    stdin: { contents: 'export { solve } from "unblock-me-solver";', resolveDir: root },
    bundle: true,
    minify: true,
    format: "esm",
    write: false,
  });
  const bytes = gzipSync(Buffer.concat(outputFiles.map((file) => file.contents))).length;
  if (bytes > MAX_BUNDLE_BYTES) {
    fail(`A browser bundle of solve is ${bytes} bytes gzipped, past the limit of ${MAX_BUNDLE_BYTES}.`);
  }
}

/** @param {boolean} isForProfiler Such a build keeps the wasm's function names, so its size is not checked. */
export async function buildPackage(isForProfiler) {
  // Not imported at the top: on a fresh clone it has only just been installed.
  const { build } = await import("esbuild");
  rmSync(join(root, "pkg"), { recursive: true, force: true });

  /** @type {import("esbuild").BuildOptions} */
  const library = {
    absWorkingDir: root,
    entryPoints: ["pkg-template/index.ts"],
    bundle: true,
    target: "es2020",
    alias: { generated: "./build" },
    tsconfigRaw: {},
    logLevel: "warning",
  };
  await build({ ...library, format: "esm", outfile: "pkg/index.mjs" });
  await build({ ...library, format: "cjs", platform: "node", outfile: "pkg/index.cjs" });
  const node = { ...library, plugins: [compilerFor("node")] };
  await build({ ...node, format: "esm", outfile: "pkg/node.mjs" });
  await build({ ...node, format: "cjs", platform: "node", outfile: "pkg/node.cjs" });
  const workerd = { ...library, plugins: [compilerFor("workerd")], external: ["./solver.wasm"] };
  await build({ ...workerd, format: "esm", outfile: "pkg/workerd.mjs" });
  copyFileSync(join(root, WASM), join(root, "pkg/solver.wasm"));
  await build({ ...library, globalName: "UnblockMeSolver", minify: true, outfile: "pkg/global.js" });
  await build({
    ...library,
    entryPoints: { main: "pkg-template/cli/main.ts", worker: "pkg-template/cli/batch/worker.ts" },
    format: "esm",
    platform: "node",
    target: "node20",
    external: ["unblock-me-solver"],
    outdir: "pkg/cli",
    outExtension: { ".js": ".mjs" },
  });
  if (!isForProfiler) await checkBundleSize();

  step(process.execPath, ["node_modules/typescript/bin/tsc", "--project", "pkg-template"]);
  for (const folder of ["runtime", "notation", "picture"])
    rmSync(join(root, "pkg/types", folder), { recursive: true });
  for (const name of ["cars", "drawing", "grid", "layout", "rows", "titles"])
    rmSync(join(root, `pkg/types/sliding/notation/${name}.d.ts`));
  for (const puzzle of ["sliding", "mora-jai"]) rmSync(join(root, "pkg/types", puzzle, "input.d.ts"));
  writeFileSync(join(root, "pkg/index.d.mts"), ESM_TYPES);
  writeFileSync(
    join(root, "pkg/types/types.js"),
    "// Types only: this lets an import of them resolve at run time.\n",
  );
}
