// Seeded boards, drawn as screenshots in styles of the project's own.

import { blank, mix, paintRect, shade } from "./canvas.mjs";

const [BLACK, WHITE] = [0, 255].map((level) => [level, level, level]);
const hex = (text) => text.split(" ").map((code) => code.match(/../g).map((pair) => parseInt(pair, 16)));

export const between = (random, low, high) => low + ((high - low) * random.below(1000)) / 1000;

/**
 * `colors` are the frame's, the floor's, the red block's and then the other blocks'. Lengths are in cells.
 * `grain`, `speckle`, `gloss`, `vignette`, `chequer` and `tint` are shares of a colour's brightness.
 */
export const STYLES = {
  oak: {
    colors: "b08a48 5c4020 d81810 e89838",
    gap: 0.08,
    radius: 0.08,
    grain: 0.12,
    shadow: 0.07,
    bevel: 0.04,
  },
  birch: {
    colors: "8a6a48 3c2c20 c83028 ecd4a4",
    gap: 0.05,
    radius: 0.12,
    grain: 0.08,
    tint: 0.1,
    vignette: 0.3,
  },
  walnut: { colors: "6a4428 e4cc9c e02828 70452a", gap: 0.06, radius: 0.05, grain: 0.2, shadow: 0.05 },
  mahogany: { colors: "a05838 382018 f02020 a85434", gap: 0.07, radius: 0.1, grain: 0.15, bevel: 0.05 },
  paper: {
    colors: "ffffff f2eadc cc3333 338899",
    gap: 0.2,
    radius: 0.1,
    outline: 0.03,
    lines: 0.02,
    marks: true,
  },
  night: { colors: "202430 141820 ff4058 4c6a9c 58a088", gap: 0.12, radius: 0.25, gloss: 0.3, chequer: 0.2 },
  toys: {
    colors: "505860 b8bcc0 e82020 2868d8 28a848 f0d028 8848c0 f09020",
    gap: 0.14,
    radius: 0.2,
    gloss: 0.35,
  },
  stone: {
    colors: "787878 303438 b83030 a8acb0",
    gap: 0.06,
    radius: 0.04,
    speckle: 0.15,
    bevel: 0.06,
    tint: 0.08,
  },
  // Blocks touch, and only a hairline parts them.
  tiles: { colors: "404040 d8d8d8 d02020 d8a050", gap: 0, radius: 0, outline: 0.02 },
};

/** A board with the red block in the third row, as blocks with the red one first. */
export function randomBlocks(random, count = 4 + random.below(11), side = 6) {
  const blocks = [{ x: random.below(side - 1), y: 2, width: 2, height: 1 }];
  for (let tries = 0; tries < 200 && blocks.length < count; tries++) {
    const length = random.pick([2, 2, 3]);
    const [width, height] = random.below(2) ? [length, 1] : [1, length];
    const [x, y] = [random.below(side + 1 - width), random.below(side + 1 - height)];
    const meets = (b) => x < b.x + b.width && b.x < x + width && y < b.y + b.height && b.y < y + height;
    const filled = blocks.reduce((sum, block) => sum + block.width * block.height, length);
    if (!blocks.some(meets) && filled <= side * side - 2) blocks.push({ x, y, width, height });
  }
  return blocks;
}

/** The rows of a 6×6 board: A for the first block, and the next letters for the others in reading order. */
export function rowsOf(blocks) {
  const [red, ...others] = blocks;
  const cells = Array.from({ length: 6 }, () => Array(6).fill("."));
  [red, ...others.toSorted((a, b) => a.y - b.y || a.x - b.x)].forEach(({ x, y, width, height }, index) => {
    for (const row of cells.slice(y, y + height)) row.fill(String.fromCharCode(65 + index), x, x + width);
  });
  return cells.map((row) => row.join(""));
}

function paintBlock(image, rect, color, cell, style, random) {
  const { grain = 0, speckle = 0, gloss = 0, shadow = 0, bevel = 0, outline = 0 } = style;
  const { opacity = 1 } = rect;
  if (shadow) paintRect(image, { ...rect, y: rect.y + shadow * cell, opacity: 0.6 * opacity }, BLACK);
  const phase = random.below(100);
  paintRect(image, rect, (x, y) => {
    const [along, across] = rect.width > rect.height ? [x / cell, y / cell] : [y / cell, x / cell];
    const wave = across + 0.03 * Math.sin(2 * along + phase);
    const streak = (Math.sin(37 * wave + phase) + Math.sin(83 * wave + 2 * phase)) / 2;
    const spot = speckle && between(random, -speckle, speckle);
    const lit = shade(color, 1 + grain * streak + spot + gloss * (0.5 - across));
    if (y < bevel * cell) return mix(lit, WHITE, 0.5);
    return rect.height - y < bevel * cell ? shade(lit, 0.6) : lit;
  });
  if (outline) paintRect(image, { ...rect, stroke: Math.max(1, outline * cell) }, shade(color, 0.3));
  if (style.marks) {
    const [x, y] = [rect.x + rect.width / 2 - 0.12 * cell, rect.y + rect.height / 2 - 0.15 * cell];
    paintRect(image, { x, y, width: 0.24 * cell, height: 0.3 * cell, stroke: 0.06 * cell }, WHITE);
  }
}

/** Paints a framed board whose cells start at (`x`, `y`). A block may have a `color` and an `opacity`. */
export function paintBoard(image, { x, y, cell, side = 6 }, blocks, style, random) {
  const { gap, radius, vignette = 0, chequer = 0, tint = 0, lines = 0 } = style;
  const [frame, floor, red, ...woods] = hex(style.colors);
  const halfLine = lines && Math.max(lines, 0.5 / cell);
  const inCells = (left, top, width, height) => ({
    x: x + left * cell,
    y: y + top * cell,
    width: width * cell,
    height: height * cell,
  });
  paintRect(image, inCells(-0.25, -0.25, side + 0.5, side + 0.5), frame);
  paintRect(image, { ...inCells(-0.07, -0.07, side + 0.14, side + 0.14) }, shade(floor, 0.5));
  paintRect(image, inCells(side - 0.1, blocks[0].y, 0.35, 1), floor);
  paintRect(image, inCells(-0.03, -0.03, side + 0.06, side + 0.06), (left, top) => {
    const [column, row] = [left / cell - 0.03, top / cell - 0.03];
    if ([column, row].some((place) => Math.abs(place - Math.round(place)) < halfLine))
      return shade(floor, 0.75);
    const fromCentre = 2 * ((column / side - 0.5) ** 2 + (row / side - 0.5) ** 2);
    return shade(floor, 1 - vignette * fromCentre + chequer * ((Math.floor(column) + Math.floor(row)) & 1));
  });
  blocks.forEach((block, index) => {
    const color =
      block.color ?? (index ? shade(random.pick(woods), between(random, 1 - tint, 1 + tint)) : red);
    const rect = inCells(block.x + gap / 2, block.y + gap / 2, block.width - gap, block.height - gap);
    paintBlock(image, { ...rect, radius: radius * cell, opacity: block.opacity }, color, cell, style, random);
  });
}

/** A row of marks that stand for lettering. */
export function paintText(image, { x, y, width, height }, color, random) {
  for (let left = x; left + height < x + width; left += height * between(random, 0.7, 1.1)) {
    const letter = { x: left, y, width: 0.6 * height, height, radius: random.below(0.3 * height) };
    paintRect(image, { ...letter, stroke: height / 6 }, color);
  }
}

/**
 * A game's screen: a header, the board, and buttons, one of them red. `board` is the area of its cells.
 * The board takes up most of the width unless `cell` says otherwise.
 */
export function screenshot(random, blocks, style, { width = 300, height = 520, side = 6, cell } = {}) {
  cell ??= Math.min(width / (side + 0.5), height / (side + 4)) * between(random, 0.85, 1);
  const [frame, floor, red, wood] = hex(style.colors);
  const size = side * cell;
  const x = between(random, 0.25 * cell, width - size - 0.25 * cell);
  const y = between(random, 2.2 * cell, height - size - 1.4 * cell);
  const image = blank(width, height, frame);
  paintRect(image, { x, y: y - 2 * cell, width: size, height: 1.7 * cell, radius: 0.1 * cell }, floor);
  paintText(image, { x: x + cell, y: y - 1.5 * cell, width: 4 * cell, height: 0.6 * cell }, wood, random);
  [wood, red, floor].forEach((color, index) => {
    const button = {
      x: x + 2.2 * index * cell,
      y: y + size + 0.45 * cell,
      width: 1.6 * cell,
      height: 0.75 * cell,
    };
    paintRect(image, { ...button, radius: 0.15 * cell }, color);
  });
  paintBoard(image, { x, y, cell, side }, blocks, style, random);
  return { ...image, cell, board: { x, y, width: size, height: size } };
}

/** A ring of ink with lettering in it. */
export function paintStamp(image, { x, y, size }, color, random) {
  const ring = { x: x - size / 2, y: y - size / 2, width: size, height: size, radius: size / 2 };
  paintRect(image, { ...ring, stroke: size / 20, opacity: 0.85 }, color);
  paintText(
    image,
    { x: x - 0.38 * size, y: y - size / 12, width: 0.85 * size, height: size / 6 },
    color,
    random,
  );
}

/** Where the cells of a real screenshot lie, going by its longest run of red pixels and the red block's column. */
export function boardArea({ width, height, data }, column) {
  const isRed = (x, y) => data[4 * (y * width + x)] > 150 && data[4 * (y * width + x) + 1] < 70;
  let longest = { length: 0 };
  for (let y = 0; y < height; y++) {
    for (let x = 0, length = 0; x < width; x++) {
      length = isRed(x, y) ? length + 1 : 0;
      if (length > longest.length) longest = { x: x + 1 - length / 2, y, length };
    }
  }
  const middle = Math.floor(longest.x);
  const reds = Array.from(
    { length: longest.length },
    (_, index) => longest.y + index - (longest.length >> 1),
  );
  const rows = reds.filter((y) => isRed(middle, y));
  // A block leaves about a fourteenth of a cell free.
  const cell = longest.length / 1.93;
  const [x, y] = [longest.x - (column + 1) * cell, (rows[0] + rows.at(-1)) / 2 - 2.5 * cell];
  return { x, y, width: 6 * cell, height: 6 * cell };
}
