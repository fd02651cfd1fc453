// A list of cars with no header. Each line has H or V, two coordinates and a length, in some order, and perhaps a name.

import { words, type Line } from "../../../notation/document.js";
import { reject } from "../../../notation/errors.js";
import { rejectSeveral } from "../../../notation/json.js";
import type { Source } from "../../../notation/reader.js";
import { isHorizontal } from "../cars/columns.js";
import {
  checkCars,
  hasTargetIn,
  isPossible,
  origins,
  place,
  placeAsHeaded,
  statedSize,
  warnOfSize,
  type Car,
  type Placing,
} from "../cars/placing.js";
import type { Size } from "../fields.js";
import { sizeNumbers } from "../grid/margins.js";
import { exitRow, liesInRow, type Layout, type LayoutReader } from "../layout.js";
import { standIn } from "../names.js";
import { HEADER_EXAMPLE, recordLines } from "./table.js";

/** `form` has a letter for each value: `i` a name, `o` the orientation, `n` a number. A wall has no form. */
type Item = { form?: string; name?: string; isFlat?: boolean; numbers: number[]; line: number };

const LONGEST_LINE = 100;
const MOST_TITLES = 4;
const LONGEST_CAR = 4;

function itemOf({ text, number: line }: Line): Item | undefined {
  if (text.length > LONGEST_LINE) return undefined;
  // In a code such as `X12H` the letter gives the length: ThinkFun's trucks are O to R.
  const [, letter, x, y, way] = /^\s*([A-Z])(\d)(\d)([HV])\s*$/.exec(text) ?? [];
  if (letter)
    return {
      form: "code",
      name: letter,
      isFlat: way === "H",
      numbers: [Number(x), Number(y), /[O-R]/.test(letter) ? 3 : 2],
      line,
    };
  const parts = words(text.replace(/[()[\]']/g, " "));
  const isNumber = (part: string): boolean => /^\d{1,4}$/.test(part);
  if (parts.length === 3 && /^(?:#|wall)$/i.test(parts[0]!) && parts.slice(1).every(isNumber)) {
    return { numbers: parts.slice(1).map(Number), line };
  }
  const name = parts.length === 5 ? parts.shift() : undefined;
  const [isFlat] = parts.flatMap((part) => isHorizontal(part) ?? []);
  const numbers = parts.filter(isNumber).map(Number);
  if (parts.length !== 4 || numbers.length !== 3 || isFlat === undefined || name === ".") return undefined;
  const form = (name === undefined ? "" : "i") + parts.map((part) => (isNumber(part) ? "n" : "o")).join("");
  return { form, name, isFlat, numbers, line };
}

/** The cars, if the number at `lengthAt` is the length. */
function carsOf(items: Item[], lengthAt: number): Car[] {
  return items.map(({ form, name, isFlat, numbers, line }, index) => {
    const [x, y] = (form ? numbers.filter((_, at) => at !== lengthAt) : numbers) as [number, number];
    const length = form ? numbers[lengthAt]! : 1;
    return {
      name: name ?? standIn(index),
      x,
      y,
      width: isFlat ? length : 1,
      height: isFlat ? 1 : length,
      line,
      isWall: !form,
    };
  });
}

const square = (side: number): Size => ({ width: side, height: side });

/** The sizes that the numbers above the list may mean. One that counts the cars is not a size. */
function sizesAbove(titles: Line[], count: number): (Size | undefined)[] {
  const numbers = titles.flatMap((line) => sizeNumbers(line) ?? []);
  const counter = Math.max(numbers.lastIndexOf(count), numbers.lastIndexOf(count - 1));
  const isPair = numbers.length === 2 && titles.some((line) => sizeNumbers(line)?.length === 2);
  const [first, second] = numbers.filter((_, at) => isPair || at !== counter);
  if (first === undefined) return [undefined];
  if (second === undefined || second === first) return [square(first)];
  return [
    { width: first, height: second },
    { width: second, height: first },
  ];
}

/** jams.txt: a name, the size, `x y h|v length` from 0 with the target first, and a full stop. */
function readJam(items: Item[], titles: Line[], source: Source): Layout {
  const cars = carsOf(items, 2).map((car, index) => ({ ...car, isTarget: index === 0 }));
  checkCars(cars);
  const [side] = titles.flatMap((line) => sizeNumbers(line) ?? []).slice(-1);
  const placing = place(cars, { from: 0 }, statedSize(source) ?? (side ? square(side) : undefined));
  warnOfSize(placing, source);
  return placing.layout;
}

/** Reads the list in the one way that gives a possible board with the target in its exit row. */
function readByTrial(items: Item[], titles: Line[], source: Source): Layout {
  const records = items.filter(({ form }) => form);
  const { form, name, line } = records[0]!;
  const stated = statedSize(source);
  const found = new Map<string, { placing: Placing; lengthAt: number }>();
  for (const lengthAt of form === "code" ? [2] : [2, 0]) {
    if (!records.every(({ numbers }) => numbers[lengthAt]! >= 2 && numbers[lengthAt]! <= LONGEST_CAR))
      continue;
    const cars = carsOf(items, lengthAt);
    checkCars(cars);
    for (const size of stated ? [stated] : sizesAbove(titles, records.length)) {
      for (const counting of origins(cars, size).flatMap((from) => [{ from }, { from, isSwapped: true }])) {
        const placing = place(cars, counting, size);
        const { layout } = placing;
        // Cars with no names have no usual target: it is the first in the exit row.
        if (name === undefined) {
          const inExitRow = layout.pieces.filter((piece) => liesInRow(piece, exitRow(layout)));
          [layout.target] = inExitRow.sort((a, b) => a.line - b.line);
          if (!layout.target) continue;
        }
        if (isPossible(placing) && hasTargetIn(placing))
          found.set(JSON.stringify(layout), { placing, lengthAt });
      }
    }
  }
  const smallest = Math.min(...[...found.values()].map(({ placing }) => placing.layout.width));
  const [reading, another] = [...found.values()].filter(({ placing }) => placing.layout.width === smallest);
  const advice = `a header that names the columns, such as "${HEADER_EXAMPLE}"`;
  if (!reading || another) {
    reject(
      "ambiguous",
      `this looks like a list of cars, but it does not say which number is which: write it under ${advice}`,
      line,
    );
  }
  const {
    placing: { counting, layout },
    lengthAt,
  } = reading;
  const order = counting.isSwapped ? ["row", "column"] : ["column", "row"];
  if (form !== "code") order.splice(lengthAt, 0, "length");
  const lengths = form === "code" ? ", O to R being three long" : "";
  source.warn(
    `this list of cars has no header, so its numbers were read as ${order.join(", ")}, counted from ${counting.from}${lengths}, ` +
      `on a board of ${layout.width}×${layout.height}: to be sure, write it under ${advice}`,
  );
  return layout;
}

export const carList: LayoutReader = (source) => {
  const lines = recordLines(source) ?? [];
  const all = lines.map(itemOf);
  const start = all.findIndex((item) => item?.form);
  const items = all.filter((item) => item !== undefined);
  const form = all[start]?.form;
  const isEnd = ({ text }: Line): boolean => /^[.0]$/.test(text.trim());
  const others = lines.filter((line, index) => index > start && !all[index] && !isEnd(line));
  const isMostlyCars =
    items.length > others.length &&
    items.filter((item) => (item.form ?? form) === form).length * 2 > items.length;
  if (
    !form ||
    start > MOST_TITLES ||
    !isMostlyCars ||
    lines.slice(0, start).some(({ text }) => words(text).includes("."))
  )
    return undefined;
  return () => {
    const titles = lines.slice(0, start).filter((_, index) => !all[index]);
    const end = lines.findIndex(isEnd);
    if (end >= 0 && end < lines.length - 1) rejectSeveral(lines[end + 1]!.number);
    const stray = others[0]?.number ?? items.find((item) => (item.form ?? form) !== form)?.line;
    if (stray !== undefined)
      reject("syntax", "this looks like a list of cars, but this line is not like the others", stray);
    if (form === "nnon" && end >= 0) return readJam(items, titles, source);
    const isUsualOrder = form === "ionnn" && lines.every(({ text }) => /[,;\t]/.test(text)) && start === 0;
    return isUsualOrder ? placeAsHeaded(carsOf(items, 2), source, true) : readByTrial(items, titles, source);
  };
};
