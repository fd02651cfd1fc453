// `npm start`: builds the package, then solves a board and a box with its command.

import "./build.mjs";
import { run } from "./shell.mjs";

for (const example of ["examples/board.txt", "examples/box.txt"]) {
  console.log(`\n$ unblock-me-solver solve ${example}`);
  run(process.execPath, ["pkg/cli/main.mjs", "solve", example]);
}
