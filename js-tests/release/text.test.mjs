// Puzzles that people stored with the release, as text or as JSON, still open whole.

import assert from "node:assert/strict";
import { test } from "node:test";
import { moraJai, sliding, solveMoraJai } from "unblock-me-solver";
import { recorded } from "./fixtures.mjs";

const boards = recorded("boards");
const area = ({ width, height }) => width * height;
const emptyCells = (puzzle) =>
  puzzle.blocks.reduce((left, b) => left - area(b), area(puzzle) - puzzle.walls.length);

/** The three readings that have been corrected since. Share links are read as they were, even these. */
const CORRECTED = {
  "a red car in the exit row"({ text, puzzle: { blocks, height, target } }) {
    const exitRow = Math.floor((height - 1) / 2);
    const liesInExitRow = (b) => b.width > b.height && b.y <= exitRow && exitRow < b.y + b.height;
    return (
      !/^(?:target|ids|labels):/m.test(text) &&
      !liesInExitRow(blocks.find(({ id }) => id === target)) &&
      blocks.some((block) => /^[RrP0]$/.test(block.label) && liesInExitRow(block))
    );
  },
  Klotski: ({ text, puzzle }) =>
    !text.includes(":") &&
    `${puzzle.width}×${puzzle.height}` === "4×5" &&
    emptyCells(puzzle) === 2 &&
    puzzle.blocks.filter(({ width, height }) => width === 2 && height === 2).length === 1,
  "0 or @ as the only empty cells": ({ text, puzzle }) =>
    !text.includes(":") && emptyCells(puzzle) === 0 && /[0@]/.test(text),
};

test("a board's text keeps its meaning", () => {
  const kept = boards.filter((board) => !Object.values(CORRECTED).some((applies) => applies(board)));
  assert.ok(kept.length > 0.9 * boards.length);
  for (const { text, puzzle } of kept) assert.deepEqual(sliding.parse(text), puzzle, text);
});

test("read as version 1, as a share link is, every board's text does", () => {
  for (const { text, puzzle } of boards) {
    for (const written of [text, sliding.format(puzzle)])
      assert.deepEqual(sliding.parse(written, { version: 1 }), puzzle, written);
  }
});

test("a board's JSON keeps its meaning, and is still its normal form", () => {
  for (const { text, puzzle } of boards) {
    assert.deepEqual(sliding.parse(JSON.stringify(puzzle)), puzzle, text);
    assert.equal(JSON.stringify(sliding.apply(puzzle, [])), JSON.stringify(puzzle));
  }
});

test("format writes the same text, and adds only fields that settle a doubt", () => {
  for (const { family, text, puzzle } of boards) {
    const written = sliding.format(puzzle);
    const released = text.split("\n");
    const isAdded = (line) => family !== "plain" && /^[a-z]+: /.test(line) && !released.includes(line);
    assert.deepEqual(
      written.split("\n").filter((line) => !isAdded(line)),
      released,
    );
    assert.deepEqual(sliding.parse(written), puzzle, written);
  }
});

test("a board has the same optimum in each metric", () => {
  for (const { text, puzzle, lengths } of boards) {
    for (const [metric, length] of Object.entries(lengths)) {
      const result = sliding.solve(puzzle, { metric });
      assert.equal(result.status === "unsolvable" ? null : result.length, length, `${metric}\n${text}`);
    }
  }
});

test("a box keeps its text, its JSON and its solution", () => {
  for (const { text, puzzle, presses } of recorded("boxes")) {
    assert.deepEqual(moraJai.parse(text), puzzle);
    assert.deepEqual(moraJai.parse(JSON.stringify(puzzle)), puzzle);
    assert.equal(moraJai.format(puzzle), text);
    assert.deepEqual(solveMoraJai(puzzle.grid, puzzle.corners)?.map(({ index }) => index) ?? null, presses);
  }
});
