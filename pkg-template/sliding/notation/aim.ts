// The target, the goal and the way blocks move, as far as the text shows them without stating them.

import { quoted } from "../../notation/errors.js";
import type { Source } from "../../notation/reader.js";
import type { Cell } from "../../types.js";
import {
  emptyCells,
  isLargeSquare,
  isSideways,
  klotskiBlock,
  type Exit,
  type Layout,
  type Piece,
} from "./layout.js";
import { byExit, byGoals, byName } from "./target.js";

/** What is known of the puzzle's aim. */
export type Aim = { target?: Piece; goal?: Cell; bidirectional?: boolean };

const KLOTSKI_GOAL = { x: 1, y: 3 };
const DADS_PIECES = 9;

function goalAt(exit: Exit, target: Piece, { width, height }: Layout): Cell {
  const [start, breadth] = isSideways(exit) ? [target.y, target.height] : [target.x, target.width];
  const isInLane = exit.lanes.every((lane) => lane >= start && lane < start + breadth);
  const lane = isInLane ? start : exit.lanes[0]!;
  const end = { left: 0, top: 0, right: width - target.width, bottom: height - target.height }[exit.side];
  return isSideways(exit) ? { x: end, y: lane } : { x: lane, y: end };
}

/** Boards that look like a puzzle with other rules than the ones that they get. */
function warnOfRules(layout: Layout, { fields, warn }: Source, stated: Aim, target: Piece): void {
  const { pieces } = layout;
  const hasLongBlocks = pieces.some(({ width, height, shape }) => width !== height && !shape);
  const isSettled = stated.bidirectional !== undefined || fields.goal || fields.labels;
  if (klotskiBlock(layout) === target && !(stated.goal && stated.bidirectional !== undefined)) {
    const lacking = [
      stated.goal ? [] : '"goal: 1,3"',
      stated.bidirectional === undefined ? '"bidirectional: true"' : [],
    ];
    warn(
      `this looks like Klotski, but a board with fields has only the rules that it states: add ${lacking.flat().join(" and ")}`,
    );
  } else if (isLargeSquare(target) && hasLongBlocks && !isSettled) {
    const lacking = `${stated.goal ? "" : 'a "goal:" line and '}"bidirectional: true"`;
    warn(
      `the target is a large square, as in Klotski, but long blocks move only lengthwise: for Klotski's rules, add ${lacking}`,
    );
  }
  const areTiles = pieces.length >= 3 && pieces.every(({ width, height }) => width * height === 1);
  if (areTiles && !stated.goal && emptyCells(layout) === 1) {
    warn(
      `only ${quoted(target.name)} was given a goal, the right edge: to put all the tiles in order, draw them below a line "goal:"`,
    );
  }
}

/** Completes what the fields and the options state. `withGoals` names the blocks in a goal grid or a `goals:` field. */
export function completeAim(
  layout: Layout,
  source: Source,
  stated: Aim,
  withGoals: string[],
): Aim & { target: Piece } {
  const { fields, settings, warn } = source;
  const { exit } = layout;
  if (withGoals.length > 0) {
    return { ...stated, target: stated.target ?? byGoals(layout, withGoals) ?? byName(layout, source) };
  }
  const brick = layout.pieces.find(({ name }) => name === exit?.brick);
  if (brick)
    stated = { ...stated, target: stated.target ?? brick, bidirectional: stated.bidirectional ?? true };
  const isBare = settings.version !== 1 && Object.keys(fields).every((key) => key === "size");
  const big = isBare ? klotskiBlock(layout) : undefined;
  if (big && big === (stated.target ?? big)) {
    // Dad's Puzzle has the same board, and starts and ends in a corner.
    if (big.x !== KLOTSKI_GOAL.x && layout.pieces.length === DADS_PIECES && !stated.goal && !exit) {
      warn(
        'this was read as Klotski, with its exit in the middle of the bottom edge: for another, add "goal:" and "bidirectional: true" lines',
      );
    }
    const goal = stated.goal ?? (exit ? goalAt(exit, big, layout) : KLOTSKI_GOAL);
    return { target: big, goal, bidirectional: stated.bidirectional ?? true };
  }
  const leaving = exit && !stated.target ? byExit(exit, layout, source) : undefined;
  const target = stated.target ?? leaving ?? layout.target ?? byName(layout, source, stated.goal);
  const goal =
    stated.goal ??
    (exit && (exit.isMarked || leaving || stated.target) ? goalAt(exit, target, layout) : undefined);
  warnOfRules(layout, source, { ...stated, goal }, target);
  return { ...stated, target, goal };
}
