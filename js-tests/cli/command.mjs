// Runs the built command.

import { spawn, spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("../..", import.meta.url));
export const manifest = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));
const COMMAND = join(root, manifest.bin["unblock-me-solver"]);

export const BOARD = "..BB.C/.....C/AADE../..DE../FFGG../....HH";
export const KLOTSKI = ["BAAC/BAAC/DEEF/DGHF/I..J", "--bidirectional", "--goal", "1,3"];
export const TILES = "grey green red / violet white violet / black white blue";
/** Pieces that are all different, on a full board: no search ends soon. */
export const ENDLESS =
  "AABBBCD./EFFGGCDH/EIJJKKLH/MINOPPL./MQNORSST/UQVVRWWT/U..YYZZ. goal: 6,6 bidirectional: true";

/** Node's options that make the command take its pipes for a terminal. */
export const AS_TERMINAL = [
  "--import",
  "data:text/javascript,process.stdout.isTTY=process.stderr.isTTY=true",
];
const environment = (env) => ({ ...process.env, TERM: "xterm", NO_COLOR: "", ...env });

export function run(args, { input = "", node = [], env, stdio } = {}) {
  const options = { input, stdio, cwd: root, env: environment(env), encoding: "utf8", maxBuffer: 2 ** 26 };
  return spawnSync(process.execPath, [...node, COMMAND, ...args], options);
}

export function start(context, args, node = []) {
  const child = spawn(process.execPath, [...node, COMMAND, ...args], { env: environment() });
  context.after(() => child.kill());
  return child;
}

export const json = (args, options) => JSON.parse(run([...args, "--json"], options).stdout);
export const records = ({ stdout }) =>
  stdout
    .trimEnd()
    .split("\n")
    .map((line) => JSON.parse(line));

/** A path in a folder that lasts as long as the test. */
export function scratchFile(context, name) {
  const folder = mkdtempSync(join(tmpdir(), "command-"));
  context.after(() => rmSync(folder, { recursive: true }));
  return join(folder, name);
}
