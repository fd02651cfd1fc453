// Where a puzzle's text comes from, and which puzzle it is.

import { existsSync } from "node:fs";
import { moraJai, sliding, type NormalMoraJaiPuzzle, type NormalSlidingPuzzle } from "unblock-me-solver";
import type { Settings } from "./flags.js";
import { readTextOrScreenshot } from "./screenshot.js";
import { refuse } from "./status.js";

export type Puzzle = NormalSlidingPuzzle | NormalMoraJaiPuzzle;

const CORNERS_KEY = /(?:^|[\s,;|"/])corners ?[:=]|"corners"\s*:/i;
/** A mistyped name such as `hard.json` would otherwise be read as a 3×3 board. */
const FILE_NAME = /^[^\n]*[^./]\.(?:txt|[ct]sv|jsonl?|png|jpe?g)$|^(?!.*\.\.)[\w.-]{1,15}$/i;

function parseBoard(text: string, { target, goal, bidirectional }: Settings): NormalSlidingPuzzle {
  const board = sliding.parse(text, { target });
  if (!goal && !bidirectional) return board;
  return sliding.apply(
    { ...board, goal: goal ?? board.goal, bidirectional: bidirectional ?? board.bidirectional },
    [],
  );
}

export function parsePuzzle(text: string, settings: Settings): Puzzle {
  const { corners } = settings;
  const withCorners = (box: NormalMoraJaiPuzzle): Puzzle =>
    corners ? moraJai.apply({ ...box, corners }, []) : box;
  if (CORNERS_KEY.test(text)) return withCorners(moraJai.parse(text));
  try {
    return parseBoard(text, settings);
  } catch (notABoard) {
    let box;
    try {
      box = moraJai.parse(`${text}\ncorners: grey`);
    } catch (notABox) {
      throw corners ? notABox : notABoard;
    }
    return corners
      ? withCorners(box)
      : refuse('the corners are missing: add --corners, or a line such as "corners: red"');
  }
}

/** The operands are a file, `-` or nothing for standard input, or the puzzle itself. */
export async function loadPuzzle(operands: string[], settings: Settings): Promise<Puzzle> {
  const [first = "-"] = operands;
  if (operands.length === 0 && process.stdin.isTTY)
    refuse("give a file, a puzzle, or - for standard input; see --help");
  if (first === "-" || existsSync(first)) {
    if (operands.length > 1) refuse("give one puzzle at a time; batch takes many");
    return parsePuzzle(await readTextOrScreenshot(first), settings);
  }
  const inline = operands.join(" ");
  if (FILE_NAME.test(inline)) refuse(`there is no file "${inline}"`);
  try {
    return parsePuzzle(inline, settings);
  } catch (error) {
    if (error instanceof Error)
      error.message += " (there is no such file, so the argument was read as a puzzle)";
    throw error;
  }
}
