// pkg-template/ and build/ → pkg/: the bundles and their typings.

import { copyFileSync, existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { copyDecoderFiles } from "./build-decoders.mjs";
import { buildLazy, LAZY_FILES } from "./build-lazy.mjs";
import { buildTypings } from "./build-typings.mjs";
import { DROP_IN, TOOLKIT, wasmIn } from "./build-wasm.mjs";
import { writeInlined } from "./inline-wasm.mjs";
import { fail, root } from "./shell.mjs";

const MAX_BUNDLE_BYTES = 150_000;

/**
 * Swaps files of runtime/ for a platform's own, such as compile.ts for compile-node.ts.
 * @param {"node" | "workerd" | "command"} platform
 * @param {string[]} names
 * @returns {import("esbuild").Plugin}
 */
const swapFor = (platform, ...names) => ({
  name: platform,
  setup(build) {
    for (const name of names) {
      const path = join(root, `pkg-template/runtime/${name}-${platform}.ts`);
      build.onResolve({ filter: new RegExp(`/${name}\\.js$`) }, () => ({ path }));
    }
  },
});

/** Where the source's `generated/` imports lead. @param {string} dropIn The folder of the drop-in's module. */
const modules = (dropIn) => ({ generated: `./${TOOLKIT}`, "generated/drop-in": `./${dropIn}` });

/**
 * Writes the files that runtime/compile-workerd.ts imports.
 * @param {string} name
 * @param {string} folder The module's.
 */
function writeForWorkerd(name, folder) {
  const path = join(root, "pkg/workerd", name);
  mkdirSync(join(root, "pkg/workerd"), { recursive: true });
  copyFileSync(join(root, wasmIn(folder)), `${path}.wasm`);
  writeFileSync(`${path}.mjs`, `import compiled from "./${name}.wasm";\nexport default compiled;\n`);
}

/**
 * Escapes what esbuild leaves of Unicode, which is in patterns. One such character makes V8 hold the whole file
 * at two bytes a character, and a page that is not served as UTF-8 would misread it.
 * @param {string} file
 */
function escapeUnicode(file) {
  const escape = (/** @type {string} */ unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`;
  const path = join(root, "pkg", file);
  writeFileSync(path, readFileSync(path, "utf8").replace(/[\u0080-\uffff]/g, escape));
}

/** Ends the build if a user's browser bundle, even unminified, would be past the size that the docs promise. */
async function checkBundleSize() {
  const { build } = await import("esbuild");
  const { outputFiles } = await build({
    stdin: { contents: 'export { solve } from "unblock-me-solver";', resolveDir: root },
    bundle: true,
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

  // A quick build has only the toolkit's module, which has the drop-in functions too.
  const dropIn = existsSync(join(root, DROP_IN)) ? DROP_IN : TOOLKIT;
  new Set([dropIn, TOOLKIT]).forEach(writeInlined);

  /** @type {import("esbuild").BuildOptions} */
  const library = {
    absWorkingDir: root,
    entryPoints: ["pkg-template/index.ts"],
    bundle: true,
    target: "es2020",
    alias: modules(dropIn),
    tsconfigRaw: {},
    logLevel: "warning",
  };
  await build({ ...library, format: "esm", outfile: "pkg/index.mjs" });
  // No bundler can drop a part of these two, so a second module would only add to their size.
  const whole = { ...library, alias: modules(TOOLKIT) };
  await build({ ...whole, globalName: "UnblockMeSolver", minify: true, outfile: "pkg/global.js" });
  await build({ ...whole, format: "cjs", platform: "node", outfile: "pkg/index.cjs" });
  const node = {
    ...library,
    plugins: [swapFor("node", "compile")],
    // For start-up time. V8 builds the character set of every \p{…} in a literal as it reads the file,
    // but that of a `new RegExp` only when it runs; so the source keeps such patterns inside functions.
    // They go by their `u` flag, since esbuild overlooks a \p{…} inside brackets.
    supported: { "regexp-sticky-and-unicode-flags": false },
  };
  await build({ ...node, format: "esm", outfile: "pkg/node.mjs" });
  await build({ ...node, format: "cjs", platform: "node", outfile: "pkg/node.cjs" });
  await buildLazy({ ...node, minifySyntax: true });
  const workerd = {
    ...library,
    plugins: [swapFor("workerd", "compile", "turns")],
    external: ["./workerd/*"],
  };
  await build({ ...workerd, format: "esm", outfile: "pkg/workerd.mjs" });
  await build({
    ...node,
    alias: modules(TOOLKIT),
    plugins: [swapFor("command", "compile")],
    format: "esm",
    platform: "node",
    minifySyntax: true,
    minifyWhitespace: true,
    outfile: "pkg/cli/library.mjs",
  });
  const entries = ["index.mjs", "index.cjs", "global.js", "node.mjs", "node.cjs", "workerd.mjs"];
  [...entries, ...LAZY_FILES, "cli/library.mjs"].forEach(escapeUnicode);
  writeForWorkerd("drop-in", dropIn);
  writeForWorkerd("toolkit", TOOLKIT);
  await build({
    ...library,
    entryPoints: {
      main: "pkg-template/cli/main.ts",
      decoders: "pkg-template/cli/decoders.mts",
      "batch-worker": "pkg-template/cli/batch/worker.ts",
      "generate-worker": "pkg-template/cli/generate/worker.ts",
    },
    format: "esm",
    platform: "node",
    target: "node20",
    supported: node.supported,
    alias: { "unblock-me-solver": "./library.mjs" },
    external: ["./library.mjs", "./decoders.mjs"],
    outdir: "pkg/cli",
    outExtension: { ".js": ".mjs" },
  });
  copyDecoderFiles();
  if (!isForProfiler && dropIn === DROP_IN) await checkBundleSize();

  buildTypings();
}
