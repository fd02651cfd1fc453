// pkg-template/ and build/ → pkg/: the bundles and their typings.

import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { root, step } from "./shell.mjs";

// The typings are CommonJS, so that both module systems see one declaration of each type.
const ESM_TYPES = `import library from "./types/index.js";
export * from "./types/index.js";
declare const api: typeof library.default;
export default api;
`;

export async function buildPackage() {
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

  step(process.execPath, ["node_modules/typescript/bin/tsc", "--project", "pkg-template"]);
  rmSync(join(root, "pkg/types/runtime"), { recursive: true });
  for (const puzzle of ["sliding", "mora-jai"]) rmSync(join(root, "pkg/types", puzzle, "input.d.ts"));
  writeFileSync(join(root, "pkg/index.d.mts"), ESM_TYPES);
  writeFileSync(
    join(root, "pkg/types/types.js"),
    "// Types only: this lets an import of them resolve at run time.\n",
  );
}
