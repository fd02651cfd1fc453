import assert from "node:assert/strict";
import { appTest, PHONE } from "./support/app.mjs";
import { KLOTSKI } from "./support/puzzles.mjs";

const SIZES = [
  [1280, 590],
  [768, 1024],
  [375, 553],
  [320, 568],
  [568, 320],
];

/** The controls whose middle is off the screen, or under something else. */
const outOfReach = (page) =>
  page.evaluate(() =>
    [
      ...document.querySelectorAll(
        "header button, .mode-bar :is(button, input), .tile, .corner, .color, .cells, .tool-picker input, .transport button, .actions button",
      ),
    ]
      .filter((control) => control.checkVisibility())
      .filter((control) => {
        const { left, top, width, height } = control.getBoundingClientRect();
        return [0.15, 0.85].some(
          (part) => !control.contains(document.elementFromPoint(left + width / 2, top + height * part)),
        );
      })
      .map((control) => control.ariaLabel ?? control.textContent),
  );

appTest(
  "at every size the puzzle, its tools and Solve are in reach without scrolling",
  async (app, page) => {
    for (const reach of [
      () => {},
      () => app.click("Solve", "Next step"),
      () => app.paste(KLOTSKI),
      () => app.click("Solve", "Next step"),
    ]) {
      await reach();
      for (const [width, height] of SIZES) {
        await page.setViewportSize({ width, height });
        await page.evaluate(() => scrollTo(0, 0));
        const where = `${width}×${height}: ${await app.status()}`;
        assert.deepEqual(await outOfReach(page), [], where);
        assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), width, where);
        const labels = await page
          .locator("header :is(label, button)")
          .evaluateAll((all) => all.map((label) => parseFloat(getComputedStyle(label).fontSize)));
        assert.ok(Math.min(...labels) >= 12, where);
      }
    }
  },
  PHONE,
);

appTest(
  "a solution that is listed in Set up leaves the palette in reach",
  async (app, page) => {
    await app.set("Solve goes straight into Play", false);
    await app.click("Solve");
    await app.says(/^8 presses/);
    for (const size of [PHONE.viewport, { width: 1280, height: 720 }]) {
      await page.setViewportSize(size);
      assert.deepEqual(await outOfReach(page), []);
    }
  },
  PHONE,
);

appTest(
  "a list of steps shows that there are more below, until its end",
  async (app, page) => {
    const sign = page.getByRole("region", { name: "Solution" }).getByText("More");
    await app.paste(KLOTSKI);
    await app.click("Solve");
    await sign.waitFor();
    await sign.tap();
    assert.ok(await page.getByRole("list", { name: "Steps" }).evaluate((list) => list.scrollTop > 0));
    assert.equal((await app.screen()).step, 0, "the tap does not reach the step beneath");
    await app.click("Last step");
    await sign.waitFor({ state: "hidden" });
  },
  PHONE,
);
