// From cars given by numbers to a board. Lists seldom say how they count, or how large the board is, so each way
// of counting is tried: a wrong one nearly always makes cars overlap, or takes the target out of the exit row.

import { pastLimit, quoted, reject } from "../../../notation/errors.js";
import type { Source } from "../../../notation/reader.js";
import { cellsOf } from "../../cells.js";
import { MAX_BLOCKS, MAX_SIDE } from "../../input.js";
import { readSize, type Size } from "../fields.js";
import {
  exitRow,
  inReadingOrder,
  isFlat,
  klotskiBlock,
  liesInRow,
  type Layout,
  type Piece,
} from "../layout.js";
import { namedLikeTargets } from "../target.js";

/** A piece whose `x` and `y` are still as the text has them. */
export type Car = Piece & { isTarget?: boolean; isRed?: boolean; isWall?: boolean };

export type Counting = { from: 0 | 1; isSwapped?: boolean; isUpward?: boolean };

export type Placing = { layout: Layout; counting: Counting; isSizeInDoubt: boolean };

const USUAL_SIDE = 6;

export function checkCars(cars: Car[]): void {
  if (cars.length > MAX_BLOCKS) pastLimit("the number of blocks", `${MAX_BLOCKS}`);
  if (cars.some(({ width, height }) => Math.max(width, height) > MAX_SIDE))
    pastLimit("a car's length", `${MAX_SIDE} cells`);
  const lines = new Map<string, number>();
  for (const { name, line } of cars.filter(({ isWall }) => !isWall)) {
    const twin = lines.get(name);
    if (twin !== undefined)
      reject(
        "duplicate",
        `car ${quoted(name)} is ${twin ? `already on line ${twin}` : "listed twice"}`,
        line,
      );
    lines.set(name, line);
  }
}

function fixedTarget(cars: Car[]): Car | undefined {
  const named = (pattern: RegExp): Car | undefined => cars.find(({ name }) => pattern.test(name));
  return (
    cars.find(({ isTarget }) => isTarget) ??
    named(/^X$/) ??
    named(/^x$/) ??
    named(/^(?:#|red)$/i) ??
    cars.find(({ isRed }) => isRed)
  );
}

/** The smallest square of at least 6 that holds the cars and, past 6, has the target no lower than its middle row. */
function sideFor(cars: Car[], target?: Car): [side: number, isInDoubt: boolean] {
  const right = Math.max(...cars.map(({ x, width }) => x + width));
  const bottom = Math.max(...cars.map(({ y, height }) => y + height));
  const side = Math.max(USUAL_SIDE, right, bottom);
  if (side === USUAL_SIDE || right === bottom) return [side, false];
  const centred = target && isFlat(target) ? 2 * target.y + 1 : 0;
  return [centred > side && centred <= side + 2 ? centred : side, true];
}

export function place(given: Car[], counting: Counting, size?: Size): Placing {
  const { from, isSwapped, isUpward } = counting;
  let cars = given.map((car) => ({
    ...car,
    x: (isSwapped ? car.y : car.x) - from,
    y: (isSwapped ? car.x : car.y) - from,
  }));
  if (isUpward) {
    const top =
      size?.height ?? Math.max(USUAL_SIDE, ...cars.map(({ x, y, width }) => Math.max(x + width, y + 1)));
    cars = cars.map((car) => ({ ...car, y: top - 1 - car.y }));
  }
  const pieces = inReadingOrder(cars.filter(({ isWall }) => !isWall));
  const target = fixedTarget(pieces);
  const [side, isInDoubt] = sideFor(cars, target);
  const walls = cars.filter(({ isWall }) => isWall).flatMap(cellsOf);
  const tray = { width: 4, height: 5, walls, pieces };
  const isKlotski =
    klotskiBlock(tray) && cars.every(({ x, y, width, height }) => x + width <= 4 && y + height <= 5);
  const layout = { width: side, height: side, ...(size ?? (isKlotski && tray)), walls, pieces, target };
  return { layout, counting, isSizeInDoubt: isInDoubt && !size };
}

export function isPossible({ layout: { width, height, pieces, walls } }: Placing): boolean {
  const boxes = [...pieces, ...walls.map((wall) => ({ ...wall, width: 1, height: 1 }))];
  return boxes.every(
    (a, index) =>
      a.x >= 0 &&
      a.y >= 0 &&
      a.x + a.width <= width &&
      a.y + a.height <= height &&
      boxes.every(
        (b, other) =>
          other >= index ||
          a.x >= b.x + b.width ||
          b.x >= a.x + a.width ||
          a.y >= b.y + b.height ||
          b.y >= a.y + a.height,
      ),
  );
}

/** Whether the target, or a car that could be, lies in this row. */
export function hasTargetIn({ layout }: Placing, row = exitRow(layout)): boolean {
  const named = layout.target ? [layout.target] : namedLikeTargets(layout);
  return (named.length > 0 ? named : layout.pieces).some((piece) => liesInRow(piece, row));
}

/** Numbers count from 0 if there is a 0. If there is none they may still, provided that the board need not grow. */
export function origins(cars: Car[], size?: Size): (0 | 1)[] {
  if (cars.some(({ x, y }) => x === 0 || y === 0)) return [0];
  const side = size ? Math.max(size.width, size.height) : USUAL_SIDE;
  return cars.every(({ x, y }) => Math.max(x, y) < side) ? [1, 0] : [1];
}

export const statedSize = ({ fields }: Source): Size | undefined => fields.size && readSize(fields.size);

export function warnOfSize({ layout, isSizeInDoubt }: Placing, { warn }: Source): void {
  if (isSizeInDoubt) {
    warn(
      `the cars do not show the board's size, which was taken as ${layout.width}×${layout.height}: if it is another, add a line such as "size: 9"`,
    );
  }
}

function describe({ from, isSwapped, isUpward }: Counting): string {
  const changes = [
    isSwapped ? ", with row and column exchanged" : "",
    isUpward ? ", with rows counted upwards" : "",
  ];
  return `counted from ${from}${changes.join("")}`;
}

/** One 0 that makes the board larger than the rest need is a slip, and would shift every car. */
function rejectLoneZero(cars: Car[], { layout: { width } }: Placing): void {
  const [car, another] = cars.filter(({ x, y }) => x === 0 || y === 0);
  if (!car || another || width !== USUAL_SIDE + 1) return;
  const problem = `${car.x === 0 ? "col" : "row"} must be a whole number from 1, as the others seem to be`;
  reject(
    "ambiguous",
    `car ${quoted(car.name)}: ${problem}; if all count from 0, add "size: ${width}"`,
    car.line,
  );
}

/**
 * Places cars whose columns are named. The names are believed wherever they give a possible board.
 * `isFromOne` is for the headings `col` and `row`, which count from 1 unless there is a 0.
 */
export function placeAsHeaded(
  cars: Car[],
  source: Source,
  isFromOne: boolean,
  size = statedSize(source),
): Layout {
  checkCars(cars);
  const others = (): Placing[] =>
    [false, true]
      .flatMap((isUpward) =>
        [false, true].flatMap((isSwapped) =>
          origins(cars, size).map((from) => ({ from, isSwapped, isUpward })),
        ),
      )
      .slice(1)
      .map((counting) => place(cars, counting, size))
      .filter(
        (other) => isPossible(other) && (other.layout.width <= literal.layout.width || !isPossible(literal)),
      );
  const literal = place(cars, { from: origins(cars, size)[0]!, isSwapped: false, isUpward: false }, size);
  if (!size) rejectLoneZero(cars, literal);
  const { warn } = source;
  const advice = "give each car's top-left cell, with rows counted downwards, or draw the board";
  const isCentred = (placing: Placing): boolean =>
    hasTargetIn(placing) || hasTargetIn(placing, Math.floor(placing.layout.height / 2));
  let chosen = literal;

  if (!isPossible(literal)) {
    chosen = others().find(isCentred) ?? literal;
    if (chosen !== literal)
      warn(`the cars do not fit as headed, so they were ${describe(chosen.counting)}: to be sure, ${advice}`);
  } else if (!hasTargetIn(literal) && !klotskiBlock(literal.layout)) {
    const better = others().find((other) => hasTargetIn(other));
    const isShifted = better && !better.counting.isSwapped && !better.counting.isUpward;
    if (isShifted && !isFromOne) {
      chosen = better;
      warn(
        "the cars were counted from 0, which puts the target in the exit row: if they count from 1, draw the board",
      );
    } else if (better && !better.counting.isUpward) {
      warn(
        `the cars were ${describe(literal.counting)}, but the target would lie in the exit row if they were ${describe(better.counting)}: ${advice}`,
      );
    } else if (isCentred(literal)) {
      warn(
        `the target lies below the exit row, as if rows were counted upwards; they were counted downwards, so up and down may be exchanged: ${advice}`,
      );
    } else if (better || (!isFromOne && origins(cars, size).length > 1)) {
      warn(
        `the cars were ${describe(literal.counting)}, and the target is not in the exit row: if that is wrong, draw the board`,
      );
    }
  } else if (!isFromOne && !size && literal.counting.from === 1 && literal.layout.width > USUAL_SIDE) {
    warn('no car has a 0, so they were counted from 1: if they count from 0, add a line such as "size: 9"');
  }
  warnOfSize(chosen, source);
  return chosen.layout;
}
