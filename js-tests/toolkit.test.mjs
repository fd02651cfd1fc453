// The namespaces' solve, legalMoves, apply, isSolved and analyze.

import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { moraJai, sliding, solveMoraJai } from "unblock-me-solver";
import * as boxRules from "./reference/mora-jai.mjs";
import * as boardRules from "./reference/sliding.mjs";
import { assertSolves, deepFrozen, referenceWithin, solverError } from "./support/checks.mjs";
import { blocksOf, BOX, drawn, EXAMPLE, EXAMPLE_MOVES, KLOTSKI } from "./support/puzzles.mjs";
import { CARS, Random, randomBoard, randomBox } from "./support/random.mjs";

describe("sliding", () => {
  const STUCK = drawn("AA.BB/...CC", { x: 3, y: 0 });

  test("solve tells a solution, a solved board and an unsolvable one apart", () => {
    const result = sliding.solve(EXAMPLE);
    assert.deepEqual(Object.keys(result), ["status", "moves", "length", "states"]);
    assert.deepEqual(Reflect.ownKeys(result.moves[0]), ["id", "amount", "dir"]);
    assertSolves(EXAMPLE, result, 4);
    assert.deepEqual(sliding.solve(EXAMPLE), result);

    const solved = sliding.apply(EXAMPLE, result.moves);
    assertSolves(solved, sliding.solve(solved), 0);

    const { states, ...rest } = sliding.solve(STUCK);
    assert.deepEqual(rest, { status: "unsolvable" });
    assert.ok(Number.isInteger(states));
  });

  test("classic Klotski takes 90 slides, 116 steps and 81 moves", () => {
    for (const [metric, length] of Object.entries({ slides: 90, steps: 116, moves: 81 })) {
      assertSolves(KLOTSKI, sliding.solve(KLOTSKI, { metric }), length, metric);
      assert.equal(sliding.analyze(KLOTSKI, { metric }).length, length);
    }
  });

  test("any block may be the target, and a tall one leaves by the bottom", () => {
    const puzzle = { blocks: blocksOf([1, 1, 3, 2, 1], [7, 2, 0, 1, 2]), width: 4, height: 5, target: 7 };
    assert.deepEqual(sliding.solve(puzzle).moves, [
      { id: 1, amount: -1, dir: "x" },
      { id: 7, amount: 3, dir: "y" },
    ]);
  });

  test("with walls and any goal, solve agrees with the reference", () => {
    const random = new Random(1);
    for (let solvable = 0; solvable < 300;) {
      const target = random.pick([...CARS, [1, 1]]);
      const bidirectional = random.below(4) === 0;
      const board = randomBoard(random, { width: 5, height: 5, blocks: 6, walls: 3, target, bidirectional });
      const { x, y } = board.blocks[0];
      const [anyX, anyY] = [random.below(6 - target[0]), random.below(6 - target[1])];
      board.goal = { x: random.pick([x, anyX]), y: random.pick([y, anyY]) };
      const expected = referenceWithin(board, 300);
      if (expected === null) assert.equal(sliding.solve(board).status, "unsolvable", JSON.stringify(board));
      if (!expected) continue;
      assertSolves(board, sliding.solve(board), expected.length);
      solvable++;
    }
  });

  test("legalMoves, apply and isSolved follow the reference through random games", () => {
    const random = new Random(2);
    for (let game = 0; game < 200; game++) {
      const options = { width: 3 + random.below(8), height: 3 + random.below(8), blocks: 6, walls: 2 };
      let board = randomBoard(random, {
        ...options,
        shapes: [...CARS, [1, 1], [2, 2]],
        bidirectional: game % 2 === 0,
      });
      for (let turn = 0; turn < 10; turn++) {
        const legal = boardRules.legalMoves(deepFrozen(board));
        assert.deepEqual(sliding.legalMoves(board), legal);
        assert.equal(sliding.isSolved(board), boardRules.isSolved(board));
        const move = {
          id: random.pick(board.blocks).id,
          amount: random.below(7) - 3,
          dir: random.pick(["x", "y"]),
        };
        if (!legal.some((other) => JSON.stringify(other) === JSON.stringify(move))) {
          assert.throws(() => sliding.apply(board, move), solverError("ILLEGAL_MOVE"));
        }
        if (legal.length === 0) break;
        const played = random.pick(legal);
        assert.deepEqual(sliding.apply(board, played).blocks, boardRules.applyMove(board, played).blocks);
        board = boardRules.applyMove(board, played);
      }
    }
  });

  test("a returned puzzle has every field, its labels, and no unknown key", () => {
    const [block] = blocksOf([1, 0, 2, 2, 1]);
    const [first, second] = [
      { x: 5, y: 0 },
      { x: 0, y: 1 },
    ];
    const puzzle = {
      blocks: [{ ...block, label: "🚗", paint: "red" }],
      walls: [second, first, second],
      title: "Mine",
    };
    assert.deepEqual(sliding.apply(puzzle, []), {
      blocks: [{ ...block, label: "🚗" }],
      width: 6,
      height: 6,
      walls: [first, second],
      bidirectional: false,
      target: 1,
      goal: { x: 4, y: 2 },
    });
  });

  test("the default goal stays where it was when the target changes rows", () => {
    const moved = sliding.apply({ blocks: blocksOf([1, 0, 2, 1, 1]) }, { id: 1, amount: 1, dir: "y" });
    assert.deepEqual(moved.goal, { x: 5, y: 2 });
  });

  test("apply takes a list of moves", () => {
    assert.equal(sliding.isSolved(sliding.apply(EXAMPLE, EXAMPLE_MOVES.slice(0, -1))), false);
    assert.equal(sliding.isSolved(sliding.apply(EXAMPLE, EXAMPLE_MOVES)), true);
  });

  test("analyze merges like-shaped blocks, but not mirror images", () => {
    const { hardest, hardestLength, ...rest } = sliding.analyze(KLOTSKI);
    assert.deepEqual(rest, { status: "complete", states: 25_955, length: 90 });
    assertSolves(hardest, sliding.solve(hardest), hardestLength);
    assert.deepEqual(sliding.apply(hardest, []), hardest);
  });

  test("analyze gives nulls where there is no solution", () => {
    const expected = { status: "complete", states: 12, length: null, hardest: null, hardestLength: null };
    assert.deepEqual(sliding.analyze(STUCK), expected);
  });

  test("analyze agrees with solving every position of a cluster", () => {
    const random = new Random(3);
    for (let checked = 0; checked < 30;) {
      const board = randomBoard(random, { width: 5, height: 5, blocks: 7, walls: 1 });
      const positions = new Map([[JSON.stringify(board.blocks), board]]);
      for (const position of positions.values()) {
        for (const move of boardRules.legalMoves(position)) {
          const next = boardRules.applyMove(position, move);
          positions.set(JSON.stringify(next.blocks), next);
        }
      }
      const analysis = sliding.analyze(board);
      assert.equal(analysis.states, positions.size);
      assert.equal(analysis.length, boardRules.search(board)?.length ?? null);
      if (analysis.length === null) continue;
      const lengths = [...positions.values()].map((position) => sliding.solve(position).length);
      assert.equal(analysis.hardestLength, Math.max(...lengths));
      assert.ok(positions.has(JSON.stringify(analysis.hardest.blocks)));
      assert.equal(boardRules.search(analysis.hardest).length, analysis.hardestLength);
      checked++;
    }
  });
});

describe("moraJai", () => {
  test("solve tells a solution, a solved box and an unsolvable one apart", () => {
    const outcome = (box) => {
      const { states, ...rest } = moraJai.solve(box);
      assert.ok(Number.isInteger(states));
      return rest;
    };
    const moves = solveMoraJai(BOX.grid, BOX.corners);
    assert.deepEqual(outcome(BOX), { status: "solved", moves, length: 11 });
    assert.deepEqual(outcome(moraJai.apply(BOX, moves)), { status: "solved", moves: [], length: 0 });
    assert.deepEqual(outcome({ ...BOX, corners: "green" }), { status: "unsolvable" });
  });

  test("legalMoves lists the presses that change the grid, and isSolved follows the reference", () => {
    const random = new Random(4);
    for (let round = 0; round < 2000; round++) {
      const box = deepFrozen(randomBox(random, 2 + random.below(9)));
      const presses = box.grid.map((color, index) => ({
        index,
        row: Math.floor(index / 3),
        col: index % 3,
        color,
      }));
      const changing = presses.filter(
        ({ index }) => boxRules.press(box.grid, index).join() !== box.grid.join(),
      );
      assert.deepEqual(moraJai.legalMoves(box), changing);
      assert.equal(moraJai.isSolved(box), boxRules.isSolved(box.grid, box.corners));
    }
  });

  test("a press may be a bare index, and may change nothing", () => {
    const [first, second] = moraJai.solve(BOX).moves;
    const grid = boxRules.press(boxRules.press(BOX.grid, first.index), second.index);
    assert.deepEqual(moraJai.apply(BOX, [first, second.index]).grid, grid);
    assert.deepEqual(moraJai.apply(moraJai.apply(BOX, first.index), second).grid, grid);
    assert.deepEqual(moraJai.apply(BOX, BOX.grid.indexOf("grey")), BOX);
  });

  test("a returned box has a flat grid and four corners, by their canonical names", () => {
    const row = ["Gray", "PURPLE", " red"];
    assert.deepEqual(moraJai.apply({ grid: [row, row, row], corners: "Verra", room: "Tomb" }, []), {
      grid: [row, row, row].flatMap(() => ["grey", "violet", "red"]),
      corners: Array(4).fill("pink"),
    });
  });
});
