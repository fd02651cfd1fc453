import assert from "node:assert/strict";
import { moraJai } from "unblock-me-solver";
import { appTest, PHONE } from "./support/app.mjs";
import { BOX, CORNERS, DEAD_END_BOX } from "./support/puzzles.mjs";

const capitalized = (color) => color[0].toUpperCase() + color.slice(1);
const isLit = async (app, corner) => (await app.corner(corner).getAttribute("aria-label")).endsWith(", lit");

async function press(app, ...numbers) {
  for (const number of numbers) await app.tile(number).click();
}

appTest("the first screen is a solvable box with one Solve button and one status", async (app, page) => {
  assert.equal(await page.getByRole("status").count(), 1);
  await page.getByRole("button", { name: "Solve" }).click();
  await app.says(/^8 presses/);
  assert.equal(
    await page.getByRole("region", { name: "What each tile does" }).getByRole("listitem").count(),
    10,
  );
});

appTest(
  "on a phone a box is copied in with ten taps, solved and opened without scrolling",
  async (app, page) => {
    for (const color of [...BOX.grid, BOX.corners[0]]) await app.button(capitalized(color)).tap();
    await app.button("Solve").tap();
    const { moves } = moraJai.solve(BOX);
    await app.says(new RegExp(`^${moves.length} presses`));
    assert.deepEqual(
      await page.getByRole("list", { name: "Steps" }).locator("b").allTextContents(),
      moves.map(({ index }) => `${index + 1}`),
    );

    for (const { index } of moves) {
      assert.equal(await app.tile(index + 1).getAttribute("aria-current"), "true");
      await app.tile(index + 1).tap();
    }
    await app.says(/^Solved in \d+ presses/);
    for (const corner of CORNERS) await app.corner(corner).tap();
    await app.says(/^The box is open.*Nothing shorter/);
    await app.tile(1).tap();
    assert.deepEqual(await app.grid(), moraJai.apply(BOX, moves).grid, "an open box stays as it is");
    assert.equal(await page.evaluate(() => scrollY), 0);
  },
  PHONE,
);

appTest(
  "tiles and corners are set one by one or by realm, and every change can be undone",
  async (app, page) => {
    const start = await app.shared("Text");
    await app.tile(5).click();
    await app.click("Pink");
    await page.getByRole("combobox").selectOption({ label: "Blue · Mount Holly" });
    await app.corner("Bottom left").click();
    await app.click("Orange");
    const edited = await app.shared("Text");
    assert.equal(moraJai.parse(edited).grid[4], "pink");
    assert.deepEqual(moraJai.parse(edited).corners, ["blue", "blue", "orange", "blue"]);

    await app.click("Undo", "Undo", "Undo");
    assert.equal(await app.shared("Text"), start);
    assert.ok(await app.button("Undo").isDisabled());
    await app.click("Redo", "Redo", "Redo");
    assert.equal(await app.shared("Text"), edited);
  },
);

appTest("a box with no solution says so, and stays open to correction", async (app, page) => {
  await app.click("Clear", "Solve");
  await app.says(/^No solution/);
  assert.ok(await page.getByRole("radio", { name: "Set up" }).isChecked());
});

appTest("the step controls walk through the solution", async (app) => {
  await app.paste(moraJai.format(BOX));
  const { moves } = moraJai.solve(BOX);
  const isAtStep = async (step) =>
    assert.deepEqual(await app.grid(), moraJai.apply(BOX, moves.slice(0, step)).grid);
  await app.click("Solve", "Next step", "Next step", "Previous step");
  await isAtStep(1);
  await app.click("Last step");
  await isAtStep(moves.length);
  await app.page.getByRole("button", { name: "Step 4:" }).click();
  await isAtStep(3);
  await app.click("First step");
  await isAtStep(0);
});

appTest("a corner lights while its tile matches, goes out when it changes, and else resets", async (app) => {
  await app.paste("violet grey grey\ngrey grey grey\ngrey grey yellow\ncorners: violet grey violet yellow");
  await app.choose("Play");
  const start = await app.grid();
  for (const corner of ["Top left", "Top right"]) await app.corner(corner).click();
  assert.ok(await isLit(app, "Top left"));

  await press(app, 1);
  assert.equal(await isLit(app, "Top left"), false);
  assert.ok(await isLit(app, "Top right"));
  const moved = await app.grid();

  await app.corner("Bottom left").click();
  await app.says(/^The box resets/);
  assert.deepEqual(await app.grid(), start);
  assert.equal(await isLit(app, "Top right"), false);
  await app.click("Undo");
  assert.deepEqual(await app.grid(), moved);
});

appTest("a hint gives one press and the distance left, or warns of a dead end", async (app) => {
  await app.paste(DEAD_END_BOX);
  await app.click("Hint");
  await app.says(/^Press tile 4 \(yellow\) 1 press left/);
  await press(app, 3);
  await app.scores(1, 1);
  await app.click("Hint");
  await app.says(/^This box can no longer be solved/);

  await app.click("Reset");
  assert.deepEqual(await app.grid(), moraJai.parse(DEAD_END_BOX).grid);
  await app.scores(0, 1);
});

appTest("leaving the solution ends it, and Solve goes on from there", async (app, page) => {
  await app.paste(moraJai.format(BOX));
  await app.click("Solve");
  await app.says(/The shortest solution\./);
  const best = moraJai.solve(BOX).moves[0];
  const detour = moraJai
    .legalMoves(BOX)
    .find((move) => move.index !== best.index && moraJai.solve(moraJai.apply(BOX, move)).status === "solved");
  await press(app, detour.index + 1);
  assert.equal(await page.getByRole("region", { name: "Solution" }).count(), 0);
  await app.click("Solve");
  await app.says(new RegExp(`^${moraJai.solve(moraJai.apply(BOX, detour)).length} presses.*from here`));
});
