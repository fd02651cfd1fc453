// What exploring a sliding puzzle should show, by the plain rules. The puzzles must have `target` and `goals`.

import { cellsOf, isSolved } from "../reference/general.mjs";
import { plainTable } from "./plain-table.mjs";
import { randomBoard } from "./random.mjs";
import { randomShapedPuzzle, turnsOf } from "./shaped.mjs";

export const METRICS = ["slides", "steps", "moves"];

const listed = (names) => [...new Set(names)].toSorted().join(" ");
const namesOf = (cells = []) => listed(cells.map(({ x, y }) => `${x},${y}`));

function axesOf({ axis, shape, width, height }, { bidirectional }) {
  return axis ?? (bidirectional || shape || width === height ? "both" : width > height ? "x" : "y");
}

const formOf = (block, puzzle) => `${namesOf(cellsOf({ ...block, x: 0, y: 0 }))} ${axesOf(block, puzzle)}`;

const hasLikes = (block, puzzle) =>
  puzzle.blocks.some((other) => other !== block && formOf(other, puzzle) === formOf(block, puzzle));

/** Equal for blocks that are interchangeable. */
function roleOf(block, puzzle) {
  const goal = puzzle.goals.find(({ id, anyLike }) => id === block.id && !anyLike);
  const entersDoors = block.id === puzzle.target && puzzle.doors.length > 0;
  return `${formOf(block, puzzle)} ${entersDoors} ${goal && hasLikes(block, puzzle) ? namesOf([goal]) : ""}`;
}

/** The `plainTable` of a puzzle, in which interchangeable blocks are not told apart. */
export function boardTable(puzzle, metric, limit) {
  const roles = puzzle.blocks.map((block) => roleOf(block, puzzle));
  const rules = {
    key: ({ blocks }) => listed(blocks.map(({ x, y }, index) => `(${roles[index]} at ${x},${y})`)),
    isSolved,
    next: (from) => turnsOf(from, metric).map(({ move, position }) => [move, position]),
  };
  return plainTable(puzzle, rules, limit)?.map((row) => Object.assign(row, { key: rules.key(row.position) }));
}

/** The puzzle flipped along `axis`, which is `"x"` or `"y"`. */
export function mirrored(puzzle, axis) {
  const side = axis === "x" ? "width" : "height";
  const flip = (thing, size = 1) => ({ ...thing, [axis]: puzzle[side] - thing[axis] - size });
  const redrawn = (shape) =>
    axis === "x" ? shape.map((row) => row.split("").toReversed().join("")) : shape.toReversed();
  return {
    ...puzzle,
    blocks: puzzle.blocks.map((block) => ({
      ...flip(block, block[side]),
      ...(block.shape && { shape: redrawn(block.shape) }),
    })),
    walls: puzzle.walls.map((cell) => flip(cell)),
    doors: puzzle.doors.map((cell) => flip(cell)),
    goals: puzzle.goals.map((goal) => flip(goal, puzzle.blocks.find(({ id }) => id === goal.id)[side])),
  };
}

/** The same puzzle with other ids and labels, and with its lists in another order. */
export function renamed(puzzle, random) {
  const ids = random.shuffled(puzzle.blocks.map((_, index) => 100 - 7 * index));
  const idOf = (id) => ids[puzzle.blocks.findIndex((block) => block.id === id)];
  const relisted = (things) => random.shuffled(things).map((thing) => ({ ...thing, id: idOf(thing.id) }));
  return {
    ...puzzle,
    blocks: relisted(puzzle.blocks).map((block) => ({ ...block, label: random.pick(["P", "Q", "lorry"]) })),
    walls: random.shuffled(puzzle.walls),
    doors: random.shuffled(puzzle.doors),
    goals: relisted(puzzle.goals),
    target: idOf(puzzle.target),
  };
}

/** A text that is equal for two levels exactly when they are one puzzle; `undefined` past `limit` positions. */
export function plainKey(puzzle, limit) {
  const flipped = mirrored(puzzle, "x");
  const keys = [];
  for (const image of [puzzle, flipped, mirrored(puzzle, "y"), mirrored(flipped, "y")]) {
    const rows = boardTable(image, "steps", limit);
    if (!rows) return undefined;
    const { width, height, walls, doors, goals, blocks } = image;
    const wanted = goals.map(({ id, x, y, anyLike = false }) => {
      const block = blocks.find((other) => other.id === id);
      return `(${formOf(block, image)} ${anyLike && hasLikes(block, image)} at ${x},${y})`;
    });
    const [least] = rows.map(({ key }) => key).toSorted();
    keys.push([width, height, namesOf(walls), namesOf(doors), listed(wanted), least].join(" | "));
  }
  return keys.toSorted()[0];
}

const withGoals = ({ goal, ...board }) => ({ ...board, doors: [], target: 1, goals: [{ id: 1, ...goal }] });

// prettier-ignore
const KLOTSKI_SHAPES = [[1, 1], [1, 1], [2, 1], [1, 2]];

/** Each family has engines of its own. */
export const FAMILIES = {
  cars(random) {
    const board = randomBoard(random, {
      width: 5,
      height: 5,
      blocks: 5 + random.below(4),
      walls: random.below(2),
    });
    // One of `goals` may not lie on a wall.
    return withGoals({
      ...board,
      walls: board.walls.filter(({ x, y }) => y !== board.goal.y || x < board.goal.x),
    });
  },
  "cars on a board of over 128 cells"(random) {
    const puzzle = FAMILIES.cars(random);
    const fence = [0, 1, 2, 3, 4].flatMap((along) => [
      { x: 5, y: along },
      { x: along, y: 5 },
    ]);
    return { ...puzzle, width: 12, height: 13, walls: [...puzzle.walls, ...fence] };
  },
  "Klotski boards"(random) {
    const [width, height] = [3 + random.below(2), 4];
    const options = { width, height, blocks: 4 + random.below(4), shapes: KLOTSKI_SHAPES, target: [2, 2] };
    // A goal in the middle makes the board its own mirror image.
    const goal = { x: random.below(width - 1), y: random.below(height - 1) };
    return withGoals({ ...randomBoard(random, { ...options, bidirectional: true }), goal });
  },
  "shapes, doors and goals": randomShapedPuzzle,
};
