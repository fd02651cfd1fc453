// The code that is run wherever the package is installed, and what it must give.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { search } from "../reference/mora-jai.mjs";
import { fromRecord } from "../reference/sliding.mjs";

const { blocks } = fromRecord({ rows: ["..BB.C", ".....C", "AADE..", "..DE..", "FFGG..", "....HH"] });
const grid = ["grey", "green", "red", "violet", "white", "violet", "black", "white", "blue"];

const NAMES = "{ moraJai, sliding, solve, solveMoraJai, SolverError }";

/** Declares `answers()`. Besides both puzzles it covers what leans on the host: timers, clocks and text. */
const ANSWERS = `
async function answers() {
  const blocks = ${JSON.stringify(blocks)};
  const grid = ${JSON.stringify(grid)};
  let error;
  try {
    solveMoraJai(grid, "gr\\u00fcn");
  } catch (thrown) {
    error = thrown;
  }
  return JSON.stringify({
    moves: solve(blocks),
    presses: solveMoraJai(grid, "red").map((press) => press.index),
    inSlices: [
      (await sliding.solveAsync({ blocks }, { statesPerSlice: 10 })).length,
      (await moraJai.solveAsync({ grid, corners: "red" })).length,
    ],
    error: [error instanceof SolverError, error.code, error.message.includes("gr\\u00fcn")],
  });
}
`;

export const BY_IMPORT = `import ${NAMES} from "unblock-me-solver";${ANSWERS}`;
export const BY_REQUIRE = `const ${NAMES} = require("unblock-me-solver");${ANSWERS}`;
export const BY_GLOBAL = `const ${NAMES} = UnblockMeSolver;${ANSWERS}`;

export const EXPECTED = JSON.stringify({
  moves: [
    { id: 2, amount: -2, dir: "x" },
    { id: 4, amount: -2, dir: "y" },
    { id: 5, amount: -2, dir: "y" },
    { id: 1, amount: 4, dir: "x" },
  ],
  presses: search(grid, ["red", "red", "red", "red"]),
  inSlices: [4, 8],
  error: [true, "INVALID_INPUT", true],
});

export const SCRIPTS = {
  "main.mjs": `${BY_IMPORT}answers().then(console.log);`,
  "main.cjs": `${BY_REQUIRE}answers().then(console.log);`,
};

/** Runs both of `SCRIPTS` in a project that has them. */
export function assertScriptsRun(project, ...command) {
  for (const script of Object.keys(SCRIPTS)) assert.equal(project.run(...command, script), EXPECTED, script);
}

const typed = readFileSync(new URL("typed-consumer.ts", import.meta.url), "utf8");
export const TYPED = { "typed.ts": typed, "typed.mts": typed, "typed.cts": typed };

/** The strictest settings, and neither DOM's typings nor Node's. */
export const STRICT = [
  "--strict",
  "--exactOptionalPropertyTypes",
  "--noUncheckedIndexedAccess",
  "--target",
  "es2020",
  "--lib",
  "es2020",
];

/** Compiles `TYPED` as an ES module and as CommonJS, and runs the results. */
export function assertTypedConsumersRun(project, tsc) {
  project.run(process.execPath, tsc, ...STRICT, "--module", "node16", "typed.mts", "typed.cts");
  for (const script of ["typed.mjs", "typed.cjs"])
    assert.equal(project.run(process.execPath, script), "2 1 8", script);
}
