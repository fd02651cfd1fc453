// Calls written against the release give what they gave.

import assert from "node:assert/strict";
import { test } from "node:test";
import * as library from "unblock-me-solver";
import { promised, recorded, withFieldsOf } from "./fixtures.mjs";

const { sliding, SolverError } = library;
const calls = recorded("calls");

for (const name of new Set(calls.map((call) => call.name))) {
  const call = name.split(".").reduce((owner, key) => owner[key], library);

  test(name, () => {
    for (const { args, result, code } of calls.filter((other) => other.name === name)) {
      const shown = JSON.stringify(args);
      if (code) {
        assert.throws(
          () => call(...args),
          (error) => error instanceof SolverError && error.code === code,
          shown,
        );
        continue;
      }
      const actual = withFieldsOf(result, call(...args));
      if (name === "sliding.solve" && result.moves) {
        // Only the drop-in `solve` promises which of the shortest solutions it gives.
        assert.ok(sliding.isSolved(sliding.apply(args[0], actual.moves)), shown);
        actual.moves = result.moves;
      }
      assert.deepEqual(promised(actual), promised(result), shown);
    }
  });
}
