// The tools of `npm run test:runtimes`. They take a gigabyte, so they are kept in the cache outside the checkout.

import { createHash } from "node:crypto";
import { cpSync, existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fail, root, say, step } from "./shell.mjs";
import { cache, fromCondaForge } from "./toolchain.mjs";

export const OLDEST_NODE = "20.20.2";
export const CURRENT_NODE = "26.10.0";

const manifest = join(root, "js-tests/runtimes/tools");
const digest = createHash("sha256")
  .update(readFileSync(join(manifest, "package-lock.json")))
  .digest("hex");

export const toolsFolder = join(cache, `runtime-tools-${digest.slice(0, 12)}`);

/**
 * The running Node serves if its major version is the one wanted.
 * @param {string} version
 */
export const nodeBinary = (version) =>
  parseInt(version) === parseInt(process.versions.node)
    ? process.execPath
    : join(cache, `node-${version}`, process.platform === "win32" ? "node.exe" : "bin/node");

export function ensureRuntimeTools() {
  for (const version of [OLDEST_NODE, CURRENT_NODE].filter((version) => !existsSync(nodeBinary(version)))) {
    say(`Installing Node ${version} (once) in ${cache}`);
    if (!fromCondaForge(join(cache, `node-${version}`), [`nodejs=${version}`])) {
      fail(`Could not install Node ${version}. That needs micromamba, mamba or conda on PATH.`);
    }
  }
  const stamp = join(toolsFolder, "installed");
  if (existsSync(stamp)) return;
  say(`Installing the runtimes and bundlers (once) in ${toolsFolder}`);
  cpSync(manifest, toolsFolder, { recursive: true });
  // Some of them want a newer Node than this one, and the tests give it to them.
  step("npm", [
    "ci",
    "--prefix",
    toolsFolder,
    "--include=dev",
    "--no-audit",
    "--no-fund",
    "--loglevel=error",
  ]);
  writeFileSync(stamp, "");
}
