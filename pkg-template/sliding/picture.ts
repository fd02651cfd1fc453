import {
  card,
  CARD,
  element,
  footer,
  FOOTER_HEIGHT,
  label,
  movesOption,
  PAPER,
  RECESS,
} from "../picture/svg.js";
import { Timeline, type Keyframe } from "../picture/timeline.js";
import type { LabeledBlock, Move, NormalSlidingPuzzle, SlidingPuzzle } from "../types.js";
import { readMoves } from "./input.js";
import { apply, isSolved } from "./rules.js";

const CELL = 60;
const GAP = 3;
const RIM = 22;
const LIP = 5;
const MIN_ANIMATED_WIDTH = 280;
const LONGEST_LABEL = 12;

type Paint = { face: string; side: string; ink: string };

// The target is the one dark block with light lettering, so it stands out without its hue.
const TARGET: Paint = { face: "#d6362f", side: "#8f1f1d", ink: "#ffffff" };
const FLAT: Paint = { face: "#f0cf98", side: "#b8935c", ink: "#4a3214" };
const UPRIGHT: Paint = { face: "#e2ac68", side: "#a67539", ink: "#43290c" };
const SQUARE: Paint = { face: "#f5e6c6", side: "#bba880", ink: "#4a3214" };
const GOAL = "#ff8078";

function nameOf({ id, label }: LabeledBlock): string {
  const letters = [...(label || String(id))];
  return letters.length > LONGEST_LABEL
    ? `${letters.slice(0, LONGEST_LABEL - 1).join("")}…`
    : letters.join("");
}

function outline({ x, y, width, height }: Omit<LabeledBlock, "id">, inset: number) {
  const [left, top] = [x * CELL + inset, y * CELL + inset];
  return {
    x: left,
    y: top,
    width: width * CELL - 2 * inset,
    height: height * CELL - 2 * inset,
    rx: 13 - inset,
  };
}

function drawFloor({ width, height }: NormalSlidingPuzzle): string {
  // A dotted line for each row, and not an element for each cell, keeps large boards small.
  const rows = Array.from({ length: height }, (_, y) => `M${CELL / 2} ${(y + 0.5) * CELL}H${width * CELL}`);
  const dots = {
    stroke: "#2c3344",
    "stroke-width": 7,
    "stroke-linecap": "round",
    "stroke-dasharray": `0 ${CELL}`,
  };
  return (
    element("rect", { ...outline({ x: 0, y: 0, width, height }, -GAP), rx: 13, fill: RECESS }) +
    element("path", { d: rows.join(""), ...dots })
  );
}

function drawWalls({ walls }: NormalSlidingPuzzle): string {
  if (walls.length === 0) return "";
  const each = (shape: string): string =>
    walls.map(({ x, y }) => `M${x * CELL} ${y * CELL}${shape}`).join("");
  const round = { "stroke-linejoin": "round", "stroke-linecap": "round" };
  return (
    element("path", {
      d: each("m8 8h44v44h-44z"),
      fill: "#4b556b",
      stroke: "#4b556b",
      "stroke-width": 10,
      ...round,
    }) + element("path", { d: each("m20 20l20 20m0-20l-20 20"), stroke: CARD, "stroke-width": 5, ...round })
  );
}

/** A dashed outline where the target must end up, and an arrow in the rim if that is at an edge. */
function drawGoal({ goal, width, height }: NormalSlidingPuzzle, target: LabeledBlock): string {
  const place = { ...target, ...goal };
  const dashes = {
    fill: GOAL,
    "fill-opacity": 0.1,
    stroke: GOAL,
    "stroke-width": 2,
    "stroke-dasharray": "7 6",
  };
  const [middleX, middleY] = [(goal.x + target.width / 2) * CELL, (goal.y + target.height / 2) * CELL];
  const exits = [
    {
      isAtEdge: goal.x + target.width === width,
      isAhead: goal.x > target.x,
      at: [width * CELL, middleY],
      turn: 0,
    },
    {
      isAtEdge: goal.y + target.height === height,
      isAhead: goal.y > target.y,
      at: [middleX, height * CELL],
      turn: 90,
    },
    { isAtEdge: goal.x === 0, isAhead: goal.x < target.x, at: [0, middleY], turn: 180 },
    { isAtEdge: goal.y === 0, isAhead: goal.y < target.y, at: [middleX, 0], turn: 270 },
  ].filter(({ isAtEdge }) => isAtEdge);
  const exit = exits.find(({ isAhead }) => isAhead) ?? exits[0];
  const arrow =
    exit &&
    element("path", {
      d: "M8-9l8 9-8 9z",
      transform: `translate(${exit.at.join(" ")}) rotate(${exit.turn})`,
      fill: GOAL,
      stroke: GOAL,
      "stroke-width": 2,
      "stroke-linejoin": "round",
    });
  return element("rect", { ...outline(place, GAP + 2), ...dashes }) + (arrow ?? "");
}

function drawBlock(block: LabeledBlock, isTarget: boolean, animation: string | undefined): string {
  const { width, height } = block;
  const { face, side, ink } = isTarget ? TARGET : width > height ? FLAT : width < height ? UPRIGHT : SQUARE;
  const body = outline(block, GAP);
  const top = { ...body, height: body.height - LIP };
  const name = nameOf(block);
  const ems = [...name].reduce((sum, letter) => sum + (letter < "\u1100" ? 0.7 : 1.1), 0);
  const [x, y] = [top.x + top.width / 2, top.y + top.height / 2];
  const isTurned = height > width && (top.width - 12) / ems < 14;
  const size = Math.min(24, ((isTurned ? top.height : top.width) - 12) / ems);
  const inlay = outline(block, GAP + 5);
  const ring = { fill: "none", stroke: ink, "stroke-opacity": 0.75, "stroke-width": 1.5 };
  return element(
    "g",
    { class: animation, "stroke-opacity": 0 },
    element("rect", { ...body, fill: side }),
    element("rect", { ...top, fill: face }),
    isTarget ? element("rect", { ...inlay, height: inlay.height - LIP, ...ring }) : "",
    animation ? element("rect", { ...body, fill: "none", stroke: PAPER, "stroke-width": 3 }) : "",
    label(name, x, y, size, { fill: ink, transform: isTurned ? `rotate(-90 ${x} ${y})` : undefined }),
  );
}

/** A block lights up, slides and dims for each of its moves, and returns while the board is faded out. */
function animateBlock(timeline: Timeline, { id }: LabeledBlock, moves: Move[]): string | undefined {
  const offset = { x: 0, y: 0 };
  const pose = (light: number): string =>
    `transform:translate(${offset.x}px,${offset.y}px);stroke-opacity:${light}`;
  const start = pose(0);
  const frames: Keyframe[] = [[0, start]];
  moves.forEach((move, index) => {
    if (move.id !== id) return;
    frames.push([index + 1, pose(0)], [index + 1.2, pose(1)]);
    offset[move.dir] += move.amount * CELL;
    frames.push([index + 1.8, pose(1)], [index + 2, pose(0)]);
  });
  if (frames.length === 1) return undefined;
  const { rewind, end } = timeline;
  return timeline.animate([...frames, [rewind + 0.3, pose(0)], [rewind + 0.4, start], [end, start]]);
}

/**
 * A standalone SVG picture of the board. With `moves` it plays them in a loop, unless the viewer prefers
 * reduced motion. Labels are escaped, and any number of pictures can be inlined in one page.
 *
 * @throws A `SolverError` with the code `ILLEGAL_MOVE` if a move cannot be made.
 */
export function toSvg(puzzle: SlidingPuzzle, options?: { moves?: readonly Move[] }): string {
  const board = apply(puzzle, []);
  const moves = movesOption(options, readMoves) as Move[];
  const ending = isSolved(apply(board, moves)) ? "Solved" : "Not solved yet";
  const timeline = moves.length > 0 ? new Timeline(moves.length) : undefined;
  const byId = new Map(board.blocks.map((block) => [block.id, block]));
  const target = byId.get(board.target)!;
  const steps = moves.map(({ id, amount, dir }) => {
    const way = dir === "x" ? (amount < 0 ? "left" : "right") : amount < 0 ? "up" : "down";
    return `${nameOf(byId.get(id)!)} ${way} ${Math.abs(amount)}`;
  });

  const width = Math.max(board.width * CELL + 2 * RIM, timeline ? MIN_ANIMATED_WIDTH : 0);
  const height = board.height * CELL + 2 * RIM;
  const blocks = board.blocks.map((block) =>
    drawBlock(block, block === target, timeline && animateBlock(timeline, block, moves)),
  );
  const fade = timeline?.animate([
    [timeline.rewind, "opacity:1"],
    [timeline.rewind + 0.3, "opacity:0"],
    [timeline.rewind + 0.4, "opacity:0"],
  ]);
  const parts = [
    element(
      "g",
      { transform: `translate(${(width - board.width * CELL) / 2} ${RIM})` },
      drawFloor(board),
      drawWalls(board),
      drawGoal(board, target),
      element("g", { class: fade }, `\n${blocks.join("\n")}\n`),
    ),
  ];
  const summary = `${moves.length} ${moves.length === 1 ? "slide" : "slides"}`;
  if (timeline) parts.push(footer(timeline, [width, height], summary, steps, ending));

  const aim = `Block ${nameOf(target)} must reach x=${board.goal.x}, y=${board.goal.y}.`;
  return card(
    [width, height + (timeline ? FOOTER_HEIGHT : 0)],
    `Sliding-block puzzle, ${board.width}×${board.height}`,
    timeline ? `${aim} ${summary}: ${steps.join(", ")}.` : aim,
    parts,
    timeline,
  );
}
