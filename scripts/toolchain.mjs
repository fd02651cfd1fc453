// Finds the build's tools, and installs the missing ones into a cache outside the checkout.

import { existsSync, readFileSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, join } from "node:path";
import { programFolders } from "./launch.mjs";
import { attempt, fail, output, root, say, step } from "./shell.mjs";

const TARGET = "wasm32-unknown-unknown";
/** Installed only where the machine's own Rust cannot get the target. */
const RUST = "1.96.0";
const WASM_PACK = "0.14.0";
const BINARYEN = "121";
const WASM_BINDGEN = /wasm-bindgen = "=(.+)"/.exec(readFileSync(join(root, "Cargo.toml"), "utf8"))?.[1] ?? "";

export const cache = join(process.env.XDG_CACHE_HOME || join(homedir(), ".cache"), "unblock-me-solver");

/**
 * Installs packages from conda-forge, if the machine has a client for it. That takes seconds, not minutes.
 * @param {string} folder
 * @param {string[]} packages
 */
export function fromCondaForge(folder, packages) {
  const client = ["micromamba", "mamba", "conda"].find((name) => output(name, ["--version"]));
  const flags = ["--yes", "--quiet", "--override-channels", "--channel", "conda-forge", "--prefix", folder];
  return client !== undefined && attempt(client, ["create", ...flags, ...packages]);
}

/**
 * Builds a program from source. Its newest dependencies may need a newer Rust than this crate does, so the locked
 * ones come first. A mirror may lack one of those; then the newest are tried.
 * @param {string} folder
 * @param {string[]} crate
 */
function fromCratesIo(folder, crate) {
  const install = ["install", ...crate, "--root", folder];
  return attempt("cargo", [...install, "--locked"]) || attempt("cargo", install);
}

/**
 * @typedef {object} Tool
 * @property {string} name With its version; also its folder in the cache.
 * @property {() => boolean} isReady
 * @property {(folder: string) => boolean} install
 */

/** @type {Tool[]} */
const TOOLS = [
  {
    name: `rust-${TARGET}`,
    isReady: () => existsSync(output("rustc", ["--print", "target-libdir", "--target", TARGET]) ?? ""),
    install: (folder) =>
      attempt("rustup", ["target", "add", TARGET]) ||
      fromCondaForge(folder, [`rust=${RUST}`, `rust-std-${TARGET}=${RUST}`]),
  },
  {
    name: `wasm-pack-${WASM_PACK}`,
    isReady: () => output("wasm-pack", ["--version"]) === `wasm-pack ${WASM_PACK}`,
    install: (folder) =>
      fromCondaForge(folder, [`wasm-pack=${WASM_PACK}`]) ||
      fromCratesIo(folder, ["wasm-pack", "--version", WASM_PACK]),
  },
  {
    name: `wasm-bindgen-${WASM_BINDGEN}`,
    isReady: () => output("wasm-bindgen", ["--version"])?.split(" ")[1] === WASM_BINDGEN,
    install: (folder) =>
      fromCratesIo(folder, ["wasm-bindgen-cli", "--version", WASM_BINDGEN, "--bin", "wasm-bindgen"]),
  },
  {
    name: `binaryen-${BINARYEN}`,
    isReady: () => output("wasm-opt", ["--version"])?.split(" ")[2] === BINARYEN,
    install: (folder) =>
      fromCondaForge(folder, [`binaryen=${BINARYEN}`]) ||
      attempt("npm", ["install", "--global", "--prefix", folder, `binaryen@${BINARYEN}.0.0`]),
  },
];

/** Puts cargo with the wasm target, wasm-pack, wasm-bindgen and wasm-opt on this process's PATH. */
export function ensureWasmTools() {
  for (const { name, isReady, install } of TOOLS) {
    if (isReady()) continue;
    const folder = join(cache, name);
    process.env.PATH = [...programFolders(folder), process.env.PATH].join(delimiter);
    if (isReady()) continue;
    say(`Installing ${name} (once; a build from source can take minutes). Tools are kept in ${cache}`);
    if (!install(folder) || !isReady()) {
      fail(`Could not install ${name}. The build needs Rust, from https://rustup.rs or conda-forge.`);
    }
  }
}

/** Installs the development dependencies, unless they are newer than the lock file. */
export function ensureNodeModules() {
  const installed = statSync(join(root, "node_modules/.package-lock.json"), { throwIfNoEntry: false });
  const lock = statSync(join(root, "package-lock.json"));
  // npm writes the lock file just after its own record of an install.
  const isFresh = installed && installed.mtimeMs + 5000 >= lock.mtimeMs;
  // An install with NODE_ENV=production leaves that record too, but none of the tools.
  if (isFresh && existsSync(join(root, "node_modules/typescript"))) return;
  say("Installing the development dependencies");
  // The last three flags undo what an outer `npm pack --json --dry-run` or `npm install --global` passes down.
  step("npm", [
    "ci",
    "--ignore-scripts",
    "--include=dev",
    "--no-audit",
    "--no-fund",
    "--json=false",
    "--dry-run=false",
    "--global=false",
  ]);
}
