// Debian's Firefox and WebKit, driven over the W3C WebDriver protocol. Playwright drives only its own builds of them.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { eventually } from "../support/patience.mjs";

async function freePort() {
  const server = createServer();
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** Each starts a driver on the port, and gives the capabilities to ask it for. */
const DRIVERS = {
  async Firefox(start, port) {
    await start("geckodriver", ["--port", port, "--websocket-port", await freePort()]);
    return { "moz:firefoxOptions": { args: ["-headless"] } };
  },
  async WebKit(start, port) {
    const screen = await start("Xvfb", ["-displayfd", 1, "-screen", 0, "1280x1024x24"]);
    const [display] = await once(screen.stdout, "data");
    await start("WebKitWebDriver", [`--port=${port}`], {
      DISPLAY: `:${parseInt(display)}`,
      WEBKIT_DISABLE_COMPOSITING_MODE: 1,
    });
    return {};
  },
};

export const BROWSERS = Object.keys(DRIVERS);

/** Gives `use` a function that posts a command to a new session, and ends all that it started afterwards. */
export async function withBrowser(name, use) {
  const port = await freePort();
  const children = [];

  async function start(command, args, env) {
    const child = spawn(command, args, {
      stdio: ["ignore", "pipe", "ignore"],
      env: { ...process.env, ...env },
    });
    children.push(child);
    await once(child, "spawn");
    return child;
  }

  async function send(method, path, body) {
    const response = await fetch(`http://127.0.0.1:${port}/${path}`, {
      method,
      headers: { "content-type": "application/json" },
      body: JSON.stringify(body),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path} ${JSON.stringify(body)}: ${value.error} ${value.message}`);
    return value;
  }

  try {
    const alwaysMatch = await DRIVERS[name](start, port);
    await eventually(() => send("GET", "status"));
    const { sessionId } = await send("POST", "session", { capabilities: { alwaysMatch } });
    try {
      await use((command, body = {}) => send("POST", `session/${sessionId}/${command}`, body));
    } finally {
      await send("DELETE", `session/${sessionId}`);
    }
  } finally {
    for (const child of children.reverse()) child.kill();
  }
}
