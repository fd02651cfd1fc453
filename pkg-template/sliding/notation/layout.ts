// What a reader finds in a text, before the fields and the options have their say.

import type { Reader } from "../../notation/reader.js";
import type { Cell } from "../../types.js";

/** A block under the name that the text gives it, and the line where it starts. */
export type Piece = Cell & { name: string; width: number; height: number; shape?: string[]; line: number };

export type Side = "left" | "right" | "top" | "bottom";

/** An opening in the board's edge. One that is not marked is only a gap in the frame, and may be a slip. */
export type Exit = {
  side: Side;
  lanes: number[];
  isMarked: boolean;
  line: number;
  /** The target of a sliding brick puzzle, whose frame is `1` and exit `-1`. All its blocks move both ways. */
  brick?: string;
};

export type Layout = {
  width: number;
  height: number;
  walls: Cell[];
  doors?: Cell[];
  /** In reading order. */
  pieces: Piece[];
  /** The target, in a notation that fixes it. */
  target?: Piece;
  exit?: Exit;
  /** The blocks of a goal grid, where they must end up. */
  goals?: Piece[];
  /** A lone `x` that reads as a block but, unless it is the target, was probably meant as a wall. */
  doubtfulWall?: Piece;
};

export type LayoutReader = Reader<Layout>;

export const isFlat = ({ width, height, shape }: Piece): boolean => width > height && !shape;

export const isLargeSquare = ({ width, height, shape }: Piece): boolean =>
  width === height && width > 1 && !shape;

export const isSideways = ({ side }: Exit): boolean => side === "left" || side === "right";

/** Rush Hour's exit is in the middle row, or the upper of two. */
export const exitRow = ({ height }: Layout): number => Math.floor((height - 1) / 2);

export const liesInRow = (piece: Piece, row: number): boolean =>
  isFlat(piece) && piece.y <= row && row < piece.y + piece.height;

export const inReadingOrder = (pieces: Piece[]): Piece[] =>
  [...pieces].sort((a, b) => a.y - b.y || a.x - b.x);

export function emptyCells({ width, height, walls, pieces }: Layout): number {
  const area = (piece: Piece): number =>
    piece.shape ? piece.shape.join("").replaceAll(".", "").length : piece.width * piece.height;
  return pieces.reduce((left, piece) => left - area(piece), width * height - walls.length);
}

/** The one 2×2 block of a 4×5 board with two empty cells. */
export function klotskiBlock(layout: Layout): Piece | undefined {
  const { width, height, walls, doors, pieces } = layout;
  if (width !== 4 || height !== 5 || walls.length > 0 || doors?.length || emptyCells(layout) !== 2)
    return undefined;
  const [big, another] = pieces.filter((piece) => piece.width === 2 && piece.height === 2 && !piece.shape);
  return another ? undefined : big;
}
