// Searching, the settings that govern it, and generated puzzles.

import assert from "node:assert/strict";
import { moraJai, sliding } from "unblock-me-solver";
import { appTest } from "./support/app.mjs";
import { BOARD, KLOTSKI } from "./support/puzzles.mjs";

const KEY = "unblock-me-solver:settings";

const statesField = (page) => page.getByRole("spinbutton", { name: "States searched per frame" });
const autoplaySwitch = (page) => page.getByRole("switch", { name: "Play the solution at once" });

async function setStatesPerFrame(app, value) {
  await app.click("Settings");
  await statesField(app.page).fill(value);
  await app.click("Close");
}

async function settingsShown(app) {
  await app.click("Settings");
  const shown = [await statesField(app.page).inputValue(), await autoplaySwitch(app.page).isChecked()];
  await app.click("Close");
  return shown;
}

/** Counts the frames that the page asks for from now on. */
const countFrames = (page) =>
  page.evaluateHandle(() => {
    const counter = { frames: 0 };
    const request = requestAnimationFrame;
    window.requestAnimationFrame = (callback) => (counter.frames++, request(callback));
    return counter;
  });

appTest("Reset stops a long search at once, and the next search is unharmed", async (app, page) => {
  await setStatesPerFrame(app, "1");
  await app.paste(KLOTSKI);
  const setUp = await app.shared("Text");
  const counter = await countFrames(page);
  const frames = () => counter.evaluate(({ frames }) => frames);
  await app.click("Solve");
  await app.shows(/^[1-9]\d+ positions, at least/);
  await app.says(/^Searching/);

  await app.click("Reset");
  assert.match(await app.status(), /^Search stopped/);
  const framesAtReset = await frames();
  await page.waitForTimeout(300);
  assert.equal(await frames(), framesAtReset);
  assert.equal(await app.shared("Text"), setUp);

  await setStatesPerFrame(app, "");
  await app.click("Solve");
  await app.says(/^90 moves/);
});

appTest("fewer states per frame spread the same search over more frames", async (app, page) => {
  await app.paste(KLOTSKI);
  const framesFor = async (states) => {
    await setStatesPerFrame(app, states);
    const counter = await countFrames(page);
    await app.click("Reset", "Solve");
    await app.says(/^90 moves/);
    return counter.evaluate(({ frames }) => frames);
  };
  assert.ok((await framesFor("1000000")) <= 2);
  assert.ok((await framesFor("300")) >= 20);
});

appTest("a solution waits for the player, unless it is set to play at once", async (app, page) => {
  await app.paste(BOARD);
  await app.click("Solve");
  await app.button("Play solution").waitFor();

  await app.click("Settings");
  await autoplaySwitch(page).check();
  await app.click("Close", "Solve");
  await app.says(/^Solved in 4 moves/);
});

appTest("settings are remembered in their versioned form, and a bad number is refused", async (app, page) => {
  assert.deepEqual(await settingsShown(app), ["", false]);
  await app.click("Settings");
  await autoplaySwitch(page).check();
  await statesField(page).fill("250");
  for (const bad of ["0", "1.5", "1000001"]) {
    await statesField(page).fill(bad);
    assert.match(await page.getByRole("alert").textContent(), /whole number from 1 to 1,000,000/);
  }
  await app.open();
  assert.deepEqual(await settingsShown(app), ["250", true]);
  assert.equal(
    await page.evaluate((key) => localStorage.getItem(key), KEY),
    '{"version":1,"statesPerFrame":250,"autoplay":true}',
  );
});

appTest("settings stored by any release open, and damaged ones give the defaults", async (app, page) => {
  // Add to this list, and never change what is in it.
  const stored = [
    ['{"version":1,"statesPerFrame":5000,"autoplay":true}', ["5000", true]],
    ['{"version":1,"statesPerFrame":null,"autoplay":false}', ["", false]],
    ['{"version":1,"statesPerFrame":-3,"autoplay":true}', ["", true]],
    ['{"version":1,"statesPer', ["", false]],
    ["null", ["", false]],
  ];
  for (const [text, expected] of stored) {
    await page.evaluate(([key, value]) => localStorage.setItem(key, value), [KEY, text]);
    await app.open();
    assert.deepEqual(await settingsShown(app), expected, text);
  }
});

for (const [title, toolkit] of [
  ["Mora Jai", moraJai],
  ["Sliding blocks", sliding],
]) {
  appTest(`${title}: a new puzzle has the difficulty that was chosen`, async (app, page) => {
    await app.choose(title);
    for (const difficulty of ["Easy", "Hard"]) {
      await app.click("New");
      const choice = page.getByRole("button", { name: difficulty });
      const [least, most] = (await choice.textContent()).match(/\d+/g).map(Number);
      await choice.click();
      await app.says(new RegExp(`^New ${difficulty.toLowerCase()}`));
      const { length } = toolkit.solve(toolkit.parse(await app.shared("Text")));
      assert.ok(length >= least && length <= most, `${length} is not in ${least} to ${most}`);
      await app.scores(0, length);
    }
  });
}
