// `npm test`: the Rust tests, then the tests of the built package.

import "./build.mjs";
import { run, runTestsIn } from "./shell.mjs";
import { ensureWasmTools } from "./toolchain.mjs";

ensureWasmTools();
run("cargo", ["test", "--quiet"]);
runTestsIn("js-tests");
runTestsIn("js-tests/cli");
runTestsIn("js-tests/notation");
runTestsIn("js-tests/image");
runTestsIn("js-tests/release");
