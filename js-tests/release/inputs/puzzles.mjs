// The puzzles that record.mjs gave to the release. Most families are ones that a cleverer reader could misread.

import { CARS, Random, randomBoard, randomBox } from "../../support/random.mjs";

const random = new Random(2);
const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
// prettier-ignore
const SHAPES = [...CARS, [1, 1], [1, 1], [2, 2], [3, 2]];
const ALPHABETS = [
  "ABCDEFGHIJKLMNOPQRSTUVWXYZ",
  "abcdefghijklmnpqrstuvwxyz",
  "123456789ABCDEFGHIJK",
  "0123456789abcdefghijk",
  "XABCDEFGHIJKOPQR",
];
// prettier-ignore
const ODD_LABELS = [
  "0", "@", "<", ">", "^", "v", "K", "R", "r", "P", "x", "X", "o", "O", "*", "~", "!", "?", "$", "%", "&", "00", "10", "-1",
  "-", "_", "=", "#", ".", "|", "/", "", " ", "red", "grey", "fenn", "h", "H", "V", "id", "car", "goal", "size", "exit",
  "red car", "goal:", "a,b", '"', "\n", "\u001b[2J", "曹操", "é", "🚗", "🟥", "⬛", "a label longer than twelve", undefined,
];

const labelled = (board, labels) => ({
  ...board,
  blocks: board.blocks.map((block, index) => ({ ...block, label: labels[index] })),
});

function anyBoard(options) {
  const [width, height] = [3 + random.below(6), 3 + random.below(6)];
  const sizes = { width, height, blocks: 2 + random.below(9), walls: random.below(3) };
  return randomBoard(random, { ...sizes, shapes: SHAPES, bidirectional: random.below(4) === 0, ...options });
}

/** Any block as the target, with its usual goal or any other. */
function withOddAim(board) {
  const { id, width, height } = random.pick(board.blocks);
  const goal = { x: random.below(board.width - width + 1), y: random.below(board.height - height + 1) };
  return { ...board, walls: [], target: id, goal: random.below(3) > 0 ? goal : undefined };
}

/** From rows of single characters, without the help of `parse`. */
function drawn(drawing, target, fields) {
  const rows = drawing.split("/").map((row) => [...row]);
  const cells = rows.flatMap((row, y) => row.map((label, x) => ({ label, x, y })));
  const labels = [...new Set([target, ...rows.flat()])].filter((label) => !".#".includes(label));
  const blocks = labels.map((label, index) => {
    const own = cells.filter((cell) => cell.label === label);
    const [{ x, y }, last] = [own[0], own.at(-1)];
    const id = labels.every((name) => /[1-9]/.test(name)) ? Number(label) : index + 1;
    return { id, x, y, width: last.x - x + 1, height: last.y - y + 1, label };
  });
  const walls = cells.filter(({ label }) => label === "#").map(({ x, y }) => ({ x, y }));
  const size = { width: rows[0].length, height: rows.length };
  return { target: blocks[0].id, blocks: blocks.sort((a, b) => a.id - b.id), walls, ...size, ...fields };
}

const FIELDS = [{}, { bidirectional: true }, { goal: { x: 0, y: 0 } }];
const inEveryWay = (drawing, targets) =>
  [...targets].flatMap((target) => FIELDS.map((fields) => drawn(drawing, target, fields)));

/** A red car's usual name in the exit row or out of it, beside an `A` that is in it or not. */
const redCars = () =>
  [..."RrP0"].flatMap((red) =>
    [
      "AA.B../...B../??.B.C/.....C/DD..../......",
      "??.B../...B../AA.B.C/.....C/DD..../......",
      "....../...B../AA.B??/....../....../......",
    ]
      .map((drawing) => drawing.replaceAll("?", red))
      .map((drawing) => (red === "r" ? drawing.toLowerCase() : drawing))
      .map((drawing) =>
        red === "0" ? drawing.replace(/[A-D]/g, (letter) => "ABCD".indexOf(letter) + 1) : drawing,
      )
      .flatMap((drawing) => inEveryWay(drawing, [{ r: "a", 0: "1" }[red] ?? "A", red]).slice(0, 4)),
  );

const fourByFives = () => [
  ...inEveryWay("BAAC/BAAC/DEEF/DGHF/I..J", "AE"),
  ...inEveryWay("ABBC/ABBC/DEEF/DGHF/I..J", "AB"),
  ...inEveryWay("2113/2113/4556/4786/9...", "1"),
  ...inEveryWay("BAAC/BAAC/DEEF/D..F/I..J", "A"),
  ...inEveryWay("BBAA/BBAA/DEEF/DGHF/I..J", "A"),
  ...inEveryWay("BBDDI/AAEG./AAEH./CCFFJ", "A"),
  drawn("BAAC/BAAC/DEEF/DGHF/I..J", "A", { bidirectional: true, goal: { x: 1, y: 3 } }),
];

/** Labels that other people's files use for empty cells, frames, exits, comments and colours. */
const lookalikes = () =>
  [
    "AA0./..0./....",
    "AA@./..@./....",
    "AA00/BBCC/DDEE",
    "AA@@/BBCC/DDEE",
    "1100/2233/4455",
    "AA.>/..../....",
    "..B./AABK/..../....",
    "AA../..^./..v.",
    "AA../<>../....",
    "#..../AA.../#....",
    "#####/#AA../#...#/#####",
    "######/#....#/#AA..#/#....#/######",
    "#.../AA../....",
    "6666/AA../....",
    "AA..../",
    "A/A/./.",
    "A./..",
    "A",
    "AA./BB./CC.",
    "ABC/DEF/GH.",
    "123/456/78.",
    "ABC/DEF/GHI",
    "AAx./..x./....",
    "aax./..x./....",
    "XX../AA../....",
    "AA../XX../....",
    "EASY/.BB./....",
    "AAhh/..v./..v.",
    "**../AA../....",
    "AAOO/..../....",
  ]
    .map((drawing) => drawing.replace(/\/$/, ""))
    .map((drawing) => drawn(drawing, /[Aa1]/.exec(drawing)[0]));

/** Pairs of a family's name and a board. */
export function boards({ sliding }) {
  const generated = (seed) => sliding.generate({ seed, maxLength: 10, walls: seed % 3 }).puzzle;
  const families = {
    plain: times(24, (seed) =>
      seed < 8 ? generated(seed) : labelled(generated(seed), "ABCDEFGHIJKLMNQSTUVW"),
    ),
    unlabelled: times(20, () => anyBoard()),
    alphabets: times(40, (index) => labelled(anyBoard(), ALPHABETS[index % ALPHABETS.length])),
    "odd aim": times(40, (index) => withOddAim(labelled(anyBoard(), ALPHABETS[index % ALPHABETS.length]))),
    "odd labels": times(50, () =>
      labelled(
        anyBoard(),
        times(10, () => random.pick(ODD_LABELS)),
      ),
    ),
    "odd ids": times(20, (index) => {
      const board = labelled(anyBoard(), index % 2 ? [] : random.shuffled([...ALPHABETS[0]]));
      const ids = random.shuffled([0, 1, 2, 3, -1, -7, 10, 99, 1000, 2 ** 31 - 1]);
      const blocks = board.blocks.map((block, place) => ({ ...block, id: ids[place] }));
      return { ...board, blocks: random.shuffled(blocks), target: ids[0] };
    }),
    large: times(4, (index) => anyBoard({ width: 12 + 8 * index, height: 12, blocks: 20 + 16 * index })),
    "red car": redCars(),
    "4×5": fourByFives(),
    lookalikes: lookalikes(),
  };
  return Object.entries(families).flatMap(([family, all]) => all.map((board) => [family, board]));
}

export const boxes = ({ moraJai }) => [
  ...times(20, (seed) => moraJai.generate({ seed, maxLength: 10 }).puzzle),
  ...times(20, (index) => randomBox(random, 1 + (index % 5))),
];
