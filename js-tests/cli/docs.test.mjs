// Runs the transcripts in docs/cli.md: a line that starts with `$`, and what it prints.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { root, run } from "./command.mjs";

const page = readFileSync(join(root, "docs/cli.md"), "utf8").replaceAll("\r\n", "\n");
const TRANSCRIPT = /^\$ (?:printf '%s\\n' '(.*)' \| )?unblock-me-solver (.*)\n([^`]*)/gm;

test("the transcripts are what the command prints", () => {
  const transcripts = [...page.matchAll(TRANSCRIPT)];
  assert.equal(transcripts.length, page.match(/^\$ /gm).length);
  for (const [, lines = "", args, printed] of transcripts) {
    assert.equal(run(args.split(" "), { input: lines.replaceAll("' '", "\n") }).stdout, printed);
  }
});
