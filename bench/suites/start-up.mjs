// @ts-check
// What importing the package and solving one board adds to starting Node.

import { execFileSync } from "node:child_process";
import { mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { search } from "../../js-tests/reference/sliding.mjs";
import { root, temporaryFolder } from "../../scripts/shell.mjs";
import { median, timeOnce } from "../measure.mjs";
import { EXAMPLE_BOARD } from "../puzzles.mjs";

const ROUNDS = 41;
const SYSTEMS = [
  { name: "import", extension: "mjs", load: 'import { solve } from "unblock-me-solver";' },
  { name: "require", extension: "cjs", load: 'const { solve } = require("unblock-me-solver");' },
];

// Settings such as NODE_EXTRA_CA_CERTS can triple Node's start-up time, which would flatter the package.
const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !name.startsWith("NODE_")));

/** @type {import("../rows.mjs").Suite} */
export function* startup() {
  const folder = temporaryFolder();
  mkdirSync(join(folder, "node_modules"));
  symlinkSync(root, join(folder, "node_modules/unblock-me-solver"), "junction");
  /** @param {string} file */
  const start = (file) => timeOnce(() => execFileSync(process.execPath, [file], { cwd: folder, env }));

  for (const { name, extension, load } of SYSTEMS) {
    // Printing would add the start-up of Node's streams, so a wrong answer is told by the exit status.
    const moves = JSON.stringify(search(EXAMPLE_BOARD));
    const isRight = `JSON.stringify(solve(${JSON.stringify(EXAMPLE_BOARD.blocks)})) === '${moves}'`;
    writeFileSync(join(folder, `solve.${extension}`), `${load}\nif (!(${isRight})) process.exit(1);\n`);
    writeFileSync(join(folder, `empty.${extension}`), "");

    const rounds = Array.from({ length: ROUNDS }, () => ({
      empty: start(`empty.${extension}`).ms,
      solve: start(`solve.${extension}`).ms,
    }));
    const alone = median(rounds.map(({ empty }) => empty));
    const ms = median(rounds.map(({ solve }) => solve)) - alone;
    yield {
      work: `${name} and a first solve`,
      ms,
      figure: { value: ms / alone, unit: "× Node's start-up", atMost: 0.5 },
      note: `Node alone starts in ${Math.round(alone)} ms`,
    };
  }
}
