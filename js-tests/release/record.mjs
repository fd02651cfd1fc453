// How fixtures/ was made: `node record.mjs FOLDER`, where FOLDER holds the unpacked 2.0.0 tarball.
// It is kept to show what the fixtures cover. They are never edited or recorded again.

import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { transformSync } from "esbuild";
import { runCommand } from "./fixtures.mjs";
import { boards, boxes } from "./inputs/puzzles.mjs";
import { CALLS, COMMANDS, SETTINGS } from "./inputs/requests.mjs";

const COMMIT = "141fa18";
/** Lengths are recorded where a search this small finds them. */
const QUICK = { maxStates: 20_000 };

const folder = resolve(process.argv[2]);
const release = await import(pathToFileURL(join(folder, "pkg/node.mjs")));
const { sliding, moraJai } = release;

/** The web app is not in the tarball. */
function webModule(name) {
  const source = execFileSync("git", ["show", `${COMMIT}:web/src/state/${name}.ts`]).toString();
  return import(`data:text/javascript,${encodeURIComponent(transformSync(source, { loader: "ts" }).code)}`);
}

function write(name, rows) {
  const lines = rows.map((row) => `${JSON.stringify(row)}\n`);
  writeFileSync(new URL(`fixtures/${name}.jsonl`, import.meta.url), lines.join(""));
}

const { toFragment } = await webModule("share-link");
const { saveSettings } = await webModule("settings");

function lengthsOf(puzzle) {
  const results = ["slides", "steps", "moves"].map((m) => [
    m,
    sliding.solve(puzzle, { ...QUICK, metric: m }),
  ]);
  const settled = results.filter(([, { status }]) => status !== "limit");
  return Object.fromEntries(settled.map(([metric, { length = null }]) => [metric, length]));
}

write(
  "boards",
  boards(release).map(([family, board]) => {
    const puzzle = sliding.apply(board, []);
    const text = sliding.format(puzzle);
    return { family, text, link: toFragment({ noun: "board", text }), lengths: lengthsOf(puzzle), puzzle };
  }),
);

write(
  "boxes",
  boxes(release).map((box) => {
    const puzzle = moraJai.apply(box, []);
    const text = moraJai.format(puzzle);
    const presses = release.solveMoraJai(puzzle.grid, puzzle.corners)?.map(({ index }) => index) ?? null;
    return { text, link: toFragment({ noun: "box", text }), presses, puzzle };
  }),
);

write(
  "settings",
  SETTINGS.map((settings) => {
    const row = { settings };
    globalThis.localStorage = { setItem: (key, stored) => Object.assign(row, { key, stored }) };
    saveSettings(settings);
    return row;
  }),
);

write(
  "calls",
  CALLS.map(([name, ...args]) => {
    try {
      return { name, args, result: name.split(".").reduce((owner, key) => owner[key], release)(...args) };
    } catch (error) {
      return { name, args, code: error.code };
    }
  }),
);

write(
  "commands",
  COMMANDS.map(([args, input]) => {
    const { status, stdout } = runCommand(join(folder, "pkg/cli/main.mjs"), args, input);
    return { args, input, status, stdout };
  }),
);
