// Scripts written against the release's command get the same output and exit statuses. Messages are not promised.

import assert from "node:assert/strict";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { promised, recorded, runCommand, withFieldsOf } from "./fixtures.mjs";

const COMMAND = fileURLToPath(new URL("../../pkg/cli/main.mjs", import.meta.url));
const records = (text) =>
  text
    .trimEnd()
    .split("\n")
    .map((line) => JSON.parse(line));

for (const { args, input, status, stdout } of recorded("commands")) {
  test(`${status} for ${args.join(" ") || "nothing"}`, () => {
    const actual = runCommand(COMMAND, args, input ?? "");
    assert.equal(actual.status, status, actual.stderr);
    if (stdout.startsWith("{")) {
      const released = records(stdout);
      assert.deepEqual(
        records(actual.stdout).map((record, index) => promised(withFieldsOf(released[index], record))),
        released.map(promised),
      );
    } else {
      // A likely cause may follow "No solution."
      assert.equal(status === 1 ? actual.stdout.slice(0, stdout.length) : actual.stdout, stdout);
    }
    if (stdout === "") assert.match(actual.stderr, /^unblock-me-solver: \S/);
  });
}
