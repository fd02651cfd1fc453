import {
  card,
  CARD,
  element,
  footer,
  FOOTER_HEIGHT,
  GOLD,
  label,
  movesOption,
  RECESS,
} from "../picture/svg.js";
import { Timeline, type Keyframe } from "../picture/timeline.js";
import type { Color, MoraJaiPuzzle, Press } from "../types.js";
import { readPresses } from "./input.js";
import { apply, isSolved } from "./rules.js";

const SIZE = 404;
const PITCH = 98;
const TILE = 90;
const CORNER_REACH = 168;
const CORNER_TILES = [0, 2, 6, 8];

const DARK_INK = "#1d1a16";
const LIGHT_INK = "#ffffff";

/** No colour is told by hue alone: each has its name, and a symbol that recalls its rule. */
const PAINTS: Record<Color, [face: string, side: string, ink: string, symbol: string]> = {
  grey: ["#9aa0aa", "#676c76", DARK_INK, "M-7 0H7"],
  black: ["#2b2b30", "#060608", LIGHT_INK, "M-12 0H12M4-8l8 8-8 8"],
  green: ["#25824a", "#155230", LIGHT_INK, "M-10 10L10-10M1-10h9v9M-10 1v9h9"],
  pink: ["#f5a3c7", "#bd6c91", DARK_INK, "M10 5A11 11 0 1 1 10-5M11-13v8H3"],
  yellow: ["#f5d63d", "#b89c1a", DARK_INK, "M0 12V-12M-8-4l8-8 8 8"],
  violet: ["#8447c9", "#552888", LIGHT_INK, "M0-12V12M-8 4l8 8 8-8"],
  white: ["#f7f5ef", "#b8b4a8", DARK_INK, "M0-12V12M-12 0H12"],
  red: ["#cf312b", "#8a1c19", LIGHT_INK, "M0-11L12 10H-12z"],
  orange: ["#f5922f", "#b35f12", DARK_INK, "M0-12L12 0 0 12-12 0z"],
  blue: [
    "#2a68d4",
    "#18418c",
    LIGHT_INK,
    "M0-11A11 11 0 1 0 0 11 11 11 0 1 0 0-11M0-1A1 1 0 1 0 0 1 1 1 0 1 0 0-1",
  ],
};

const square = (side: number, rx: number) => ({ x: -side / 2, y: -side / 2, width: side, height: side, rx });

/** Places children around the middle of a tile, or of the corner button beyond it. */
function at(tile: number, pitch: number, ...children: string[]): string {
  const [x, y] = [tile % 3, Math.floor(tile / 3)].map((step) => SIZE / 2 + (step - 1) * pitch);
  return element("g", { transform: `translate(${x} ${y})` }, ...children);
}

function drawSymbol(color: Color, transform: string): string {
  const [, , stroke, d] = PAINTS[color];
  const pen = { "stroke-width": 3.5, "stroke-linecap": "round", "stroke-linejoin": "round" };
  return element("path", { d, transform, fill: "none", stroke, ...pen });
}

function drawFace(color: Color, tile: number): string {
  const [face, side, fill] = PAINTS[color];
  const body = square(TILE, 12);
  return [
    element("rect", { ...body, fill: side }),
    element("rect", { ...body, height: TILE - 5, fill: face }),
    drawSymbol(color, "translate(0 -10)"),
    label(color, 0, 22, 14, { fill }),
    label(`${tile + 1}`, -33, -32, 12, { fill }),
  ].join("");
}

/** The attributes of something seen in some of the positions: the first, and the one after each press. */
function seenIn(timeline: Timeline | undefined, isSeen: boolean[]): { opacity?: number; class?: string } {
  const opacity = isSeen[0] ? undefined : 0;
  if (!timeline || isSeen.every((seen) => seen === isSeen[0])) return { opacity };
  const look = (seen?: boolean): string =>
    seen ? "opacity:1;transform:scale(1)" : "opacity:0;transform:scale(.7)";
  const frames = isSeen.flatMap((seen, press): Keyframe[] => {
    if (press === 0) return [[0, look(seen)]];
    const before = isSeen[press - 1];
    return seen === before
      ? []
      : [
          [press + 0.4, look(before)],
          [press + 0.75, look(seen)],
        ];
  });
  frames.push([timeline.rewind, look(isSeen[isSeen.length - 1])], [timeline.end, look(isSeen[0])]);
  return { opacity, class: timeline.animate(frames) };
}

/** A ring that closes on the tile whenever it is pressed. */
function drawPresses(timeline: Timeline, tile: number, presses: number[]): string {
  const frames = presses.flatMap((pressed, index): Keyframe[] =>
    pressed === tile
      ? [
          [index + 1.02, "opacity:0;transform:scale(1.2)"],
          [index + 1.25, "opacity:1;transform:scale(1)"],
          [index + 1.8, "opacity:1;transform:scale(1)"],
          [index + 1.98, "opacity:0;transform:scale(1)"],
        ]
      : [],
  );
  if (frames.length === 0) return "";
  const ring = (stroke: string, width: number): string =>
    element("rect", { ...square(TILE + 6, 15), fill: "none", stroke, "stroke-width": width });
  return at(
    tile,
    PITCH,
    element("g", { opacity: 0, class: timeline.animate(frames) }, ring(RECESS, 10), ring(GOLD, 5)),
  );
}

/**
 * A standalone SVG picture of the box, with its tiles numbered 1 to 9. With `moves` it plays them in a loop,
 * unless the viewer prefers reduced motion. Any number of pictures can be inlined in one page.
 *
 * @throws A `SolverError` with the code `ILLEGAL_MOVE` for an index outside 0 to 8.
 */
export function toSvg(puzzle: MoraJaiPuzzle, options?: { moves?: readonly (number | Press)[] }): string {
  const box = apply(puzzle, []);
  const { corners } = box;
  const presses = movesOption(options, readPresses);
  const ending = isSolved(apply(box, presses)) ? "Solved" : "Not solved yet";
  const timeline = presses.length > 0 ? new Timeline(presses.length) : undefined;
  const grids = [box.grid];
  presses.forEach((press, index) => grids.push(apply({ grid: grids[index]!, corners }, press).grid));
  const whileShowing = (tile: number, color: Color) =>
    seenIn(
      timeline,
      grids.map((grid) => grid[tile] === color),
    );

  const tiles = box.grid.map((_, tile) => {
    const colors = [...new Set(grids.map((grid) => grid[tile]!))];
    return at(
      tile,
      PITCH,
      ...colors.map((color) => element("g", whileShowing(tile, color), drawFace(color, tile))),
    );
  });
  const buttons = CORNER_TILES.map((tile, corner) => {
    const color = corners[corner]!;
    return at(
      tile,
      CORNER_REACH,
      element("circle", { r: 27, fill: CARD }),
      element("circle", {
        r: 24,
        fill: "none",
        stroke: GOLD,
        "stroke-width": 3.5,
        ...whileShowing(tile, color),
      }),
      element("circle", { r: 18.5, fill: PAINTS[color][0], stroke: "#ffffff", "stroke-opacity": 0.3 }),
      drawSymbol(color, "scale(.72)"),
    );
  });
  const parts = [
    at(4, 0, element("rect", { ...square(3 * PITCH + 12, 20), fill: RECESS })),
    ...buttons,
    ...tiles,
  ];

  let description = `Tiles: ${box.grid.join(", ")}. Corners: ${corners.join(", ")}.`;
  if (timeline) {
    const summary = `${presses.length} ${presses.length === 1 ? "press" : "presses"}`;
    const steps = presses.map((tile, index) => `press ${tile + 1} (${grids[index]![tile]})`);
    parts.push(...box.grid.map((_, tile) => drawPresses(timeline, tile, presses)));
    parts.push(footer(timeline, [SIZE, SIZE], summary, steps, ending));
    description += ` ${summary}: ${presses.map((tile) => tile + 1).join(", ")}.`;
  }
  return card([SIZE, SIZE + (timeline ? FOOTER_HEIGHT : 0)], "Mora Jai box", description, parts, timeline);
}
