import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { describe, test } from "node:test";
import { fileURLToPath } from "node:url";
import { sliding } from "unblock-me-solver";

const root = fileURLToPath(new URL("..", import.meta.url));
const manifest = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));
const COMMAND = join(root, manifest.bin["unblock-me-solver"]);

const BOARD = "..BB.C/.....C/AADE../..DE../FFGG../....HH";
const KLOTSKI = ["BAAC/BAAC/DEEF/DGHF/I..J", "--bidirectional", "--goal", "1,3"];
const TILES = "grey green red / violet white violet / black white blue";
/** Pieces that are all different, on a full board: no search ends soon. */
const ENDLESS =
  "AABBBCD./EFFGGCDH/EIJJKKLH/MINOPPL./MQNORSST/UQVVRWWT/U..YYZZ. goal: 6,6 bidirectional: true";

/** Node's options that make the command take its pipes for a terminal. */
const AS_TERMINAL = ["--import", "data:text/javascript,process.stdout.isTTY=process.stderr.isTTY=true"];
const environment = (env) => ({ ...process.env, TERM: "xterm", NO_COLOR: "", ...env });

function run(args, { input = "", node = [], env } = {}) {
  const options = { input, cwd: root, env: environment(env), encoding: "utf8", maxBuffer: 2 ** 26 };
  return spawnSync(process.execPath, [...node, COMMAND, ...args], options);
}

function start(context, args, node = []) {
  const child = spawn(process.execPath, [...node, COMMAND, ...args], { env: environment() });
  context.after(() => child.kill());
  return child;
}

const json = (args, options) => JSON.parse(run([...args, "--json"], options).stdout);
const records = ({ stdout }) =>
  stdout
    .trimEnd()
    .split("\n")
    .map((line) => JSON.parse(line));

describe("solve", () => {
  test("recognises every sample", () => {
    for (const name of readdirSync(join(root, "js-tests/fixtures/notations"))) {
      assert.equal(
        json(["solve", `js-tests/fixtures/notations/${name}`]).length,
        name.startsWith("box") ? 8 : 4,
        name,
      );
    }
  });

  test("draws the board and lists the steps under the user's labels", () => {
    const { stdout, stderr, status } = run(["solve", "-"], { input: BOARD });
    assert.deepEqual([status, stderr], [0, ""]);
    assert.match(stdout, /^│ A {2}A {2}D {2}E {2}\. {2}\. →$/m);
    assert.match(stdout, /Solved in 4 slides:\n 1\. B left 2\n 2\. D up 2\n 3\. E up 2\n 4\. A right 4\n$/);
    assert.deepEqual(json(["solve", BOARD]).moves[0], { id: 2, amount: -2, dir: "x", label: "B" });
  });

  test("flags set the puzzle's fields and the search's options", () => {
    assert.equal(json(["solve", ...KLOTSKI, "--metric", "moves"]).length, 81);
    assert.deepEqual(json(["solve", BOARD, "--target", "H", "--goal", "0,5"]).moves, [
      { id: 1, amount: -4, dir: "x", label: "H" },
    ]);
    assert.match(
      run(["solve", TILES, "--corners", "Fenn Aries"]).stdout,
      /8 presses:\n 1\. press 3 \(top right, red\)/,
    );
    assert.equal(json(["solve", "examples/box.txt", "--corners", "grey,red,black,blue"]).length, 0);
  });

  test("--svg writes the animation", (context) => {
    const folder = mkdtempSync(join(tmpdir(), "picture-"));
    context.after(() => rmSync(folder, { recursive: true }));
    const { moves } = json(["solve", BOARD, "--svg", join(folder, "a.svg")]);
    assert.equal(readFileSync(join(folder, "a.svg"), "utf8"), sliding.toSvg(sliding.parse(BOARD), { moves }));
  });

  test("colour is for terminals, unless NO_COLOR is set", () => {
    const isColored = (options) => run(["solve", BOARD], options).stdout.includes("\u001b[");
    const cases = [{}, { node: AS_TERMINAL }, { node: AS_TERMINAL, env: { NO_COLOR: "1" } }];
    assert.deepEqual(cases.map(isColored), [false, true, false]);
  });

  test("control characters in labels never reach the terminal", () => {
    const label = "\u001b[2J\u009b\r\u202e";
    const input = JSON.stringify([{ id: 1, x: 0, y: 0, width: 2, height: 1, label }]);
    for (const args of [
      ["solve"],
      ["solve", "--json"],
      ["batch"],
      ["analyze"],
      ["solve", "--target", `${label}!`],
    ]) {
      const { stdout, stderr } = run(args, { input });
      assert.match(stdout + stderr, /\\u001b\[2J/);
      assert.doesNotMatch(stdout + stderr, /[^\n\P{Cc}]|\u202e/u);
    }
    assert.equal(json(["solve"], { input }).moves[0].label, label);
  });

  test("a long search shows progress on a terminal, and Ctrl-C ends it", async (context) => {
    const child = start(context, ["solve", ENDLESS], AS_TERMINAL);
    assert.match(String(await once(child.stderr, "data")), /Searching: depth \d+, [\d,]+ positions/);
    child.kill("SIGINT");
    assert.deepEqual(await once(child, "exit"), [null, "SIGINT"]);
  });
});

describe("the exit status and the message", () => {
  const cases = [
    [0, ["--version"], new RegExp(`^${manifest.version}\n$`)],
    [0, ["--help"], /Examples:/],
    [0, ["solve", "..../..AA/..../...."], /Already solved/],
    [1, ["solve", "..../AA#./..../...."], /No solution\./],
    [1, ["analyze", "..../AA#./..../...."], /1 position can be reached\.\nNo solution/],
    [2, [], /give a command/],
    [2, ["slove"], /"slove" is not a command/],
    [2, ["solve", BOARD, "--fast"], /Unknown option '--fast'/],
    [2, ["solve", BOARD, "--jobs", "2"], /solve takes no --jobs/],
    [2, ["solve", BOARD, "--max-states", "many"], /--max-states must be a whole number/],
    [2, ["solve", "hard.json"], /there is no file "hard.json"/],
    [2, ["solve", "examples"], /EISDIR/],
    [2, ["solve", "AA./B../BB."], /block "B" is bent/],
    [2, ["solve", "QQ./.../..."], /name the target with --target/],
    [2, ["solve", TILES], /corners are missing: add --corners/],
    [2, ["solve", TILES, "--corners", "rde"], /--corners: unknown colour "rde"; the nearest is "red"/],
    [2, ["analyze", "examples/box.txt"], /not a Mora Jai box/],
    [2, ["batch", "--metric", "hops"], /--metric must be "slides", "steps" or "moves"/],
    [2, ["batch", "--jobs", "0"], /--jobs must be from 1/],
    [2, ["batch", "missing.txt"], /ENOENT/],
    [2, ["generate", "--colors", "red"], /generate sliding takes no --colors/],
    [
      3,
      ["solve", ...KLOTSKI, "--max-states", "100"],
      /\(--max-states\).* No solution is shorter than \d+ slides/,
    ],
    [3, ["solve", ENDLESS, "--timeout-ms", "1"], /\(--timeout-ms\)/],
    [3, ["analyze", BOARD, "--max-states", "10"], /\(--max-states\)/],
  ];
  for (const [expected, args, message] of cases) {
    test(`${expected} for ${args.join(" ") || "nothing"}`, () => {
      const { status, stdout, stderr } = run(args);
      assert.match(expected === 2 ? stderr : stdout, message);
      assert.equal(status, expected);
    });
  }

  test("3 for text past 4 MiB, before its end", async (context) => {
    const child = start(context, ["solve", "-"]);
    child.stdin.on("error", () => {}).write(".".repeat(5 * 2 ** 20));
    assert.deepEqual(await once(child, "exit"), [3, null]);
  });
});

describe("batch", () => {
  test("answers in order on any number of threads", () => {
    const gaps = Array.from({ length: 3000 }, (_, line) => 1 + ((line * 7) % 40));
    const input = gaps.map((gap) => `AA${".".repeat(gap)}/`).join("\r\n");
    for (const jobs of ["1", "3"]) {
      const result = run(["batch", "--jobs", jobs], { input });
      assert.deepEqual(
        records(result).map(({ line, moves }) => [line, moves[0].amount]),
        gaps.map((gap, index) => [index + 1, gap]),
      );
      assert.equal(result.status, 0);
    }
  });

  test("a bad line gets an error record, and the rest go on", () => {
    const lines = [
      `\ufeff${BOARD}`,
      "",
      "AA./B../BB.",
      "A".repeat(5 * 2 ** 20),
      `${TILES} corners: red`,
      "AA#./",
    ];
    const result = run(["batch"], { input: `${lines.join("\n")}\n` });
    assert.deepEqual(
      records(result).map(({ line, status, length, error }) => [line, status, length ?? error?.code]),
      [
        [1, "solved", 4],
        [3, "error", "INVALID_INPUT"],
        [4, "error", "LIMIT_EXCEEDED"],
        [5, "solved", 8],
        [6, "unsolvable", undefined],
      ],
    );
    assert.equal(result.status, 2);
  });

  test("answers each line before the next arrives", async (context) => {
    const child = start(context, ["batch", "--jobs", "2"]);
    const answers = createInterface(child.stdout)[Symbol.asyncIterator]();
    for (const line of [1, 2, 3]) {
      child.stdin.write(`${BOARD}\n`);
      assert.equal(JSON.parse((await answers.next()).value).line, line);
    }
    child.stdin.end();
    assert.deepEqual(await once(child, "exit"), [0, null]);
  });

  test("a closed pipe ends it quietly", async (context) => {
    const child = start(context, ["batch", "--jobs", "2"]);
    const stderr = child.stderr.toArray();
    child.stdin.on("error", () => {}).write(`${BOARD}\n`.repeat(20_000));
    await once(child.stdout, "data");
    child.stdout.destroy();
    assert.deepEqual(await once(child, "exit"), [0, null]);
    assert.deepEqual(await stderr, []);
  });

  test("Ctrl-C ends it in the middle of a search", async (context) => {
    const child = start(context, ["batch"]);
    child.stdin.write(`${BOARD}\n${ENDLESS}\n`);
    await once(child.stdout, "data");
    child.kill("SIGINT");
    assert.deepEqual(await once(child, "exit"), [null, "SIGINT"]);
  });
});

test("what generate prints, solve reads, at the promised length", () => {
  for (const kind of ["sliding", "mora-jai"]) {
    const args = ["generate", kind, "--seed", "7", "--min-length", "6", "--max-length", "6"];
    assert.equal(json(["solve", "-"], { input: run(args).stdout }).length, 6);
    assert.equal(json(args).length, 6);
  }
});

test("analyze prints the library's analysis, and the hardest position as text", () => {
  const analysis = sliding.analyze(sliding.parse(BOARD));
  assert.deepEqual(json(["analyze", BOARD]), analysis);
  assert.deepEqual(sliding.parse(run(["analyze", BOARD]).stdout.split("\n\n")[1]), analysis.hardest);
});
