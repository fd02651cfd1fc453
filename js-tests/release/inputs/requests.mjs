// The calls, commands and settings that record.mjs gave to the release.

import { Random, randomBoard } from "../../support/random.mjs";

const random = new Random(3);
const BOARD = "..BB.C/.....C/AADE../..DE../FFGG../....HH";
const KLOTSKI = ["BAAC/BAAC/DEEF/DGHF/I..J", "--bidirectional", "--goal", "1,3"];
const TILES = "grey green red / violet white violet / black white blue";
const TABLE = "car,orientation,col,row,length\nA,V,4,2,3\nX,H,1,3,2\n";
const grid = TILES.split(/[ /]+/);
const box = { grid, corners: "red" };
const car = { id: 1, x: 0, y: 2, width: 2, height: 1 };
const blocks = [car, { id: 2, x: 3, y: 1, width: 1, height: 2 }];

const SEEDS = [0, 1, 7, "7", -3, 2 ** 40, "", "2031-05-17", "🎲", "a longer seed, with spaces"];
const generations = [
  ...SEEDS.flatMap((seed) => [
    ["sliding.generate", { seed }],
    ["moraJai.generate", { seed }],
  ]),
  ...[
    { minLength: 3, maxLength: 3 },
    { minLength: 8, maxLength: 12 },
    { minLength: 20 },
    { walls: 2 },
    { width: 4, height: 5 },
    { width: 3, height: 3 },
    { width: 7, height: 5, walls: 1, maxLength: 9 },
    { width: 8, height: 8, maxLength: 6 },
    { width: 2 },
    { minLength: 5, maxLength: 4 },
  ].flatMap((options) => [11, "b"].map((seed) => ["sliding.generate", { seed, ...options }])),
  ...[
    { minLength: 2, maxLength: 2 },
    { minLength: 8, maxLength: 12 },
    { colors: ["gray", "Black", "green", "yellow"] },
    { corners: "Fenn Aries" },
    { corners: ["pink", "grey", "red", "blue"], maxLength: 9 },
    { colors: ["teal"] },
  ].flatMap((options) => [11, "b"].map((seed) => ["moraJai.generate", { seed, ...options }])),
];

const randomCalls = Array.from({ length: 30 }, (_, index) => {
  const bidirectional = index % 5 === 0;
  const board = randomBoard(random, { width: 5 + (index % 3), blocks: bidirectional ? 4 : 8, bidirectional });
  const toolkit = ["sliding.solve", "sliding.legalMoves", "sliding.analyze"][index % 3];
  return [
    ["solve", board.blocks, board.height, board.width, bidirectional, board.goal.y],
    [toolkit, board],
  ];
}).flat();

/** Programs had their own data under names that later came to mean something. */
const OWN_KEYS = [{ shape: "truck" }, { shape: [2, 1] }, { axis: "horizontal" }, { color: "red" }];

export const CALLS = [
  ...generations,
  ...randomCalls,
  ...OWN_KEYS.map((keys) => ["sliding.apply", { blocks: [{ ...car, ...keys }], goals: 3, doors: "two" }, []]),
  ["solve", [{ ...car, shape: ["#."], axis: "y", label: 7 }]],
  ["solve", blocks, null, null, null, null],
  ["solve", blocks, 6, 6, false, 3],
  ["solve", []],
  ["solve", [car, { ...car, id: 2 }]],
  ["solve", blocks, 6, 2000],
  ["solveMoraJai", grid, "red"],
  ["solveMoraJai", [grid.slice(0, 3), grid.slice(3, 6), grid.slice(6)], "Fenn Aries"],
  ["solveMoraJai", grid, { topLeft: "gray", topRight: "RED", bottomLeft: "black", bottomRight: "blue" }],
  ["solveMoraJai", Array(9).fill("grey"), "red"],
  ["solveMoraJai", grid, "teal"],
  ["sliding.apply", { blocks }, { id: 2, amount: -1, dir: "y" }],
  ["sliding.apply", { blocks }, [{ id: 1, amount: 4, dir: "x" }]],
  ["sliding.isSolved", { blocks }],
  ["sliding.isSolved", { blocks, goal: { x: 0, y: 2 } }],
  ["sliding.solve", { blocks }, { metric: "hops" }],
  ["sliding.analyze", { blocks }, { maxStates: 2 }],
  ["sliding.parse", BOARD, { target: "H" }],
  ["sliding.parse", "04 ooBBoCoooooCAADEooooDEooFFGGooxoooHH 9108"],
  ["sliding.parse", "Level 1\n\n. . B B\nA A . C\n. . . C\n"],
  ["sliding.parse", TABLE],
  ["sliding.parse", JSON.stringify(blocks)],
  ["sliding.parse", "AA./B../BB."],
  ["moraJai.solve", box],
  ["moraJai.legalMoves", box],
  ["moraJai.apply", box, [2, 4, 8]],
  ["moraJai.apply", box, 9],
  ["moraJai.isSolved", box],
  ["moraJai.parse", `${TILES} corners: Fenn Aries`],
  ["moraJai.parse", JSON.stringify(box)],
];

const words = (line) => line.split(" ");
const LINES = [BOARD, "", "AA#./", `${TILES} corners: red`, JSON.stringify({ blocks })].join("\n");

/** Arguments, and standard input if there is any. */
export const COMMANDS = [
  [["solve", BOARD]],
  [["solve", BOARD, "--json"]],
  [["solve", BOARD, ...words("--target H --goal 0,5")]],
  [["solve", BOARD, ...words("--target C --goal 5,1 --json")]],
  [["solve", "A.../A.../..../...."]],
  [["solve", "AA../..../....", ...words("--goal 1,1 --bidirectional")]],
  [["solve", "AA../", "--metric", "steps"]],
  [["solve", "-"], TABLE],
  [["solve"], JSON.stringify(blocks)],
  [["solve", "..../..AA/..../...."]],
  [["solve", "..../AA#./..../...."]],
  [["solve", "..../AA#./..../....", "--json"]],
  [["solve", ...KLOTSKI, ...words("--max-states 100 --json")]],
  [["solve", TILES, "--corners", "red"]],
  [["solve", TILES, ...words("--corners grey,red,black,blue --json")]],
  [["solve", "-", "--json"], JSON.stringify(box)],
  [["batch"], LINES],
  [words("batch --jobs 2 --json"), `${BOARD}\r\nAA./B../BB.\r\nAA../\r\n`],
  [words("batch --max-states 100 --bidirectional --goal 1,3"), KLOTSKI[0]],
  [["analyze", BOARD, "--json"]],
  [["analyze", BOARD, ...words("--metric steps --json")]],
  [["analyze", "..../AA#./..../....", "--json"]],
  [["analyze", BOARD, ...words("--max-states 10 --json")]],
  [words("generate --seed 7")],
  [words("generate --seed 7 --min-length 15 --json")],
  [words("generate sliding --seed x --width 7 --height 5 --walls 2 --max-length 8")],
  [words("generate --seed 3 --width 12 --height 12 --max-length 4")],
  [words("generate mora-jai --seed 7")],
  [words("generate mora-jai --seed 7 --colors grey,black,green,yellow --corners green --json")],
  [words("generate --seed 1 --width 3 --height 3 --min-length 40")],
  [[]],
  [["slove"]],
  [["solve", BOARD, "--fast"]],
  [["solve", BOARD, "--max-states", "many"]],
  [["solve", "missing.txt"]],
  [["solve", "AA./B../BB."]],
  [["solve", TILES]],
  [words("batch --metric hops")],
  [words("batch --jobs 0")],
  [words("generate --colors red")],
];

export const SETTINGS = [
  { statesPerFrame: null, autoplay: false },
  { statesPerFrame: null, autoplay: true },
  { statesPerFrame: 1, autoplay: false },
  { statesPerFrame: 1_000_000, autoplay: true },
];
