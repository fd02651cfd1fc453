// No reader takes another's text: a board written in any form comes back as itself, or with a warning or a true refusal.

import assert from "node:assert/strict";
import { test } from "node:test";
import { readPuzzle } from "unblock-me-solver";
import { COLORS, Random, randomBoard, randomBox } from "../support/random.mjs";
import { CERTAIN, UNCERTAIN } from "./writers.mjs";

const RUNS = 60;

function randomJam(random) {
  const side = random.pick([6, 6, 6, 7, 9]);
  const { blocks } = randomBoard(random, { width: side, height: side, blocks: 6 + random.below(7) });
  const row = Math.floor((side - 1) / 2);
  const isAlone = blocks.slice(1).every(({ y, width }) => y !== row || width === 1);
  // As on real boards, some car touches each edge, which a list of cars needs to show its counting and its size.
  const spans = (at, size) =>
    blocks.some((car) => car[at] === 0) && blocks.some((car) => car[at] + car[size] === side);
  return blocks[0].y === row && isAlone && spans("x", "width") && spans("y", "height")
    ? { side, cars: blocks }
    : randomJam(random);
}

const placeOf = ({ x, y, width, height }) => `${x},${y} ${width}×${height}`;

function expected({ side, cars }, exit = "right") {
  const { x, y } = cars[0];
  const goal = { right: { x: side - 2, y }, left: { x: 0, y }, bottom: { x, y: side - 2 }, top: { x, y: 0 } }[
    exit
  ];
  return {
    size: [side, side],
    red: placeOf(cars[0]),
    cars: cars.map(placeOf).sort(),
    goal,
    bidirectional: false,
  };
}

const found = ({ width, height, blocks, target, goal, bidirectional }) => ({
  size: [width, height],
  red: placeOf(blocks.find(({ id }) => id === target)),
  cars: blocks.map(placeOf).sort(),
  goal,
  bidirectional,
});

for (const [name, form] of Object.entries(CERTAIN)) {
  test(`${name} is read`, () => {
    const { write = form, turned = (board) => board, exit } = form;
    const random = new Random(15);
    for (let run = 0; run < RUNS; run++) {
      const board = turned(randomJam(random));
      const text = write(board);
      assert.doesNotThrow(
        () => assert.deepEqual(found(readPuzzle(text).puzzle), expected(board, exit)),
        text,
      );
    }
  });
}

for (const [name, write] of Object.entries(UNCERTAIN)) {
  test(`${name} is read, or explained`, () => {
    const random = new Random(16);
    for (let run = 0; run < RUNS; run++) {
      const board = randomJam(random);
      const text = write(board);
      let read;
      try {
        read = readPuzzle(text);
      } catch (error) {
        assert.match(
          error.message,
          /list of cars|spaces are empty cells|count from 0/,
          `${error.message}\n${text}`,
        );
        continue;
      }
      assert.equal(read.kind, "sliding", text);
      if (read.warnings.length === 0)
        assert.doesNotThrow(() => assert.deepEqual(found(read.puzzle), expected(board)), text);
    }
  });
}

test("a box in any form is a box", () => {
  const random = new Random(17);
  const signs = (all) => (color) => [...all][COLORS.indexOf(color)];
  const [letter, emoji] = [signs("ekgpyvwrob"), signs("🩶⬛🟩🩷🟨🟪⬜🟥🟧🟦")];
  const inRows = (names, between) => [0, 3, 6].map((at) => names.slice(at, at + 3).join(between)).join("\n");
  for (let run = 0; run < RUNS; run++) {
    const { grid, corners } = randomBox(random, 1 + random.below(10));
    const [corner] = corners;
    for (const [text, wanted = Array(4).fill(corner)] of [
      [`${grid.join(" ").toUpperCase()}\n${corner}`],
      [`${grid.join(" ")}\n${corners.join(" ")}`, corners],
      [`${inRows(grid, ",")}\n\n${corners}`, corners],
      [[...grid, corner, corner, corner, corner].join(" ")],
      [`${grid.map(letter).join("")}\n${letter(corner)}`],
      [`${inRows(grid.map(letter), " ")}\ncorners: ${corners.map(letter).join("")}`, corners],
      [`${inRows(grid.map(emoji), "")}\n${emoji(corner)}`],
      [JSON.stringify([{ location: "Shed", pattern: grid.join(" "), corners: corners.join(" ") }]), corners],
    ]) {
      assert.doesNotThrow(() => assert.deepEqual(readPuzzle(text).puzzle, { grid, corners: wanted }), text);
    }
  }
});
