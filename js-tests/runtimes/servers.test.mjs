// Runtimes outside the browser, and test runners.

import assert from "node:assert/strict";
import { readdirSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import { CURRENT_NODE, nodeBinary, OLDEST_NODE } from "../../scripts/runtime-tools.mjs";
import { assertScriptsRun, BY_IMPORT, BY_REQUIRE, EXPECTED, SCRIPTS } from "../install/consumer.mjs";
import { projectWithTools, textAt, withServer } from "./tools.mjs";

const spec = (hasDocument) => `
test("solves both puzzles", async () => {
  expect(typeof document !== "undefined").toBe(${hasDocument});
  expect(await answers()).toBe(${JSON.stringify(EXPECTED)});
});
`;

for (const version of [OLDEST_NODE, CURRENT_NODE]) {
  test(`Node ${parseInt(version)}`, (t) =>
    assertScriptsRun(projectWithTools(t, SCRIPTS), nodeBinary(version)));
}

test("Deno, with no permissions", (t) => {
  const project = projectWithTools(t, SCRIPTS);
  assert.equal(project.run("deno", "run", "main.mjs"), EXPECTED);
});

test("Deno, by CommonJS", (t) => {
  assert.equal(projectWithTools(t, SCRIPTS).run("deno", "run", "--allow-read", "main.cjs"), EXPECTED);
});

test("Bun", (t) => assertScriptsRun(projectWithTools(t, SCRIPTS), "bun", "run"));

for (const environment of ["node", "jsdom"]) {
  test(`Jest in its ${environment} environment`, (t) => {
    const project = projectWithTools(t, { "solver.test.js": BY_REQUIRE + spec(environment === "jsdom") });
    assert.equal(JSON.parse(project.run("jest", "--json", "--env", environment)).numPassedTests, 1);
  });

  test(`Vitest in its ${environment} environment`, (t) => {
    const source = `import { expect, test } from "vitest";\n${BY_IMPORT}${spec(environment === "jsdom")}`;
    const project = projectWithTools(t, { "solver.test.js": source });
    assert.match(project.run("vitest", "run", "--environment", environment), /Tests +1 passed/);
  });
}

test("esbuild, bundling for Node", (t) => {
  const project = projectWithTools(t, SCRIPTS);
  project.run("esbuild", "main.mjs", "--bundle", "--platform=node", "--outfile=bundle.js");
  project.npm("uninstall", "--offline", "unblock-me-solver");
  assert.equal(project.run("node", "bundle.js"), EXPECTED);
});

for (const [system, source] of Object.entries({ import: BY_IMPORT, require: BY_REQUIRE })) {
  test(`workerd, bundled by Wrangler, through ${system}`, async (t) => {
    const date = "2025-01-01";
    const project = projectWithTools(t, {
      "worker.js": `${source}export default { fetch: async () => new Response(await answers()) };`,
      "wrangler.json": JSON.stringify({ name: "solver", main: "worker.js", compatibility_date: date }),
    });
    project.run("wrangler", "deploy", "--dry-run", "--outdir", "dist");
    const wasm = readdirSync(project.path("dist"))
      .filter((name) => name.endsWith(".wasm"))
      .map((name) => `(name = "${name}", wasm = embed "${name}")`);
    writeFileSync(
      project.path("dist/config.capnp"),
      `using Workerd = import "/workerd/workerd.capnp";
      const config :Workerd.Config = (
        sockets = [(name = "http", http = (), service = "main")],
        services = [(name = "main", worker = (
          compatibilityDate = "${date}",
          modules = [(name = "worker.js", esModule = embed "worker.js"), ${wasm.join(", ")}],
        ))],
      );`,
    );
    await withServer(
      project,
      (port) => ["workerd", "serve", "dist/config.capnp", `--socket-addr=http=127.0.0.1:${port}`],
      async (url) => {
        // Several at once: a request's timers end with it, and a request with no timer of its own is cancelled.
        const answers = await Promise.all(Array.from({ length: 8 }, () => textAt(url)));
        assert.deepEqual(new Set(answers), new Set([EXPECTED]));
      },
    );
  });
}
