// Arbitrary JavaScript values in every argument: a correct answer or a documented error, never a trap or a hang.

import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { moraJai, sliding, solve, solveMoraJai, SolverError } from "unblock-me-solver";
import * as boxRules from "./reference/mora-jai.mjs";
import * as boardRules from "./reference/sliding.mjs";
import { referenceWithin } from "./support/checks.mjs";
import { BOX, drawn, EXAMPLE, EXAMPLE_MOVES } from "./support/puzzles.mjs";

const MINE = new Error("thrown by the caller's own code");
function throwMine() {
  throw MINE;
}

const endless = {
  *[Symbol.iterator]() {
    for (;;) yield "red";
  },
};
const circular = { blocks: [] };
circular.blocks.push(circular);

const NUMBERS = [-0, -1, 0.5, NaN, Infinity, -Infinity, 1024, 1025, 2 ** 31, -(2 ** 31), 2 ** 53, 1e300];
const anyValue = fc.oneof(
  fc.integer({ min: -1, max: 7 }),
  fc.integer({ min: 0, max: 6 }).map((small) => 2 ** 32 + small),
  fc.constantFrom(...NUMBERS, undefined, null, true, "1", "\ud800"),
  fc.constantFrom("x", "y", "steps", "red", "Blue", "WHITE", "yellow"),
  fc.anything({
    withBigInt: true,
    withBoxedValues: true,
    withDate: true,
    withMap: true,
    withNullPrototype: true,
    withSet: true,
    withSparseArray: true,
    withTypedArray: true,
    withUnicodeString: true,
  }),
  // Made inside `map`, so that fast-check does not look into them.
  fc
    .nat(9)
    .map(
      (index) =>
        [
          Array(2 ** 32 - 1),
          Array(9),
          "x".repeat(2 ** 24),
          Symbol("any"),
          throwMine,
          endless,
          circular,
          { length: Infinity },
          { valueOf: throwMine, toString: throwMine },
          new Proxy([], { get: throwMine }),
        ][index],
    ),
);

/** The path to every value inside `value`. */
const pathsIn = (value) =>
  Object.entries(typeof value === "object" ? value : {}).flatMap(([key, inner]) => [
    [key],
    ...pathsIn(inner).map((path) => [key, ...path]),
  ]);

/** A copy of `valid` with one to three of its parts, at any depth, replaced or made to throw. */
function damaged(valid) {
  const paths = pathsIn(valid);
  const path = fc.oneof(
    fc.constantFrom(...paths),
    fc.constantFrom(...paths.filter(({ length }) => length <= 2)),
  );
  const descriptor = fc.oneof(
    { arbitrary: anyValue.map((value) => ({ value })), weight: 9 },
    fc.constant({ get: throwMine }),
  );
  return fc.array(fc.tuple(path, descriptor), { minLength: 1, maxLength: 3 }).map((damages) => () => {
    const copy = structuredClone(valid);
    // The deepest first, so that each path still leads through the copy.
    for (const [keys, damage] of damages.toSorted(([a], [b]) => b.length - a.length)) {
      const parent = keys.slice(0, -1).reduce((value, key) => value[key], copy);
      Object.defineProperty(parent, keys.at(-1), damage);
    }
    return copy;
  });
}

// The oracles read an accepted input for themselves, and fail if it should not have been accepted.

function boardOf({ blocks, width, height, walls, bidirectional, target, goal }) {
  const board = { blocks, width: width ?? 6, height: height ?? 6, walls: walls ?? [], bidirectional };
  const taken = new Set();
  for (const { x, y, width, height } of [
    ...blocks,
    ...board.walls.map((wall) => ({ ...wall, width: 1, height: 1 })),
  ]) {
    assert.ok([x, y, width, height, board.width, board.height].every(Number.isInteger));
    assert.ok(
      x >= 0 && y >= 0 && width > 0 && height > 0 && x + width <= board.width && y + height <= board.height,
    );
    for (let cell = 0; cell < width * height; cell++)
      taken.add(`${x + (cell % width)},${y + Math.floor(cell / width)}`);
  }
  const wallCells = new Set(board.walls.map(({ x, y }) => `${x},${y}`)).size;
  assert.equal(
    taken.size,
    blocks.reduce((cells, block) => cells + block.width * block.height, wallCells),
  );
  assert.equal(new Set(blocks.map(({ id }) => id).filter(Number.isSafeInteger)).size, blocks.length);

  const { id, x, y, width: w, height: h } = blocks.find(({ id }) => id === (target ?? 1));
  // The reference's target is always id 1.
  const swapped = (item) => ({ ...item, id: item.id === id ? 1 : item.id === 1 ? id : item.id });
  goal ??= h > w ? { x, y: board.height - h } : { x: board.width - w, y };
  return { ...board, goal, blocks: blocks.map(swapped), swapped };
}

function boxOf({ grid, corners }) {
  const canonical = (name) => name.toLowerCase();
  return {
    grid: grid.flat().map(canonical),
    corners: (typeof corners === "string" ? Array(4).fill(corners) : corners).map(canonical),
  };
}

/** As JSON, in which -0 is 0. */
const assertSame = (actual, expected) => assert.equal(JSON.stringify(actual), JSON.stringify(expected));
const indexes = (presses) => presses?.map((press) => press.index) ?? null;

function checkBoardResult(result, puzzle, options) {
  const board = boardOf(puzzle);
  if (result.status === "solved") assert.ok(boardRules.replays(board, result.moves.map(board.swapped)));
  const expected = referenceWithin(board, 200);
  if (expected === undefined || options?.metric === "steps") return;
  if (result.status === "limit") assert.ok(result.lowerBound <= (expected?.length ?? Infinity));
  else assert.equal(result.length ?? undefined, expected?.length);
}

function checkBoxResult(result, puzzle) {
  const { grid, corners } = boxOf(puzzle);
  const expected = boxRules.search(grid, corners);
  if (result.status === "limit") assert.ok(result.lowerBound <= (expected?.length ?? Infinity));
  else assertSame(indexes(result.moves), expected);
}

function checkGenerated(verbs) {
  return ({ puzzle, length }, options) => {
    assert.equal(verbs.solve(puzzle).length, length);
    assert.ok(length >= (options?.minLength ?? 0) && length <= (options?.maxLength ?? Infinity));
  };
}

const SMALL = { ...drawn("..B#/AAB./..../.CC.", { x: 2, y: 1 }), target: 1 };
SMALL.blocks[0].label = "A";
const SMALL_BOX = {
  grid: ["green", "grey", "grey", "black", "grey", "grey", "grey", "grey", "black"],
  corners: ["black", "grey", "grey", "green"],
};
const LIMITS = { maxStates: 1000, maxMemoryMB: 16, timeoutMs: 10_000 };
const SLICING = { ...LIMITS, statesPerSlice: 50, signal: undefined, onProgress: undefined };
const MOVES = [
  { id: 3, amount: -1, dir: "x" },
  { id: 2, amount: 2, dir: "y" },
];

/** For each function: valid arguments, and a check of what it returns for any that it accepts. */
const FUNCTIONS = {
  solve: [
    solve,
    [SMALL.blocks, 4, 4, false, 1],
    (moves, blocks, height, width, bidirectional, goalY) => {
      const board = boardOf({ blocks, height, width, bidirectional });
      board.goal = { x: board.width - blocks.find(({ id }) => id === 1).width, y: goalY ?? 2 };
      const expected = referenceWithin(board, 200);
      if (expected !== undefined) assertSame(moves, expected ?? []);
    },
  ],
  solveMoraJai: [
    solveMoraJai,
    [SMALL_BOX.grid, SMALL_BOX.corners],
    (moves, grid, corners) => checkBoxResult({ moves }, { grid, corners }),
  ],
  "sliding.solve": [sliding.solve, [SMALL, { ...LIMITS, metric: "slides" }], checkBoardResult],
  "sliding.solveAsync": [sliding.solveAsync, [SMALL, SLICING], checkBoardResult],
  "sliding.analyze": [sliding.analyze, [SMALL, LIMITS], checkBoardResult],
  "sliding.legalMoves": [
    sliding.legalMoves,
    [SMALL],
    (moves, puzzle) => assertSame(moves, boardRules.legalMoves(boardOf(puzzle)).map(boardOf(puzzle).swapped)),
  ],
  "sliding.isSolved": [
    sliding.isSolved,
    [SMALL],
    (answer, puzzle) => assert.equal(answer, boardRules.isSolved(boardOf(puzzle))),
  ],
  "sliding.apply": [
    sliding.apply,
    [SMALL, MOVES],
    (after, puzzle, moveOrMoves) => {
      const [board, end] = [boardOf(puzzle), boardOf(after)];
      const moves = [moveOrMoves].flat().map(board.swapped);
      const corners = ({ blocks }) => blocks.map(({ id, x, y }) => [id, x, y]);
      assertSame(corners(end), corners(moves.reduce(boardRules.applyMove, board)));
      assert.ok(boardRules.replays({ ...board, goal: end.blocks.find(({ id }) => id === 1) }, moves));
    },
  ],
  "sliding.generate": [
    sliding.generate,
    [{ seed: 1, minLength: 1, maxLength: 1, width: 4, height: 4, walls: 0 }],
    checkGenerated(sliding),
  ],
  "moraJai.solve": [moraJai.solve, [SMALL_BOX, LIMITS], checkBoxResult],
  "moraJai.solveAsync": [moraJai.solveAsync, [SMALL_BOX, SLICING], checkBoxResult],
  "moraJai.legalMoves": [
    moraJai.legalMoves,
    [SMALL_BOX],
    (presses, puzzle) => {
      const { grid } = boxOf(puzzle);
      assertSame(
        indexes(presses),
        [...grid.keys()].filter((tile) => `${boxRules.press(grid, tile)}` !== `${grid}`),
      );
    },
  ],
  "moraJai.isSolved": [
    moraJai.isSolved,
    [SMALL_BOX],
    (answer, puzzle) => assert.equal(answer, boxRules.isSolved(boxOf(puzzle).grid, boxOf(puzzle).corners)),
  ],
  "moraJai.apply": [
    moraJai.apply,
    [SMALL_BOX, [0, { index: 3 }]],
    (after, puzzle, presses) => {
      const tiles = [presses].flat().map((press) => press.index ?? press);
      assertSame(after.grid, tiles.reduce(boxRules.press, boxOf(puzzle).grid));
    },
  ],
  "moraJai.generate": [
    moraJai.generate,
    [{ seed: "a", minLength: 1, maxLength: 3, colors: ["green", "black", "red"], corners: "red" }],
    checkGenerated(moraJai),
  ],
};

for (const [name, [call, valid, check]] of Object.entries(FUNCTIONS)) {
  test(name, async () => {
    let [answered, refused] = [0, 0];
    const property = fc.asyncProperty(damaged(valid), async (makeArguments) => {
      let answer;
      try {
        answer = await call(...makeArguments());
      } catch (error) {
        if (error !== MINE && !(error instanceof SolverError)) throw error;
        if (error !== MINE) assert.match(error.code, /^(INVALID_INPUT|ILLEGAL_MOVE|LIMIT_EXCEEDED)$/);
        refused++;
        return;
      }
      check(answer, ...makeArguments());
      answered++;
    });
    await fc.assert(property, {
      seed: 1,
      numRuns: name.endsWith("generate") ? 300 : 1500,
      endOnFailure: true,
    });
    assert.ok(answered >= 10 && refused >= 10, `${answered} answered, ${refused} refused`);
    assert.deepEqual(solve(EXAMPLE.blocks), EXAMPLE_MOVES);
    assert.equal(solveMoraJai(BOX.grid, BOX.corners).length, 11);
  });
}
