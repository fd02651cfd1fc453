// The table `car,orientation,col,row,length`, with columns and rows counted from 1.

import { words, type Line } from "../../notation/document.js";
import { quoted, reject } from "../../notation/errors.js";
import type { Layout, Piece } from "./layout.js";

const COLUMNS = ["car", "orientation", "col", "row", "length"];
const SMALLEST_SIDE = 6;
const HEADERLESS_ROW = /^\s*\w+ ?([,;\t]) ?[HV] ?(?:\1 ?\d+ ?){3}\s*$/i;

const columnName = (heading: string): string => heading.toLowerCase().replace(/^column$/, "col");

function isHeader({ text }: Line): boolean {
  if (!/orientation|length/i.test(text)) return false;
  const headings = words(text).map(columnName);
  return COLUMNS.filter((column) => headings.includes(column)).length >= 4;
}

/** The fields of one CSV record, or its words if there is no delimiter. */
function split(text: string, delimiter: string | undefined): string[] {
  if (delimiter === undefined) return words(text);
  const values = [""];
  text.split('"').forEach((part, index, parts) => {
    const isQuoted = index % 2 === 1;
    const isEscapedQuote = !isQuoted && part === "" && index > 0 && index < parts.length - 1;
    const [first, ...rest] = isQuoted ? [part] : isEscapedQuote ? ['"'] : part.split(delimiter);
    values[values.length - 1] += first!;
    for (const value of rest) values.push(value);
  });
  return values.map((value) => value.trim());
}

function readCar([name = "", orientation = "", ...numbers]: (string | undefined)[], line: number): Piece {
  if (name === "") reject("the car has no name", line);
  const car = `car ${quoted(name)}`;
  if (!/^(?:h|v|horizontal|vertical)$/i.test(orientation)) {
    reject(`${car}: orientation must be H or V, not ${quoted(orientation)}`, line);
  }
  const [col, row, length] = numbers.map((value = "", index) => {
    // Spreadsheets write 3 as 3.0, 3,00 or 3E+00.
    const amount = /^\d{1,9}(?:[.,]00?)?(?:e\+?\d\d?)?$/i.test(value) ? Number(value.replace(",", ".")) : 0;
    if (amount < 1)
      reject(`${car}: ${COLUMNS[index + 2]} must be a whole number from 1, not ${quoted(value)}`, line);
    return amount;
  }) as [number, number, number];
  const isFlat = /^h/i.test(orientation);
  return { name, x: col - 1, y: row - 1, width: isFlat ? length : 1, height: isFlat ? 1 : length, line };
}

/** `undefined` if the lines are not such a table. */
export function readCars(lines: Line[]): Layout | undefined {
  const start = lines.findIndex(isHeader);
  if (start < 0 && !lines.every(({ text }) => HEADERLESS_ROW.test(text))) return undefined;
  const top = lines[Math.max(start, 0)]!;
  const delimiter = [",", ";", "|", "\t"].find((mark) => top.text.trim().includes(mark));
  const headings = start < 0 ? COLUMNS : split(top.text, delimiter).map(columnName);
  const positions = COLUMNS.map((column) => {
    const position = headings.indexOf(column);
    if (position < 0) reject(`the column "${column}" is missing`, top.number);
    if (headings.lastIndexOf(column) > position) reject(`the column "${column}" is there twice`, top.number);
    return position;
  });

  const cars = new Map<string, Piece>();
  for (const { text, number } of lines.slice(start + 1).filter((line) => !isHeader(line))) {
    const values = split(text, delimiter);
    if (values.slice(headings.length).some((value) => value !== "")) {
      reject(`${values.length} values stand under ${headings.length} headings`, number);
    }
    const car = readCar(
      positions.map((position) => values[position]),
      number,
    );
    const twin = cars.get(car.name);
    if (twin) reject(`car ${quoted(car.name)} is already on line ${twin.line}`, number);
    cars.set(car.name, car);
  }
  if (cars.size === 0) reject("the table has no cars", top.number);
  const pieces = [...cars.values()].sort((a, b) => a.y - b.y || a.x - b.x);
  const side = Math.max(
    SMALLEST_SIDE,
    ...pieces.map(({ x, y, width, height }) => Math.max(x + width, y + height)),
  );
  return { width: side, height: side, walls: [], pieces };
}
