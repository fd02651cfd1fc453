// The outline of a block that is not a rectangle.

import type { Cell } from "unblock-me-solver";
import { cellsOf, covers, type Piece, type Point } from "./geometry";

// In cells. They match the gap and the radius that pieces.css gives to rectangles.
const INSET = 0.04;
const RADIUS = 0.17;

/** Each side of a cell, clockwise: the corner that it starts from, and its direction. */
const SIDES = [
  { from: { x: 0, y: 0 }, along: { x: 1, y: 0 } },
  { from: { x: 1, y: 0 }, along: { x: 0, y: 1 } },
  { from: { x: 1, y: 1 }, along: { x: -1, y: 0 } },
  { from: { x: 0, y: 1 }, along: { x: 0, y: -1 } },
];

const plus = (a: Point, b: Point, times = 1): Point => ({ x: a.x + b.x * times, y: a.y + b.y * times });
const along = (side: number): Point => SIDES[(side + 4) % 4]!.along;
const inwards = (side: number): Point => along(side + 1);
const written = ({ x, y }: Point): string => `${x.toFixed(2)} ${y.toFixed(2)}`;

/** An SVG path, in cells from the piece's top left, with one loop for each part and each hole. */
export function outlineOf(block: Piece): string {
  const piece = { ...block, x: 0, y: 0 };
  const walked = new Set<string>();

  /** Walks round with the piece on the right hand, from one outer side of a cell until it is back. */
  function loop(cell: Cell, side: number): string {
    const corners: string[] = [];
    while (!walked.has(`${cell.x},${cell.y},${side}`)) {
      walked.add(`${cell.x},${cell.y},${side}`);
      const ahead = plus(cell, along(side));
      const diagonal = plus(ahead, inwards(side), -1);
      const turn = !covers(piece, ahead) ? 1 : covers(piece, diagonal) ? -1 : 0;
      const next = (side + turn + 4) % 4;
      if (turn !== 0) {
        const end = plus(plus(cell, SIDES[side]!.from), along(side));
        const corner = plus(plus(end, inwards(side), INSET), inwards(next), INSET);
        const curve = [corner, plus(corner, along(next), RADIUS)].map(written).join(" ");
        corners.push(`${written(plus(corner, along(side), -RADIUS))}Q${curve}`);
      }
      [cell, side] = [turn === 1 ? cell : turn === 0 ? ahead : diagonal, next];
    }
    return corners.length > 0 ? `M${corners.join("L")}Z` : "";
  }

  // Every loop passes along the top of some cell.
  const tops = cellsOf(piece).filter(({ x, y }) => !covers(piece, { x, y: y - 1 }));
  return tops.map((cell) => loop(cell, 0)).join("");
}

/** The filled cell nearest to the middle, counted from the piece's top left: where its name goes. */
export function heartOf(block: Piece): Cell {
  const distance = ({ x, y }: Cell): number =>
    Math.hypot(x - (block.width - 1) / 2, y - (block.height - 1) / 2);
  return cellsOf({ ...block, x: 0, y: 0 }).reduce((best, cell) =>
    distance(cell) < distance(best) ? cell : best,
  );
}
