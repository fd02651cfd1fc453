// A seeded random walk through the app. Set WALK_SEEDS to a list such as "3,4,5" for other walks.

import assert from "node:assert/strict";
import { isDeepStrictEqual } from "node:util";
import { moraJai, readPuzzle, sliding } from "unblock-me-solver";
import { Random, randomBoard, randomBox } from "../../js-tests/support/random.mjs";
import { appTest } from "./support/app.mjs";
import { BOARD, BOX, CORNERS, SHAPED } from "./support/puzzles.mjs";

const SEEDS = (process.env.WALK_SEEDS ?? "1,2").split(",").map(Number);
const STEPS = 70;
const KINDS = ["Mora Jai", "Sliding blocks"];
const DIRECTIONS = { left: ["x", -1], right: ["x", 1], up: ["y", -1], down: ["y", 1] };

/** The position on the screen, and the package's verbs for it. */
function positionOn({ setup, grid, blocks }) {
  const { kind, puzzle } = readPuzzle(setup);
  if (kind === "mora-jai") return { toolkit: moraJai, position: { ...puzzle, grid } };
  const placed = puzzle.blocks.map((block) => ({
    ...block,
    x: blocks[block.label][0],
    y: blocks[block.label][1],
  }));
  return { toolkit: sliding, position: { ...puzzle, blocks: placed } };
}

function movesIn(instruction, position) {
  if (position.grid) return [Number(/\d/.exec(instruction)) - 1];
  const { id } = position.blocks.find(({ label }) => instruction.startsWith(`Slide ${label} `));
  return [...instruction.matchAll(/(left|right|up|down) (\d+)/g)].map(([, way, cells]) => {
    const [dir, sign] = DIRECTIONS[way];
    return { id, dir, amount: sign * cells };
  });
}

function assertSolutionFits(screen) {
  const { toolkit, position } = positionOn(screen);
  const rest = screen.steps.slice(screen.step);
  assert.ok(
    toolkit.isSolved(
      toolkit.apply(
        position,
        rest.flatMap((step) => movesIn(step, position)),
      ),
    ),
  );
  assert.equal(rest.length, toolkit.solve(position, { metric: screen.metric }).length);
}

/** What a player might do next. The more often an action is listed, the likelier it is. */
function actionsOn(screen, app, random) {
  const { position } = positionOn(screen);
  const cell = () => `${random.below(position.width)},${random.below(position.height)}`;
  const click =
    (...names) =>
    () =>
      app.button(random.pick(names)).click({ force: true });
  const tap = () =>
    random.below(5) ? app.press(1 + random.below(9)) : app.corner(random.pick(CORNERS)).click();
  const paint = click("Grey", "Black", "White", "Red", "Blue", "Orange");
  const draw = async () => {
    await app.choose(random.pick(["Block", "Wall", "Door", "Shape", "Erase", "Target", "Goal"]));
    await app.drag(`${cell()} ${cell()}`);
  };
  const slide = () => {
    const moves = sliding.legalMoves(position);
    if (moves.length === 0) return undefined;
    const { id, dir, amount } = random.pick(moves);
    const { x, y, shape } = position.blocks.find((block) => block.id === id);
    const from = { x: x + (shape?.[0].indexOf("#") ?? 0), y };
    const to = { ...from, [dir]: from[dir] + amount };
    return app.drag(`${from.x},${from.y} ${to.x},${to.y}`);
  };
  const resize = click("Decrease width", "Increase width", "Decrease height", "Clear");
  const recount = () =>
    app.page.getByRole("combobox", { name: "Count" }).selectOption({ index: random.below(3) });
  const texts = position.grid
    ? [moraJai.format(BOX), moraJai.format(randomBox(random, 4))]
    : [
        BOARD,
        BOARD,
        SHAPED,
        sliding.format(lettered(randomBoard(random, { width: 5, height: 5, blocks: 6 }))),
      ];
  const own = {
    "Mora Jai, Set up": [tap, paint, paint],
    "Mora Jai, Play": [tap, tap, tap, tap],
    "Sliding blocks, Set up": [draw, draw, draw, resize, recount],
    "Sliding blocks, Play": [slide, slide, slide, slide],
  }[`${screen.kind}, ${screen.mode}`];
  const step =
    screen.mode === "Play" && screen.steps.length > 0
      ? [click("Next step", "Next step", "Previous step", "Last step")]
      : [];
  return [
    ...own,
    ...step,
    ...step,
    click("Solve"),
    click("Solve", "Hint", "Reset"),
    () => app.choose(screen.mode === "Play" ? "Set up" : "Play"),
    () => app.paste(random.pick(texts)),
  ];
}

const lettered = (board) => ({
  ...board,
  blocks: board.blocks.map((block, index) => ({ ...block, label: "ABCDEF"[index] })),
});

for (const seed of SEEDS) {
  appTest(
    `a random walk loses no work, and every solution fits its puzzle: seed ${seed}`,
    async (app, page) => {
      const random = new Random(seed);
      const latest = {};
      /** For each puzzle, the set-ups that Undo must still lead back through. */
      const trails = {};
      let solutions = 0;

      async function look() {
        await app.button("Stop").waitFor({ state: "hidden" });
        const screen = await app.screen();
        if (screen.steps.length > 0) assertSolutionFits(screen);
        solutions += screen.steps.length > 0;
        return (latest[screen.kind] = screen);
      }
      const after = async (keys) => (await app.keys(keys), look());

      for (const kind of random.shuffled(KINDS)) {
        await app.choose(kind);
        trails[kind] = [(await look()).setup];
      }
      let screen = await look();
      for (let step = 0; step < STEPS; step++) {
        const where = `step ${step}`;
        const chance = random.below(10);
        if (chance === 0) {
          await page.reload();
          assert.deepEqual(await look(), screen, where);
        } else if (chance === 1) {
          const expected = latest[KINDS.find((kind) => kind !== screen.kind)];
          await app.choose(expected.kind);
          assert.deepEqual((screen = await look()), expected, where);
        } else {
          const before = screen;
          await random.pick(actionsOn(screen, app, random))();
          screen = await look();
          const work = (shown) => [
            shown.setup,
            shown.metric,
            ...(before.mode === screen.mode ? [shown.grid, shown.blocks, shown.lit, shown.steps] : []),
          ];
          if (isDeepStrictEqual(work(before), work(screen))) continue;

          assert.deepEqual(await after("Control+z"), before, where);
          if (random.below(8) === 0) await page.reload();
          if (random.below(6) === 0) screen = await look();
          else assert.deepEqual(await after("Control+y"), screen, where);
          if (screen.setup !== before.setup) trails[screen.kind].push(screen.setup);
        }
      }

      await page.reload();
      for (const kind of KINDS) {
        await app.choose(kind);
        const undone = [(await app.screen()).setup];
        while (await app.button("Undo").isEnabled()) {
          await app.keys("Control+z");
          const { setup } = await app.screen();
          if (setup !== undone[0]) undone.unshift(setup);
        }
        assert.deepEqual(undone, trails[kind]);
      }
      assert.ok(solutions > 0);
    },
  );
}
