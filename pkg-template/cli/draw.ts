// Puzzles as a terminal shows them. Colour only adds to what the letters say.

import type { Color, NormalMoraJaiPuzzle, NormalSlidingPuzzle } from "unblock-me-solver";
import { usesColor } from "./output.js";
import { blockNames } from "./words.js";

/** A background and a foreground from the 256-colour palette. */
type Paint = readonly [number, number];

const [DARK, LIGHT] = [16, 231];
const TARGET: Paint = [160, LIGHT];
const WALL: Paint = [240, LIGHT];
const BLOCK_BACKGROUNDS = [222, 152, 150, 183, 216, 117, 187, 218, 115, 179, 147, 252];
const TILES: Record<Color, Paint> = {
  grey: [247, DARK],
  black: [234, LIGHT],
  green: [28, LIGHT],
  pink: [218, DARK],
  yellow: [220, DARK],
  violet: [92, LIGHT],
  white: [255, DARK],
  red: [160, LIGHT],
  orange: [208, DARK],
  blue: [26, LIGHT],
};
const LONGEST_DRAWN_NAME = 12;

function paint(text: string, [background, foreground]: Paint): string {
  return usesColor() ? `\u001b[48;5;${background};38;5;${foreground}m${text}\u001b[0m` : text;
}

/** Chinese and Japanese characters and emoji take two columns, and accents none. */
function columns(text: string): number {
  const wide = text.match(/[\u2e80-\ud7a3\p{Emoji_Presentation}]/gu)?.length ?? 0;
  return [...text.replace(/\p{M}/gu, "")].length + wide;
}

export function drawBoard({ blocks, walls, width, height, target, goal }: NormalSlidingPuzzle): string {
  const names = blockNames(blocks);
  const drawn = blocks.map(({ id }) => [...names.get(id)!].slice(0, LONGEST_DRAWN_NAME).join(""));
  const longest = Math.max(...drawn.map(columns));
  const cell = (text: string): string => ` ${text}${" ".repeat(longest - columns(text))} `;
  const rows = Array.from({ length: height }, () => Array<string>(width).fill(cell(".")));
  const wall = paint(cell("#"), WALL);
  for (const { x, y } of walls) rows[y]![x] = wall;
  blocks.forEach(({ id, x, y, width, height }, index) => {
    const background = BLOCK_BACKGROUNDS[index % BLOCK_BACKGROUNDS.length]!;
    const painted = paint(cell(drawn[index]!), id === target ? TARGET : [background, DARK]);
    for (const row of rows.slice(y, y + height)) row.fill(painted, x, x + width);
  });

  // The frame is open where the goal touches its right or bottom side.
  const shape = blocks.find(({ id }) => id === target)!;
  const opensRight = goal.x + shape.width === width && shape.width >= shape.height;
  const opensDown = !opensRight && goal.y + shape.height === height;
  const side = (y: number): string => (opensRight && y >= goal.y && y < goal.y + shape.height ? "→" : "│");
  const edge = "─".repeat(longest + 2);
  const floor = rows[0]!.map((_, x) =>
    opensDown && x >= goal.x && x < goal.x + shape.width ? cell("↓") : edge,
  );
  const aim = opensRight || opensDown ? [] : [`Goal: ${names.get(target)} to x=${goal.x}, y=${goal.y}`];
  return [
    `┌${edge.repeat(width)}┐`,
    ...rows.map((row, y) => `│${row.join("")}${side(y)}`),
    `└${floor.join("")}┘`,
    ...aim,
  ].join("\n");
}

export function drawBox({ grid, corners }: NormalMoraJaiPuzzle): string {
  const tiles = grid.map((color, index) => paint(` ${index + 1} ${color.padEnd(7)}`, TILES[color]));
  const rows = [0, 3, 6].map((start) => `│ ${tiles.slice(start, start + 3).join(" ")} │`);
  const edge = (left: Color, right: Color): string =>
    paint(` ${left} `, TILES[left]) +
    "─".repeat(30 - left.length - right.length) +
    paint(` ${right} `, TILES[right]);
  return [`┌${edge(corners[0], corners[1])}┐`, ...rows, `└${edge(corners[2], corners[3])}┘`].join("\n");
}
