// Pages in Chromium, served on loopback.

import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { join } from "node:path";
import { launchChromium } from "../../web/tests/support/chromium.mjs";

/** Ends a page's script: what `answers()` gives or throws goes into an <output>. */
export const SHOW = `
answers()
  .catch((error) => error.code + ": " + error.message)
  .then((text) => document.body.append(Object.assign(document.createElement("output"), { textContent: text })));
`;

export const html = (scripts) => `<!doctype html><link rel="icon" href="data:,"><body>${scripts}</body>`;

/** The text of the page's <output>, once it has one. An uncaught error in the page fails the test. */
export async function outputAt(url) {
  const browser = await launchChromium();
  try {
    const page = await browser.newPage();
    page.setDefaultTimeout(120_000);
    const failure = new Promise((_, reject) => page.on("pageerror", reject));
    return await Promise.race([failure, page.goto(url).then(() => page.textContent("output"))]);
  } finally {
    await browser.close();
  }
}

/** As `outputAt`, for a folder with an index.html. No charset is declared, as on a careless server. */
export async function outputOfFolder(folder, headers = {}) {
  const server = createServer(async ({ url }, response) => {
    const body = await readFile(join(folder, new URL(url, "http://127.0.0.1").pathname)).catch(
      () => undefined,
    );
    const type = url.endsWith(".html") ? "text/html" : "text/javascript";
    response.writeHead(body ? 200 : 404, { "content-type": type, ...headers }).end(body);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  try {
    return await outputAt(`http://127.0.0.1:${server.address().port}/index.html`);
  } finally {
    server.close();
  }
}
