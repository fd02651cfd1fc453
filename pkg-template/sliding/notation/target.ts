// Which block must get out, where the text does not name it.

import { option, quoted, reject, withLine } from "../../notation/errors.js";
import type { Source } from "../../notation/reader.js";
import type { Cell } from "../../types.js";
import {
  exitRow,
  isFlat,
  isLargeSquare,
  isSideways,
  klotskiBlock,
  liesInRow,
  type Exit,
  type Layout,
  type Piece,
} from "./layout.js";
import { hasCapital } from "./names.js";

/** A red car's usual names, each with the labels that come just before it in a lettering from A. */
const RED_NAMES = new Map([
  ["R", "Q"],
  ["r", "q"],
  ["P", "NO"],
  ["0", ""],
  ["-1", ""],
]);

function usualTargets({ pieces }: Layout): Piece[] {
  const usual = pieces.some(({ name }) => hasCapital(name)) ? ["X", "A", "1"] : ["x", "a", "1"];
  return pieces.filter(({ name }) => usual.includes(name));
}

/** The blocks with a red car's name, unless that is only the next in the alphabet. */
function redCars({ pieces }: Layout): Piece[] {
  const names = new Set(pieces.map(({ name }) => name));
  const standsApart = (before?: string): boolean =>
    before !== undefined && ![...before].some((letter) => names.has(letter));
  return pieces.filter(({ name }) => standsApart(RED_NAMES.get(name)));
}

/** The blocks whose names make them a likely target. */
export const namedLikeTargets = (layout: Layout): Piece[] => [...usualTargets(layout), ...redCars(layout)];

const only = <T>(items: T[]): T | undefined => (items.length === 1 ? items[0] : undefined);

function warnOfRival({ warn }: Source, target: Piece, rival: Piece, why: string): void {
  const advice = `to free it, add the line ${quoted(`target: ${rival.name}`)}`;
  warn(`${quoted(target.name)} was taken as the target, but ${quoted(rival.name)} ${why}: ${advice}`);
}

function guess({ warn }: Source, target: Piece, why: string): Piece {
  const advice = 'to free another block, add a "target:" line';
  warn(`${quoted(target.name)} was taken as the target, because ${why}: ${advice}`);
  return target;
}

function rejectUnnamed(candidates: Piece[]): never {
  const listed = candidates.flatMap(({ name, line }, index) => [
    index ? " or " : "",
    ...withLine(name, line),
  ]);
  return reject("no-target", [
    ...(candidates.length === 0 ? ["no block is labelled X, A or 1"] : ["the target could be ", ...listed]),
    ": name the target with ",
    option("target"),
    ' or a "target:" line',
  ]);
}

/** For a board that has no `X`, `A` or `1`. */
function withoutUsualName(layout: Layout, source: Source): Piece {
  const inExitRow = only(layout.pieces.filter((piece) => liesInRow(piece, exitRow(layout))));
  const [big, red] = [klotskiBlock(layout), only(redCars(layout))];
  if (big) return big;
  if (red && (isFlat(red) || !inExitRow)) return guess(source, red, "that is a red car's usual name");
  return inExitRow ? guess(source, inExitRow, "it lies in the exit row") : rejectUnnamed([]);
}

export function byName(layout: Layout, source: Source, goal?: Cell): Piece {
  const row = exitRow(layout);
  const inExitRow = (pieces: Piece[]): Piece[] => pieces.filter((piece) => liesInRow(piece, row));
  const usual = usualTargets(layout);
  const target = only(usual) ?? only(inExitRow(usual));
  if (source.settings.version === 1) return target ?? rejectUnnamed(usual);
  // `format` writes `ids:` and `labels:`, and always wrote `target:` too if it meant another block.
  if (target && (source.fields.ids ?? source.fields.labels)) return target;

  // A goal elsewhere says that the exit row means nothing on this board.
  const hasExitRow = (goal?.y ?? row) === row;
  const red = hasExitRow ? only(inExitRow(redCars(layout))) : undefined;
  const mayYield = inExitRow(usual).length === 0 && !usual.some(({ name }) => /x/i.test(name));
  if (red && mayYield) return red;
  if (!target) return usual.length === 0 ? withoutUsualName(layout, source) : rejectUnnamed(usual);

  const big =
    liesInRow(target, row) && !klotskiBlock(layout) ? undefined : only(layout.pieces.filter(isLargeSquare));
  if (big && big !== target && (!goal || klotskiBlock(layout)))
    warnOfRival(source, target, big, "is the one large block");
  else if (hasExitRow && !big) warnOfExitRow(layout, source, target, red);
  return target;
}

function warnOfExitRow(layout: Layout, source: Source, target: Piece, red?: Piece): void {
  const row = exitRow(layout);
  if (red) return warnOfRival(source, target, red, "lies in the exit row and has a red car's name");
  const redElsewhere = redCars(layout).find(({ width, height }) => width * height === 2);
  if (redElsewhere && !/x/i.test(target.name))
    return warnOfRival(source, target, redElsewhere, "has a red car's name");
  if (liesInRow(target, row)) return;
  // Of several, only the last can leave.
  const rival = layout.pieces.filter((piece) => liesInRow(piece, row)).at(-1);
  if (rival) return warnOfRival(source, target, rival, "lies in the exit row");
  for (const kind of ["walls", "doors"] as const) {
    const [first, next, third] = layout[kind] ?? [];
    if (first?.y === row && next?.y === row && next.x === first.x + 1 && !third) {
      source.warn(
        `the two cells in the exit row were read as ${kind}, and ${quoted(target.name)} as the target: if they are the red car, write "XX"`,
      );
    }
  }
}

/** The block that can leave by the exit. */
export function byExit(exit: Exit, layout: Layout, source: Source): Piece | undefined {
  const facing = layout.pieces.filter(({ x, y, width, height }) => {
    const [start, breadth, length] = isSideways(exit) ? [y, height, width] : [x, width, height];
    const isInLane = exit.lanes.every((lane) => lane >= start && lane < start + breadth);
    return isInLane && (length > breadth || (length === breadth && breadth > 1));
  });
  const fitting = exit.lanes.length > 1 && only(layout.pieces.filter(isLargeSquare));
  if (fitting && fitting.width === exit.lanes.length) return fitting;
  const named = namedLikeTargets(layout);
  // Reading order runs from the top left, so the block nearest the exit is the first or the last.
  const nearest = facing.at(exit.side === "left" || exit.side === "top" ? 0 : -1);
  const [red] = redCars(layout).filter((car) => car.width * car.height > 1);
  const target =
    red && facing.includes(red)
      ? red
      : (only(facing) ?? only(facing.filter((piece) => named.includes(piece))));
  if (target && red && red !== target && !/x/i.test(target.name)) {
    warnOfRival(source, target, red, "has a red car's name, though it does not face the exit");
  }
  if (target || nearest) return target ?? guess(source, nearest!, "it is nearest to the exit");
  const cause = `no block lies along the ${isSideways(exit) ? "row" : "column"} of the`;
  if (!exit.isMarked)
    return void source.warn(
      `${cause} gap in the frame, so it was ignored: if it is the exit, add a "target:" line`,
    );
  return reject(
    "no-target",
    [`${cause} exit: move the mark, or name the target with `, option("target"), ' or a "target:" line'],
    exit.line,
  );
}

export function byGoals(layout: Layout, names: string[]): Piece | undefined {
  const usual = only(usualTargets(layout).filter(({ name }) => names.includes(name)));
  return usual ?? layout.pieces.find(({ name }) => name === names[0]);
}
