// Once the site is written, adds a service worker that lists its files.

import { createHash } from "node:crypto";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join, sep } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import type { Plugin } from "vite";

/** Writes the service worker of the site in `folder`. Its text changes whenever any file does, which makes browsers renew it. */
async function addServiceWorker(folder: string): Promise<void> {
  const outfile = join(folder, "service-worker.js");
  const names = readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((name) => statSync(join(folder, name)).isFile() && join(folder, name) !== outfile)
    .sort();
  const hash = names.reduce(
    (sum, name) => sum.update(readFileSync(join(folder, name))),
    createHash("sha256"),
  );
  // Many hosts redirect index.html to its folder, and a page may not be served from a kept redirect.
  const files = names.map((name) => (name === "index.html" ? "./" : name.replaceAll(sep, "/")));
  await build({
    entryPoints: [fileURLToPath(new URL("service-worker.ts", import.meta.url))],
    define: { DEPLOYMENT: JSON.stringify({ id: hash.digest("hex").slice(0, 16), files }) },
    format: "iife",
    minify: true,
    outfile,
  });
}

export const offline = (): Plugin => ({ name: "offline", writeBundle: ({ dir }) => addServiceWorker(dir!) });
