// Files as their owners saved them: each is read, or is told the truth.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { describe, test } from "node:test";
import { moraJai, readPuzzle, sliding } from "unblock-me-solver";

const saved = (name) => readFileSync(new URL(`../fixtures/as-saved/${name}`, import.meta.url), "utf8");
const lengthOf = ({ kind, puzzle }) => (kind === "sliding" ? sliding : moraJai).solve(puzzle).length;
const targetOf = ({ blocks, target }) => blocks.find(({ id }) => id === target).label;
const lines = (text) => text.replaceAll("/", "\n");

const GUESSED = /^(?:box-letters|box-share-code|car-codes|counted-list|csv-quoted-xy|csv-row-holds-x)\./;
const EXPLAINED = ["exit-row-letter.txt", "cs61b-tray.txt"];

describe("the saved files", () => {
  for (const { file, length } of saved("index.jsonl").trim().split("\n").map(JSON.parse)) {
    if (EXPLAINED.includes(file)) continue;
    test(`${file} takes ${length}, and warns only of a guess`, () => {
      const text = saved(file);
      for (const variant of [text, `\ufeff${text.replaceAll("\n", "\r\n")}`, `\`\`\`\n${text}\`\`\``]) {
        const read = readPuzzle(variant);
        assert.deepEqual([lengthOf(read), read.warnings.length > 0], [length, GUESSED.test(file)], variant);
      }
    });
  }

  test("doing what the message says gives the length of the other two", () => {
    const [grid, tray] = EXPLAINED.map(saved);
    assert.match(readPuzzle(grid).warnings.join(), /"d" lies in the exit row.*"target: d"/);
    assert.equal(lengthOf(readPuzzle(`${grid}target: d`)), 13);
    assert.throws(() => readPuzzle(tray), { message: /a tray's size.*"height width row col".*"size: 4x5"/ });
    const fields = "size: 4x5\nbidirectional: true\ntarget: A\ngoal: 1,3";
    assert.equal(lengthOf(readPuzzle(tray.replace("5 4", "height width row col") + fields)), 46);
  });
});

test("each example in the table of forms is read with no warning, and can be solved", () => {
  const page = readFileSync(new URL("../../docs/notation.md", import.meta.url), "utf8");
  const rows = [...page.slice(0, page.indexOf("## ")).matchAll(/^\| (.*) \| `(.*)` \|/gm)];
  assert.ok(rows.length > 20);
  for (const [, form, example] of rows) {
    for (const text of example.startsWith("http") ? [example] : [example, lines(example)]) {
      const read = readPuzzle(text);
      assert.deepEqual([read.kind, read.warnings], [form.includes("Box") ? "mora-jai" : "sliding", []], text);
      assert.ok(lengthOf(read) > 0, text);
    }
  }
});

test("Klotski is known however it is drawn", () => {
  const formOf = ({ blocks, target, ...rest }) => ({
    ...rest,
    blocks: blocks.map(({ id, x, y, width, height }) => [x, y, width, height, id === target].join()).sort(),
  });
  const classic = formOf(sliding.parse("BAAC/BAAC/DEEF/DGHF/I..J goal: 1,3 bidirectional: true"));
  for (const drawing of [
    "ABBC/ABBC/DEEF/DGHF/I..J",
    "HAAI/HAAI/JBBK/JNOK/P@@Q",
    "HAAI/HAAI/JBBK/JNOK/P00Q",
    "ABBC/ABBC/DEEF/DGHF/I  J",
    "^11^/v11v/^<>^/v22v/2..2",
    "1 0 0 2/1 0 0 2/3 4 4 5/3 6 7 5/8 -1 -1 9",
    "横刀立马/BAAC/BAAC/DEEF/DGHF/I..J",
    "2113/2113/4665/4775/7007",
    "3 4 4 3/3 4 4 3/3 2 2 3/3 1 1 3/1 0 0 1",
    "张曹曹马/张曹曹马/黄关关赵/黄卒卒赵/卒..卒",
    "######/#ABBC#/#ABBC#/#DEEF#/#DGHF#/#I..J#/##..##",
    "+----+/|ABBC|/|ABBC|/|DEEF|/|DGHF|/|I..J|/+-  -+",
    "6,7,/1,1,1,1,1,1,/1,3,2,2,4,1,/1,3,2,2,4,1,/1,5,6,6,7,1,/1,5,8,9,7,1,/1,10,0,0,11,1,/1,1,-1,-1,1,1,",
    "[[2,1,1,3],[2,1,1,3],[4,5,5,6],[4,7,8,6],[9,0,0,10]]",
    "0x2113_2113_4556_4786_900a",
    "35131111341312212002",
    "x,y,width,height/1,0,2,2/0,0,1,2/3,0,1,2/0,2,1,2/3,2,1,2/1,2,2,1/1,3,1,1/2,3,1,1/0,4,1,1/3,4,1,1",
  ]) {
    assert.deepEqual(formOf(sliding.parse(lines(drawing))), classic, drawing);
  }
});

test("in a table X is the target wherever it is, and shows the board's size", () => {
  const puzzle = sliding.parse(lines("car,orientation,col,row,length/A,H,7,4,2/B,V,4,4,2/X,H,1,5,2"));
  assert.deepEqual([puzzle.width, puzzle.height, targetOf(puzzle)], [9, 9, "X"]);
});

test("a red car's name counts only where it stands apart from the others", () => {
  assert.equal(targetOf(sliding.parse("AA..../....../RR.B../...B../....../......")), "R");
  assert.equal(targetOf(sliding.parse("AA..../....../RR.Q../...Q../....../......")), "A");
});

test("walls all round stay part of a board that can be played with them", () => {
  const walled = "######/#..B.#/#AAB../#....#/#....#/######";
  assert.equal(sliding.parse(walled).width, 6);
  assert.equal(sliding.parse(walled.replace("B..", "B.#"), { goal: { x: 3, y: 2 } }).width, 6);
  assert.equal(sliding.parse(`${walled.replace("B..", "B.#")} goal: 3,2`).width, 6);
  assert.equal(sliding.parse(walled.replace("B..", "B.#")).width, 4);
});

describe("a doubt is a warning, and format writes a text that leaves none", () => {
  const doubts = {
    "AA..../....../BB.zz./....../....../......": /"A" was taken as the target, but "z" lies in the exit row/,
    "....../....../AA.B../RR.B../....../......": /"R" has a red car's name/,
    "AA..../....../##.B../...B../....../......": /read as walls/,
    "AA..../....../==.B../...B../....../......": /read as doors/,
    "aa...o/.....o/xx...o/....../....../......": /"o" was read as a block/,
    "BB...o/.....o/AA...o/....../....../......": /"o" was read as empty cells/,
    ".BB.../...E../PP.E.K/....../....../......": /"K" was read as a block/,
    "BAAC/BAAC/.EEF/.GHF/I..J": /large square.*"bidirectional: true"/,
    "ABBC/ABBC/.EEF/.GHF/I..J": /"B" is the one large block/,
    "BAAC/BAAC/DEEF/DGHF/I..J/bidirectional: true": /looks like Klotski.*"goal: 1,3"/,
    "AABB/AACC/DE../FGHH/FGII": /read as Klotski, with its exit in the middle/,
    "BAAC/BAAC/DEEF/DGHF/IxxJ": /no empty cell/,
    "NaN,0,2,2/1,1,3,0/0,0,3,0/4,4,0,0": /"NaN" on line 1 was read as a block/,
    "1 2 3/4 0 6/7 5 8": /only "1" was given a goal/,
    "AB.B/..../bidirectional: true": /the parts of "B" were read as one block/,
    "5 6/..../AA.B/...B/....": /looks like a size/,
    '{"exitRow": 1, "board": ["AA.", "...", "..."]}': /"exitRow" was ignored/,
  };
  for (const [text, warning] of Object.entries(doubts)) {
    test(text, () => {
      const { puzzle, warnings } = readPuzzle(lines(text));
      assert.match(warnings.join("\n"), warning);
      assert.deepEqual(readPuzzle(sliding.format(puzzle)), { kind: "sliding", puzzle, warnings: [] });
    });
  }
});

describe("a refusal says what the text looks like", () => {
  const TILES = "grey green red violet white violet black white blue";
  const refusals = {
    "R,2,1,2,2/A,0,0,0,1/B,1,3,3,3": ["other-notation", 1, /a list of cars/],
    "0 2 2 0/3 1 3 1/0 0 2 0/5 0 3 1": ["other-notation", 1, /a list of cars/],
    "1A9BF0C00": ["other-notation", 1, /a code/],
    "solve this for me please": ["other-notation", 1, /words, not a puzzle/],
    '{"R": [2, [3, 0], 1]}': ["other-notation", undefined, /JSON holds no puzzle/],
    '[/"AA.",/"..."/"..."/]': ["syntax", 4, /invalid JSON/],
    '{"board": "AA.."}/{"board": ".AA."}': ["several", 2, /more than one puzzle/],
    "|   | B |/| A | B |": ["syntax", 1, /a cell is blank/],
    "AA./.../.../exit: left": ["unknown-field", 4, /unknown field "exit: left"/],
    "AA./.../% Goal/.AA/...": ["ragged", 3, /a goal grid starts with the line "goal:"/],
    "AA../..B.>/..B./....": ["no-target", 2, /no block lies along the row of the exit/],
    "AA./.../...//.AA/.../...": ["several", 5, /more than one puzzle/],
    "AA.B/A.BB/C...": ["shape", 1, /bent.*"shapes: true" or "bidirectional: true"/],
    [`${TILES} red red blue red`]: ["ambiguous", 1, /thirteen colours.*different orders/],
    [TILES]: ["no-corners", undefined, /corners are missing/],
    egrvwvkwb: ["no-corners", undefined, /corners are missing/],
    [`${TILES.replace("red", "rde")}/red`]: ["unknown-color", 1, /nearest is "red"/],
  };
  for (const [text, [reason, line, message]] of Object.entries(refusals)) {
    test(text, () =>
      assert.throws(
        () => readPuzzle(lines(text)),
        (error) => {
          assert.deepEqual([error.code, error.reason, error.line], ["INVALID_INPUT", reason, line]);
          return message.test(error.message);
        },
      ),
    );
  }

  test("each parse names the other kind", () => {
    assert.throws(() => sliding.parse(`${TILES}\nred`), { reason: "other-kind" });
    assert.throws(() => moraJai.parse("AA./.../..."), { reason: "other-kind" });
  });
});

test("a realm's first word names it", () => {
  assert.deepEqual(moraJai.parseCorners("fenn, mount, mora, verra"), ["red", "blue", "white", "pink"]);
  assert.throws(() => moraJai.parseCorners("red blue"), { reason: "count", path: ["corners"] });
});

test("options outrank the text", () => {
  const { puzzle } = readPuzzle("AAB/..B goal: 1,0", {
    target: "B",
    goal: { x: 0, y: 0 },
    bidirectional: true,
  });
  assert.deepEqual([targetOf(puzzle), puzzle.goal, puzzle.bidirectional], ["B", { x: 0, y: 0 }, true]);
  assert.equal(readPuzzle("egrvwvkwb\nr", { corners: "blue" }).puzzle.corners[3], "blue");
});

test("the package reads its own output", () => {
  for (const toolkit of [sliding, moraJai]) {
    const made = toolkit.generate({ seed: 3, maxLength: 6 });
    assert.deepEqual(readPuzzle(JSON.stringify(made)).puzzle, made.puzzle);
  }
  const analysis = sliding.analyze(sliding.parse("..B./AAB./..../...."));
  assert.deepEqual(readPuzzle(JSON.stringify(analysis)).puzzle, analysis.hardest);
});
