// pkg-template/lazy/ → pkg/lazy/: Node's entries, and the two parts of the library that they read on demand.

import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { root } from "./shell.mjs";

export const LAZY_FILES = ["index.mjs", "index.cjs", "drop-in.cjs", "toolkit.cjs"].map(
  (name) => `lazy/${name}`,
);

/** @type {import("esbuild").Plugin} */
const errorClassFromEntry = {
  name: "error class",
  setup(build) {
    build.onLoad({ filter: /pkg-template[\\/]error\.ts$/ }, () => ({
      contents: "export const SolverError = errorClass;",
    }));
  },
};

/**
 * See `Outline` in pkg-template/lazy/entry.ts.
 * @param {object} library
 * @returns {object}
 */
const outlineOf = (library) =>
  Object.fromEntries(
    Object.entries(library).map(([name, value]) => [
      name,
      typeof value === "function" ? value.length : outlineOf(value),
    ]),
  );

/** @param {import("esbuild").BuildOptions} node How pkg/node.mjs has been built. */
export async function buildLazy(node) {
  const { build } = await import("esbuild");
  for (const [name, exports] of Object.entries({
    "drop-in": '{ solve, solveMoraJai } from "./solve.js"',
    toolkit: '{ moraJai, readPuzzle, sliding } from "./index.js"',
  })) {
    await build({
      ...node,
      entryPoints: undefined,
      stdin: { contents: `export ${exports};`, resolveDir: join(root, "pkg-template") },
      plugins: [...(node.plugins ?? []), errorClassFromEntry],
      format: "iife",
      globalName: "part",
      // The brackets tell V8 that the function is about to run, which saves it a second reading.
      banner: { js: '"use strict";module.exports=(function(errorClass){' },
      footer: { js: "return part});" },
      minifyWhitespace: true,
      outfile: `pkg/lazy/${name}.cjs`,
    });
  }

  const { default: library } = await import(pathToFileURL(join(root, "pkg/node.mjs")).href);
  /** @type {import("esbuild").BuildOptions} */
  const entry = {
    ...node,
    entryPoints: ["pkg-template/lazy/entry.ts"],
    platform: "node",
    minifySyntax: false,
    define: { OUTLINE: JSON.stringify(outlineOf(library)) },
    external: ["*.cjs"],
  };
  await build({ ...entry, format: "esm", outfile: "pkg/lazy/index.mjs" });
  await build({ ...entry, format: "cjs", outfile: "pkg/lazy/index.cjs" });
  await build({
    ...entry,
    entryPoints: ["pkg-template/lazy/parts.cts"],
    format: "cjs",
    outfile: "pkg/lazy/parts.cjs",
  });
}
