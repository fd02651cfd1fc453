// What release 2.0.0 gave, one JSON record a line, in fixtures/:
//
//   boards    { family, text, link, lengths, puzzle }  `format`'s text, the web app's link and the normal form
//   boxes     { text, link, presses, puzzle }
//   settings  { settings, key, stored }                The web app's entry in localStorage
//   calls     { name, args, result or code }           Seeded `generate` among them
//   commands  { args, input, status, stdout }

import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";

export function recorded(name) {
  const text = readFileSync(new URL(`fixtures/${name}.jsonl`, import.meta.url), "utf8");
  return text
    .trimEnd()
    .split("\n")
    .map((line) => JSON.parse(line));
}

export const runCommand = (script, args, input = "") =>
  spawnSync(process.execPath, [script, ...args], { input, encoding: "utf8" });

/** A result less what is not promised: a search's `states`, where it stops, and which hardest position it picks. */
export function promised(result) {
  if (result?.status === "limit") return { status: "limit", reason: result.reason };
  if (result?.status === "complete") return { ...result, hardest: result.hardest !== null };
  if (result?.status === "error") return { ...result, error: result.error.code };
  return result?.status ? { ...result, states: typeof result.states } : result;
}

/** Later releases may add fields to a result with a `status`. */
export const withFieldsOf = (released, result) =>
  released?.status ? Object.fromEntries(Object.keys(released).map((key) => [key, result[key]])) : result;
