// Serves web/dist under a sub-path, with the strictest policy that docs/web.md promises to work.

import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";

export const DIST = fileURLToPath(new URL("../../dist/", import.meta.url));

const POLICY = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'";
const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
  ".png": "image/png",
  ".woff2": "font/woff2",
  ".webmanifest": "application/manifest+json",
};

/** `folders` gives the folder at each sub-path, and may be changed to make a new deployment. */
export async function serveSite(folders = { "/games/solver/": DIST }) {
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, "http://localhost");
    const subPath = Object.keys(folders).find((path) => pathname.startsWith(path));
    const file = pathname.slice(subPath?.length) || "index.html";
    const body = subPath && (await readFile(join(folders[subPath], file)).catch(() => false));
    if (!body) return response.writeHead(404).end();
    const headers = { "content-type": TYPES[extname(file)], "content-security-policy": POLICY };
    response.writeHead(200, headers).end(body);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const origin = `http://127.0.0.1:${server.address().port}`;
  return {
    origin,
    url: origin + Object.keys(folders)[0],
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}
