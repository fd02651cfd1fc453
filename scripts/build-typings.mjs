// pkg-template/ → the typings in pkg/.

import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { root, step, temporaryFolder } from "./shell.mjs";

// The typings are CommonJS, so that both module systems see one declaration of each type.
const ESM_TYPES = `import * as library from "./types/index.js";
export * from "./types/index.js";
declare const api: Omit<typeof library, "default">;
export default api;
`;

export function buildTypings() {
  const all = temporaryFolder();
  step(process.execPath, ["node_modules/typescript/bin/tsc", "--project", "pkg-template", "--outDir", all]);

  // Only the declarations that the entries lead to are shipped. The rest describe internals.
  const reached = new Set(["index.d.ts", "types-1.0.5.d.ts"]);
  for (const file of reached) {
    cpSync(join(all, file), join(root, "pkg/types", file));
    for (const [, path] of readFileSync(join(all, file), "utf8").matchAll(/"(\.\.?\/[^"]+)\.js"/g)) {
      reached.add(join(file, "..", `${path}.d.ts`));
    }
  }
  writeFileSync(join(root, "pkg/index.d.mts"), ESM_TYPES);
  writeFileSync(
    join(root, "pkg/types/types-1.0.5.js"),
    "// Types only: this lets an import of them resolve at run time.\n",
  );
}
