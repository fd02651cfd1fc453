import assert from "node:assert/strict";
import { test } from "node:test";
import { json, run } from "./command.mjs";

test("what generate prints, solve reads, at the promised length", () => {
  for (const kind of ["sliding", "mora-jai"]) {
    const args = ["generate", kind, "--seed", "7", "--min-length", "6", "--max-length", "6"];
    assert.equal(json(["solve", "-"], { input: run(args).stdout }).length, 6);
    assert.equal(json(args).length, 6);
  }
});
