// Opens the built site for a test, and finds things on it as a player would: by role and name.

import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import axe from "axe-core";
import { launchChromium } from "./chromium.mjs";
import { serveSite } from "./site.mjs";

const PATIENCE_MS = 30_000;

export const PHONE = { viewport: { width: 375, height: 667 }, hasTouch: true, isMobile: true };
export const DESKTOP = { viewport: { width: 1280, height: 800 } };

let browser;
let site;

before(async () => {
  browser = await launchChromium();
  site = await serveSite();
});

after(async () => {
  await browser?.close();
  site?.close();
});

/** Repeats `check` until it stops throwing, since the page answers in its own time. */
export async function eventually(check) {
  for (const end = Date.now() + PATIENCE_MS; Date.now() < end; await sleep(25)) {
    try {
      return await check();
    } catch {
      // The last try, below, reports the failure.
    }
  }
  return check();
}

class App {
  constructor(page) {
    this.page = page;
  }

  /** Loads the site afresh. */
  async open(fragment = "") {
    await this.page.goto("about:blank");
    await this.page.goto(site.url + fragment);
  }

  button = (name) => this.page.getByRole("button", { name, exact: true });
  choose = (name) => this.page.getByRole("radio", { name, exact: true }).check();
  tile = (number) => this.page.getByRole("button", { name: new RegExp(`^Tile ${number} `) });
  corner = (name) => this.page.getByRole("button", { name: `${name} corner` });
  status = () => this.page.getByRole("status").textContent();
  says = (pattern) => eventually(async () => assert.match(await this.status(), pattern));
  shows = (text) => this.page.getByText(text).waitFor();
  score = () => this.page.getByRole("definition").allTextContents();
  scores = (count, optimum) =>
    eventually(async () => assert.deepEqual(await this.score(), [count, optimum].map(String)));

  async click(...names) {
    for (const name of names) await this.button(name).click();
  }

  async keys(keys) {
    for (const key of keys.split(" ")) await this.page.keyboard.press(key);
  }

  async paste(text) {
    await this.click("Paste");
    await this.page.getByRole("textbox").fill(text);
    await this.click("Load");
  }

  /** A field of the share dialog: "Link", or "Text" for the set-up puzzle in notation. */
  async shared(name) {
    await this.click("Share");
    const value = await this.page.getByRole("textbox", { name }).inputValue();
    await this.click("Close");
    return value;
  }

  /** The box's colours as they are on the page. */
  grid = () => this.page.locator(".tile .name").allTextContents();

  /** The middle of a cell of the board, in pixels. */
  async pointAt([x, y]) {
    return this.page.locator(".cells").evaluate(
      (cells, { x, y }) => {
        cells.scrollIntoView({ block: "nearest" });
        const { left, top, width } = cells.getBoundingClientRect();
        const size = width / getComputedStyle(cells).getPropertyValue("--columns");
        return { x: left + (x + 0.5) * size, y: top + (y + 0.5) * size };
      },
      { x, y },
    );
  }

  /** Drags the mouse through cells, each `[x, y]`. One cell is a click. */
  async drag(...cells) {
    for (const [index, cell] of cells.entries()) {
      const { x, y } = await this.pointAt(cell);
      await this.page.mouse.move(x, y, { steps: 2 });
      if (index === 0) await this.page.mouse.down();
    }
    await this.page.mouse.up();
  }

  /** The same with a finger. Playwright itself can only tap. */
  async swipe(...cells) {
    const devtools = await this.page.context().newCDPSession(this.page);
    const touch = (type, touchPoints) => devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
    for (const [index, cell] of cells.entries()) {
      await touch(index === 0 ? "touchStart" : "touchMove", [await this.pointAt(cell)]);
    }
    await touch("touchEnd", []);
  }

  /** What axe-core finds wrong with the page as it stands. */
  async violations() {
    await this.page.evaluate(axe.source);
    const { violations } = await this.page.evaluate(() => globalThis.axe.run());
    return violations.flatMap(({ id, nodes }) =>
      nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`),
    );
  }
}

/** A test in a new browser profile. It also fails on any console error, and on any request outside the site. */
export function appTest(name, body, device = DESKTOP) {
  test(name, async () => {
    const context = await browser.newContext({ reducedMotion: "reduce", ...device });
    context.setDefaultTimeout(PATIENCE_MS);
    const page = await context.newPage();
    const faults = [];
    page.on(
      "console",
      (message) => ["error", "warning"].includes(message.type()) && faults.push(message.text()),
    );
    page.on("pageerror", (error) => faults.push(error.stack));
    page.on("request", (request) => request.url().startsWith(site.url) || faults.push(request.url()));
    try {
      await page.goto(site.url);
      await body(new App(page), page);
    } finally {
      await context.close();
      assert.deepEqual(faults, []);
    }
  });
}
