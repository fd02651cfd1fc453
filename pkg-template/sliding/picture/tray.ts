// What stays still on a board: the floor, walls, doors and the target's goal.

import { CARD, element, RECESS } from "../../picture/svg.js";
import type { LabeledBlock, NormalSlidingPuzzle } from "../../types.js";
import { GAP } from "./block.js";
import { CELL, outline } from "./outline.js";

const GOAL = "#ff8078";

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
    outline({ x: 0, y: 0, width, height }, -GAP, 0, { rx: 13, fill: RECESS }) +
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

/** Stripes in the target's colour, since only it may enter. */
function drawDoors({ doors }: NormalSlidingPuzzle): string {
  if (!doors) return "";
  const stripes = "m10 26l16-16m-16 32l32-32m-24 40l32-32m-16 32l16-16";
  const d = doors.map(({ x, y }) => `M${x * CELL} ${y * CELL}${stripes}`).join("");
  return element("path", { d, stroke: "#b8463f", "stroke-width": 4, "stroke-linecap": "round" });
}

export const drawTray = (board: NormalSlidingPuzzle): string =>
  drawFloor(board) + drawWalls(board) + drawDoors(board);

/** A dashed outline where the target must end up, and an arrow in the rim if that is the one goal and at an edge. */
export function drawGoal(
  { goal, goals = [], width, height }: NormalSlidingPuzzle,
  target: LabeledBlock,
): string {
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
  const exit = goals.length > 1 ? undefined : (exits.find(({ isAhead }) => isAhead) ?? exits[0]);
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
  return outline(place, GAP + 2, 0, dashes) + (arrow ?? "");
}
