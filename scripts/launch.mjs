// What differs on Windows in finding and starting a program.

import { existsSync } from "node:fs";
import { join } from "node:path";

/**
 * The folders where cargo, npm and conda put the programs that they install under `prefix`.
 * @param {string} prefix
 */
export const programFolders = (prefix, platform = process.platform) =>
  (platform === "win32" ? ["bin", ".", "Library/bin", "Scripts"] : ["bin"]).map((name) => join(prefix, name));

/**
 * How to spawn a command. On Windows npm, what npm installs, and conda are batch files. Those need a shell,
 * to which Node would pass the arguments unquoted.
 * @param {string} command
 * @param {string[]} args
 */
export function launch(command, args, platform = process.platform, path = process.env.PATH ?? "") {
  const direct = { command, args, shell: false };
  if (platform !== "win32") return direct;
  const file = path
    .split(";")
    .flatMap((folder) => [".exe", ".cmd", ".bat"].map((extension) => join(folder, command + extension)))
    .find((candidate) => existsSync(candidate));
  if (file === undefined || file.endsWith(".exe")) return direct;
  // A backslash just before the closing quote would escape it.
  const quoted = [file, ...args].map((word) => `"${word.replace(/\\+$/, "$&$&").replaceAll('"', '""')}"`);
  return { command: quoted.join(" "), args: [], shell: true };
}
