// Projects that have the tarball installed and the pinned tools at hand.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { delimiter, dirname, join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { CURRENT_NODE, nodeBinary, toolsFolder } from "../../scripts/runtime-tools.mjs";
import { Project } from "../install/project.mjs";

const START_SECONDS = 120;

/** Its folder is inside the tools', so it finds them as a workspace would. They run on the current Node. */
export function projectWithTools(t, files) {
  const project = new Project(t, files, toolsFolder);
  project.installTarball();
  Object.assign(project.env, {
    PATH: [join(toolsFolder, "node_modules/.bin"), dirname(nodeBinary(CURRENT_NODE)), project.env.PATH].join(
      delimiter,
    ),
    NO_COLOR: "1",
    DO_NOT_TRACK: "1",
    DENO_NO_UPDATE_CHECK: "1",
    NEXT_TELEMETRY_DISABLED: "1",
    WRANGLER_HIDE_BANNER: "true",
    WRANGLER_SEND_METRICS: "false",
  });
  return project;
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** Runs the server that `commandFor(port)` names while `use(url)` does its work. */
export async function withServer(project, commandFor, use) {
  const port = await freePort();
  const [command, ...args] = commandFor(`${port}`);
  // In a process group of its own, so that its children end with it.
  const server = spawn(command, args, { cwd: project.folder, env: project.env, detached: true });
  const closed = once(server, "close");
  let log = "";
  for (const stream of [server.stdout, server.stderr]) stream.on("data", (text) => (log += text));
  try {
    const url = `http://127.0.0.1:${port}/`;
    const deadline = Date.now() + START_SECONDS * 1000;
    while (!(await fetch(url, { method: "HEAD" }).catch(() => false))) {
      if (server.exitCode !== null || Date.now() > deadline)
        throw new Error(`${command} did not start:\n${log}`);
      await setTimeout(200);
    }
    await use(url);
  } finally {
    if (server.exitCode === null) process.kill(-server.pid, "SIGKILL");
    await closed;
  }
}

export const textAt = async (url) => (await fetch(url)).text();
