// Seeded random puzzles that mix shapes, axes, doors and goals, and a plain search of them. Neither uses the package.

import { applyMove, cellsOf, isSolved, legalMoves } from "../reference/general.mjs";

// prettier-ignore
const DRAWINGS = [
  "#", "#", "#", "##", "##", "#/#", "#/#", "###", "##/##",
  "##/#.", "##/.#", "#./##", ".#/##", "###/.#.", "#.#/###", "###/#.#/###",
  "#.#", "#/./#", "#./.#", ".#/#.",
];

const nameOf = ({ x, y }) => `${x},${y}`;

/** The reference leaves it to its caller that like blocks move alike, so a drawing has one `axis` on a board. */
function randomForms(random) {
  return Array.from({ length: 2 + random.below(3) }, () => random.pick(DRAWINGS))
    .filter((drawing, index, all) => all.indexOf(drawing) === index)
    .map((drawing) => {
      const shape = drawing.split("/");
      const axis = random.below(4) === 0 ? random.pick(["x", "y", "both"]) : undefined;
      return {
        width: shape[0].length,
        height: shape.length,
        ...(drawing.includes(".") && { shape }),
        ...(axis && { axis }),
      };
    });
}

/** A valid puzzle, solvable or not, with `target` and `goals` given. */
export function randomShapedPuzzle(random) {
  const [width, height] = [3 + random.below(3), 3 + random.below(3)];
  const anyCell = () => ({ x: random.below(width), y: random.below(height) });
  const walls = Array.from({ length: random.below(3) }, anyCell);
  /** Claims the cells of `block`, if they are on the board and not yet `taken`. */
  const fits = (block, taken) => {
    const names = cellsOf(block).map(nameOf);
    if (block.x + block.width > width || block.y + block.height > height) return false;
    return !names.some((name) => taken.has(name)) && names.every((name) => taken.add(name));
  };

  const [forms, taken, blocks] = [randomForms(random), new Set(walls.map(nameOf)), []];
  const full = width * height - 2 - random.below(6);
  for (let tries = 0; tries < 60 && taken.size < full && blocks.length < 7; tries++) {
    const block = { id: 7 - 3 * blocks.length, ...anyCell(), ...random.pick(forms) };
    if (fits(block, taken)) blocks.push(block);
  }
  if (blocks.length === 0) return randomShapedPuzzle(random);

  const chosen = random.shuffled(blocks).slice(0, random.pick([1, 1, 2, 3, blocks.length]));
  const ownCells = new Set(cellsOf(chosen[0]).map(nameOf));
  const doors = Array.from({ length: random.pick([0, 0, 2, 4]) }, anyCell).filter(
    (door) => !taken.has(nameOf(door)) || ownCells.has(nameOf(door)),
  );
  const puzzle = {
    blocks,
    width,
    height,
    walls,
    doors,
    bidirectional: random.below(3) > 0,
    target: chosen[0].id,
  };

  // The goals are where a random walk ends, or now and then anywhere.
  let end = puzzle;
  for (let moves = 60; moves > 0 && legalMoves(end).length > 0; moves--)
    end = applyMove(end, random.pick(legalMoves(end)));
  const claimed = new Set(walls.map(nameOf));
  const goals = chosen.flatMap((block) => {
    const { x, y } = random.below(8) === 0 ? anyCell() : end.blocks[blocks.indexOf(block)];
    return fits({ ...block, x, y }, claimed)
      ? [{ id: block.id, x, y, ...(random.below(2) && { anyLike: true }) }]
      : [];
  });
  return goals[0]?.id === puzzle.target ? { ...puzzle, goals } : randomShapedPuzzle(random);
}

const keyOf = ({ blocks }) => blocks.map(nameOf).join(" ");

/** Every position one move away in `metric`, in canonical order, with the first slide of that move. */
export function turnsOf(puzzle, metric) {
  const slides = legalMoves(puzzle).filter(({ amount }) => metric !== "steps" || Math.abs(amount) === 1);
  const turns = slides.map((move) => ({ move, position: applyMove(puzzle, move) }));
  if (metric !== "moves") return turns;
  const seen = new Set([puzzle, ...turns.map(({ position }) => position)].map(keyOf));
  for (const { move, position } of turns) {
    for (const further of legalMoves(position).filter(({ id }) => id === move.id)) {
      const next = applyMove(position, further);
      if (seen.size < seen.add(keyOf(next)).size) turns.push({ move, position: next });
    }
  }
  return turns;
}

/** The first slide of each move of the first shortest solution; `null` if there is none, `undefined` past `most` positions. */
export function plainSolution(puzzle, metric, most) {
  const seen = new Set([keyOf(puzzle)]);
  const queue = [{ position: puzzle, path: [] }];
  for (const { position, path } of queue) {
    if (isSolved(position)) return path;
    if (seen.size > most) return undefined;
    for (const turn of turnsOf(position, metric)) {
      if (seen.size < seen.add(keyOf(turn.position)).size)
        queue.push({ position: turn.position, path: [...path, turn.move] });
    }
  }
  return null;
}
