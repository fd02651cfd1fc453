// Puzzles that several tests use.

import { fromRecord } from "../reference/sliding.mjs";

/** @type {(...rows: [id: number, x: number, y: number, width: number, height: number][]) => import("./random.mjs").Block[]} */
export const blocksOf = (...rows) => rows.map(([id, x, y, width, height]) => ({ id, x, y, width, height }));

/**
 * A board from its rows, separated by slashes. `A` is the target and `#` a wall.
 * @param {string} picture
 * @param {import("./random.mjs").Cell} goal
 * @returns {import("./random.mjs").Board}
 */
export const drawn = (picture, goal, bidirectional = false) =>
  fromRecord({ rows: picture.split("/"), goal, bidirectional });

export const EXAMPLE = drawn("..BB.C/.....C/AADE../..DE../FFGG../....HH", { x: 4, y: 2 });

export const EXAMPLE_MOVES = [
  { id: 2, amount: -2, dir: "x" },
  { id: 4, amount: -2, dir: "y" },
  { id: 5, amount: -2, dir: "y" },
  { id: 1, amount: 4, dir: "x" },
];

export const KLOTSKI = drawn("BAAC/BAAC/DEEF/DGHF/I..J", { x: 1, y: 3 }, true);

/** Far too deep and wide for any search to finish. */
export const ENDLESS = drawn(
  "AABCCDEF/AABGHDIF/JJKLHMMN/OPKQQRSN/OTTUVRWW/XYZUabbc/Xddef.gc/hhiej...",
  { x: 6, y: 6 },
  true,
);

/** A box of 11 presses. */
export const BOX = {
  grid: "violet yellow black orange pink white grey orange violet".split(" "),
  corners: ["violet", "violet", "violet", "violet"],
};
