import { sliding, type LabeledBlock, type Move, type NormalSlidingPuzzle } from "unblock-me-solver";
import type { LengthRange, PuzzleKind } from "../state/puzzle-kind";
import type { Session } from "../state/session";
import { nameOf, nthName } from "./names";

export type Board = NormalSlidingPuzzle;
export type BoardSession = Session<Board, Move>;

/** Past this a cell is too small to see on a phone. */
export const MAX_SIDE = 64;

export const blockOf = (board: Board, id: number): LabeledBlock =>
  board.blocks.find((block) => block.id === id)!;

export const directionOf = ({ dir, amount }: Move) =>
  dir === "x" ? (amount < 0 ? "left" : "right") : amount < 0 ? "up" : "down";

function parse(text: string): Board {
  const board = sliding.parse(text);
  if (Math.max(board.width, board.height) > MAX_SIDE) {
    throw new Error(
      `The board is ${board.width}×${board.height}, and this page shows at most ${MAX_SIDE} cells a side.`,
    );
  }
  return board;
}

/** With letters for names, since "slide C up 2" is easier to follow than "slide 3 up 2". */
function generate(range: LengthRange): { puzzle: Board } {
  const { puzzle } = sliding.generate(range);
  return {
    puzzle: { ...puzzle, blocks: puzzle.blocks.map((block, index) => ({ ...block, label: nthName(index) })) },
  };
}

export const boardKind: PuzzleKind<Board, Move> = {
  noun: "board",
  title: "Sliding blocks",
  unit: { one: "move", many: "moves" },
  toolkit: { ...sliding, parse, generate },
  starter: parse("BB.CDD/E..C.F/EAAG.F/HHIG.F/..IJJ./KKI..."),
  difficulties: {
    Easy: { minLength: 4, maxLength: 8 },
    Medium: { minLength: 9, maxLength: 15 },
    Hard: { minLength: 16, maxLength: 24 },
    Expert: { minLength: 25, maxLength: 40 },
  },
  clear: (board) => ({ ...board, blocks: [blockOf(board, board.target)], walls: [] }),
  describe: (move, board) =>
    `Slide ${nameOf(blockOf(board, move.id))} ${directionOf(move)} ${Math.abs(move.amount)}`,
  advice: {
    setUp: "Drag to draw a piece, or to move one.",
    play: "Slide the red block to the goal.",
    unsolvable: "The red block can never reach the goal. Check the board.",
    paste: "A drawn grid, a line from the Rush Hour database, a CSV list of cars, or JSON.",
  },
};
