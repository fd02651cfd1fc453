// `solveMoraJai`, and the rules behind it.

import assert from "node:assert/strict";
import { test } from "node:test";
import { moraJai, solveMoraJai } from "unblock-me-solver";
import * as reference from "./reference/mora-jai.mjs";
import { deepFrozen } from "./support/checks.mjs";
import { BOX } from "./support/puzzles.mjs";
import { COLORS, Random, randomBox } from "./support/random.mjs";

const indexes = (presses) => presses && presses.map((press) => press.index);
/** Tiles by name, with `.` for grey. */
const tiles = (names) => names.split(/[ /]+/).map((name) => (name === "." ? "grey" : name));
const pressed = (names, index) => moraJai.apply({ grid: tiles(names), corners: "red" }, index).grid;

test("a press names its tile, and the colour that the tile had then", () => {
  let { grid } = BOX;
  const expected = reference.search(grid, BOX.corners).map((index) => {
    const color = grid[index];
    grid = reference.press(grid, index);
    return { index, row: Math.floor(index / 3), col: index % 3, color };
  });
  assert.deepEqual(solveMoraJai(deepFrozen([...BOX.grid]), deepFrozen([...BOX.corners])), expected);
});

test("a solved box gives [], and an unsolvable one null", () => {
  assert.deepEqual(solveMoraJai(tiles("red . red / . . . / red . red"), "red"), []);
  assert.equal(solveMoraJai(tiles("red . red / . . . / red red ."), "red"), null);
});

test("the grid may be three rows, and names ignore case and outer spaces", () => {
  const shouted = BOX.grid.map(
    (name) => ` ${name.replace("grey", "gray").replace("violet", "purple").toUpperCase()}\t`,
  );
  const rows = [shouted.slice(0, 3), shouted.slice(3, 6), shouted.slice(6)];
  assert.deepEqual(solveMoraJai(rows, " Purple "), solveMoraJai(BOX.grid, BOX.corners));
});

test("corners go top-left, top-right, bottom-left, bottom-right, in an array or by name", () => {
  const grid = tiles("red . white / . . . / blue . orange");
  assert.deepEqual(solveMoraJai(grid, ["red", "white", "blue", "orange"]), []);
  assert.equal(solveMoraJai(grid, ["red", "white", "orange", "blue"]), null);
  const byName = { bottomRight: "orange", topLeft: "red", bottomLeft: "blue", topRight: "white" };
  assert.deepEqual(solveMoraJai(grid, byName), []);
});

test("a corner may be a realm's name", () => {
  const realms = {
    "Orinda Aries": "black",
    "Fenn Aries": "red",
    "Arch Aries": "yellow",
    Eraja: "violet",
    Corarica: "orange",
    "Mora Jai": "white",
    Verra: "pink",
    Nuance: "green",
    "Mount Holly": "blue",
  };
  for (const [realm, color] of Object.entries(realms)) {
    const corners = [realm, realm.toUpperCase(), ` ${realm.toLowerCase()} `, color];
    assert.deepEqual(solveMoraJai(Array(9).fill(color), corners), [], realm);
  }
});

test("every colour at every position, under every centre, acts as in the reference", () => {
  const random = new Random(1);
  for (let index = 0; index < 9; index++) {
    for (const color of COLORS) {
      for (let round = 0; round < 200; round++) {
        const { grid, corners } = randomBox(random, 2 + random.below(9));
        grid[4] = COLORS[round % 10];
        grid[index] = color;
        assert.deepEqual(
          moraJai.apply({ grid, corners }, index).grid,
          reference.press(grid, index),
          `${grid} ${index}`,
        );
      }
    }
  }
});

test("the three disputed rules", () => {
  assert.deepEqual(pressed(". . . / . white . / . . .", 4), tiles(". white . / white . white / . white ."));
  assert.deepEqual(
    pressed("blue black . / . red . / . . white", 0),
    tiles("blue blue . / . red . / . . black"),
  );
  assert.deepEqual(pressed(". . . / red orange pink / . . .", 4), tiles(". . . / red . pink / . . ."));
});

test("random boxes give the reference's presses, or null as it does", () => {
  const random = new Random(2);
  let [solvable, unsolvable] = [0, 0];
  while (solvable < 300) {
    const { grid, corners } = randomBox(random, 3 + random.below(4));
    // Skips the boxes that would keep the reference busy.
    if (reachable(grid, 300) === undefined) continue;
    const expected = reference.search(grid, corners);
    assert.deepEqual(indexes(solveMoraJai(grid, corners)), expected, `${grid} ${corners}`);
    if (expected) solvable++;
    else unsolvable++;
  }
  assert.ok(unsolvable > 100);
});

test("boxes of many colours give the reference's presses", () => {
  const random = new Random(3);
  for (let round = 0; round < 200; round++) {
    const { grid } = randomBox(random);
    let end = grid;
    for (let presses = 0; presses < 5; presses++) end = reference.press(end, random.below(9));
    const corners = [end[0], end[2], end[6], end[8]];
    assert.deepEqual(
      indexes(solveMoraJai(grid, corners)),
      reference.search(grid, corners),
      `${grid} ${corners}`,
    );
  }
});

/** How many grids can be reached, if it is at most `limit`. */
function reachable(start, limit) {
  const grids = new Map([[start.join(), start]]);
  for (const grid of grids.values()) {
    for (let index = 0; index < 9; index++) {
      const next = reference.press(grid, index);
      grids.set(next.join(), next);
    }
    if (grids.size > limit) return undefined;
  }
  return grids.size;
}
