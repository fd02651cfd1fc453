import assert from "node:assert/strict";
import { test } from "node:test";
import { moraJai, sliding } from "unblock-me-solver";
import { BOARD, json, run, TILES } from "./command.mjs";

test("analyze prints the library's analysis, and the hardest position as text", () => {
  const analysis = sliding.analyze(sliding.parse(BOARD));
  assert.deepEqual(json(["analyze", BOARD]), analysis);
  assert.deepEqual(sliding.parse(run(["analyze", BOARD]).stdout.split("\n\n")[1]), analysis.hardest);
});

test("a box's best and fatal presses are those that a search after each press finds", () => {
  const text = "pink red grey / black white grey / black white white corners: white";
  const box = moraJai.parse(text);
  const { length } = moraJai.solve(box);
  const leaving = (left) =>
    moraJai.legalMoves(box).filter((press) => moraJai.solve(moraJai.apply(box, press)).length === left);
  const { solutions, ...found } = json(["analyze", text]);
  assert.deepEqual(found, {
    status: "complete",
    length,
    bestPresses: leaving(length - 1),
    fatalPresses: leaving(undefined),
  });
  assert.notDeepEqual(found.fatalPresses, []);
  assert.equal(BigInt(solutions), moraJai.explore(box).countSolutions(box));
});

test("a box's analysis in words, and its exit status", () => {
  for (const [flags, expected, message] of [
    [
      ["--corners", "red"],
      0,
      /It takes 8 presses, and has \d+ shortest solutions?\.\nBest first presses:\n {2}3 \(top right, red\)\n/,
    ],
    [["--corners", "grey,red,black,blue"], 0, /┘\nAlready solved\.\n$/],
    [["--corners", "pink"], 1, /┘\nNo solution\.\n$/],
    [["--corners", "red", "--max-states", "10"], 3, /\(--max-states\)/],
  ]) {
    const { status, stdout } = run(["analyze", TILES, ...flags]);
    assert.match(stdout, message);
    assert.equal(status, expected);
  }
});
