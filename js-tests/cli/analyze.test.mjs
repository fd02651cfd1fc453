import assert from "node:assert/strict";
import { once } from "node:events";
import { test } from "node:test";
import { moraJai, sliding } from "unblock-me-solver";
import { AS_TERMINAL, BOARD, ENDLESS, json, KLOTSKI, run, start, TILES } from "./command.mjs";

test("analyze prints the library's analysis, and the hardest position as text", () => {
  const analysis = sliding.analyze(sliding.parse(BOARD));
  assert.deepEqual(json(["analyze", BOARD]), { ...analysis, useless: ["C", "F", "H"] });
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

test("a board's useless blocks are named, unless a limit stops the search for them", () => {
  assert.match(
    run(["analyze", BOARD]).stdout,
    /^Useless: C, F and H can go with no change to the length\.$/m,
  );
  assert.match(run(["analyze", "..B./AAB./..../...."]).stdout, /^Every block matters\.$/m);
  // Klotski has 25,955 positions, and far more with a block less.
  const limited = ["analyze", ...KLOTSKI, "--max-states", "26000"];
  const { status, stdout } = run(limited);
  assert.deepEqual([status, json(limited).useless], [0, null]);
  assert.match(stdout, /useless blocks stopped at a limit/);
});

test("a long analysis shows progress on a terminal", async (context) => {
  const child = start(context, ["analyze", ENDLESS], AS_TERMINAL);
  assert.match(String(await once(child.stderr, "data")), /Searching: depth \d+, [\d,]+ positions/);
});
