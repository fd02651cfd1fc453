// `npm test`: the Rust tests, then the tests of the built package.

import "./build.mjs";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { root, run } from "./shell.mjs";
import { ensureWasmTools } from "./toolchain.mjs";

ensureWasmTools();
run("cargo", ["test", "--quiet"]);
const files = readdirSync(join(root, "js-tests")).filter((name) => name.endsWith(".test.mjs"));
run(process.execPath, ["--test", "--test-reporter=spec", ...files.map((name) => `js-tests/${name}`)]);
