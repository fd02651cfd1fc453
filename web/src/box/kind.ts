import { moraJai, type Color, type NormalMoraJaiPuzzle, type Press } from "unblock-me-solver";
import type { PuzzleKind } from "../state/puzzle-kind";
import type { Session } from "../state/session";

export type Box = NormalMoraJaiPuzzle;
export type BoxSession = Session<Box, Press>;

export const boxKind: PuzzleKind<Box, Press> = {
  noun: "box",
  title: "Mora Jai",
  unit: { one: "press", many: "presses" },
  toolkit: moraJai,
  starter: {
    grid: ["grey", "green", "red", "violet", "white", "violet", "black", "white", "blue"],
    corners: ["red", "red", "red", "red"],
  },
  difficulties: {
    Easy: { minLength: 3, maxLength: 6 },
    Medium: { minLength: 7, maxLength: 11 },
    Hard: { minLength: 12, maxLength: 18 },
    Expert: { minLength: 19, maxLength: 40 },
  },
  clear: (box) => ({ ...box, grid: Array<Color>(9).fill("grey") }),
  describe: ({ index, color }) => `Press tile ${index + 1} (${color})`,
  advice: {
    setUp: "Pick a colour for each tile, then for the corners.",
    play: "Make each corner tile match its button.",
    unsolvable: "No presses open this box. Check the tiles and the corners.",
    solved: "Press the four corner buttons to open the box.",
    paste: "Nine colours in reading order, then the corners by colour or realm. JSON works too.",
  },
};
