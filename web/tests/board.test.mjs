import assert from "node:assert/strict";
import { sliding } from "unblock-me-solver";
import { appTest, PHONE } from "./support/app.mjs";
import { BOARD, KLOTSKI } from "./support/puzzles.mjs";

const setUpBoard = async (app) => sliding.parse(await app.shared("Text"));
const rects = ({ blocks }) =>
  blocks.map(({ x, y, width, height }) => `${width}x${height} at ${x},${y}`).sort();

/** "0,2 3,2" is a drag from one cell to another. */
const cells = (path) => path.split(" ").map((cell) => cell.split(",").map(Number));

for (const [hand, device] of [
  ["drag", undefined],
  ["swipe", PHONE],
]) {
  appTest(
    `a board is drawn, solved and played to the end by ${device ? "touch" : "mouse"}`,
    async (app) => {
      await app.choose("Sliding blocks");
      await app.click("Clear");
      const strokes = [
        "1,2 0,2",
        "2,0 3,0",
        "5,0 5,1",
        "2,2 2,3",
        "3,3 3,2",
        "0,4 1,4",
        "2,4 3,4",
        "4,5 5,5",
      ];
      for (const stroke of strokes) await app[hand](...cells(stroke));
      assert.deepEqual(rects(await setUpBoard(app)), rects(sliding.parse(BOARD)));

      await app.click("Solve");
      await app.says(/^4 moves/);
      await app.click("Reset");
      await app.scores(0, 4);
      // The first drag is blocked, and the last overshoots the edge.
      for (const stroke of ["0,2 4,2", "2,0 0,0", "2,2 2,0", "3,2 3,0"]) await app[hand](...cells(stroke));
      await app.scores(3, 4);
      await app[hand](...cells("0,2 5,2"));
      await app.says(/^Solved in 4 moves Nothing shorter/);
    },
    device,
  );
}

appTest(
  "walls, erasing, the size, the target, the goal and bidirectional are all set by hand",
  async (app, page) => {
    await app.paste(BOARD);
    await app.choose("Wall");
    await app.drag(...cells("0,0 1,0"));
    await app.drag(...cells("1,0 0,5"));
    await app.choose("Erase");
    await app.drag(...cells("0,4 3,4"));
    await app.drag(...cells("0,2"));
    await app.says(/^The target stays/);
    await app.click("Increase width");
    assert.deepEqual((await setUpBoard(app)).goal, { x: 5, y: 2 }, "the usual goal follows the edge");

    await app.choose("Target");
    await app.drag(...cells("5,0"));
    await app.choose("Goal");
    await app.drag(...cells("4,2"));
    await app.click("Increase height");
    await page.getByRole("switch", { name: "Bidirectional" }).check();

    const board = await setUpBoard(app);
    const expected = sliding.parse(
      "#.BB.C./.....C./AADE.../..DE.../......./#...HH./.......\ntarget: C\ngoal: 4,2\nbidirectional: true",
    );
    const facts = (puzzle) => ({
      ...puzzle,
      blocks: rects(puzzle),
      target: puzzle.blocks.find(({ id }) => id === puzzle.target).label,
    });
    assert.deepEqual(facts(board), facts(expected));
    await app.click("Solve");
    await app.says(new RegExp(`^${sliding.solve(expected).length} moves`));
  },
);

appTest("a block is never drawn or dropped on another, nor the target cut off", async (app) => {
  await app.paste("...B\nAA.B");
  await app.drag(...cells("0,0 2,0 3,0"));
  assert.deepEqual(rects(await setUpBoard(app)), ["1x2 at 3,0", "2x1 at 0,1", "3x1 at 0,0"]);
  await app.click("Undo");
  await app.drag(...cells("3,0 2,0 1,0"));
  assert.deepEqual(rects(await setUpBoard(app)), ["1x2 at 2,0", "2x1 at 0,1"]);
  await app.click("Decrease height");
  await app.says(/^The target would not fit/);
});

appTest("a drag round a corner counts as its two slides, and a wobble as one", async (app) => {
  await app.paste("A..\n.#.\n...\ngoal: 2,2");
  await app.choose("Play");
  await app.drag(...cells("0,0 1,0 0,0 0,2"));
  await app.scores(1, 2);
  await app.click("Undo");
  await app.drag(...cells("0,0 2,0 2,2"));
  await app.says(/^Solved in 2 moves/);
});

appTest("playback runs to the end, and pauses", async (app, page) => {
  await page.clock.install();
  await app.paste(KLOTSKI);
  await app.click("Solve", "Play solution");
  await app.shows("Step 3 of 90");
  await app.click("Pause");
  const paused = await page.locator(".caption").textContent();
  await page.clock.runFor(5000);
  assert.equal(await page.locator(".caption").textContent(), paused);
  await app.click("Play solution");
  await page.clock.runFor(90_000);
  await app.says(/^Solved in 90 moves/);
});

appTest("a hint gives one slide and the distance left", async (app) => {
  await app.paste("..B.\nAAB.\n....\n....");
  await app.click("Hint");
  await app.says(/^Slide B down 2 2 moves left/);
  await app.drag(...cells("2,0 2,2"));
  await app.click("Hint");
  await app.says(/^Slide A right 2 1 move left/);
});

appTest("pasted text is recognised, explained when wrong, and never becomes markup", async (app, page) => {
  await app.paste("ooBBoCoooooCAADEooooDEooFFGGooooooHH");
  assert.deepEqual(rects(await setUpBoard(app)), rects(sliding.parse(BOARD)));

  for (const [text, complaint] of [
    ["AA.\n..", /line 2/],
    [`AA${".".repeat(63)}\n${".".repeat(65)}`, /at most 64/],
  ]) {
    await app.paste(text);
    assert.match(await page.getByRole("alert").textContent(), complaint);
    await app.click("Close");
  }

  await app.paste(JSON.stringify([{ id: 1, x: 0, y: 2, width: 2, height: 1, label: "<i>A" }]));
  await app.click("Hint");
  await app.says(/^Slide <i>A right 4/);
  assert.equal(await page.locator("i").count(), 0);
});
