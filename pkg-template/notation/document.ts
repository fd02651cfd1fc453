// What the notations of both puzzles share: a text is JSON, or numbered lines with `key: value` fields among them.

import { refuse } from "../runtime/input.js";
import { pastLimit, printableJson, quoted, reject } from "./errors.js";

export type Line = { text: string; number: number };

export type Document<Key extends string> =
  | { json: unknown }
  | {
      /** The lines that hold something other than fields. */
      lines: Line[];
      fields: Partial<Record<Key, Line>>;
    };

const MAX_BYTES = 4194304;
// A board has at most 1,024 rows or blocks. The rest is room for titles.
const MAX_LINES = 2048;

const WORD = /[^\s,;|"]+/g;
const JSON_START = /^\s*(?:\{\s*(?:["}]|\w+\s*:|$)|\[\s*(?:[[\]{"]|$))/;
/** A blank line, a spreadsheet's empty row, an underline, a border or a code fence. */
const DECORATION = /^(?:[\s,;|"=+_:-]*|```\w*\s*)$/;
const otherKey = (): RegExp => /^\s*\p{L}+\s*[:=]/u;
/** A cell, a boolean or a label: under an unknown key, more likely a misspelt field than a title. */
const fieldValue = (): RegExp => /[:=]\s*(?:\d+\s*,\s*\d+|true|false|\p{L})\s*$/iu;

/** What stands between spaces, commas, semicolons, bars and quotes. */
export function words(text: string): string[] {
  return text.match(WORD) ?? [];
}

export function fitsLimit(text: string): boolean {
  if (text.length * 3 <= MAX_BYTES) return true;
  let bytes = text.length;
  for (let index = 0; index < text.length && bytes <= MAX_BYTES; index++) {
    const unit = text.charCodeAt(index);
    const isSurrogate = unit >= 0xd800 && unit <= 0xdfff;
    if (unit >= 0x80) bytes += unit < 0x800 || isSurrogate ? 1 : 2;
  }
  return bytes <= MAX_BYTES;
}

export function readJson(text: string, firstLine: number): unknown {
  try {
    return JSON.parse(text.trim());
  } catch (error) {
    // Engines word this differently. They give an offset, or else quote the text.
    const { message } = error as SyntaxError;
    const offset = /position (\d+)/.exec(message)?.[1];
    const linesIn = (end?: number): number => text.trim().slice(0, end).split("\n").length - 1;
    const line = offset || linesIn() === 0 ? firstLine + linesIn(Number(offset)) : undefined;
    return reject(`invalid JSON: ${printableJson(message.replace(/"/g, "'")).slice(1, -1)}`, line);
  }
}

/** A JSON object with `keys` spelt as given, whatever their letter case was. Other values pass unchanged. */
export function withKeys(value: unknown, keys: readonly string[]): unknown {
  if (typeof value !== "object" || value === null || Array.isArray(value)) return value;
  const record = value as Record<string, unknown>;
  const present = Object.keys(record);
  if (present.every((key) => keys.includes(key))) return value;
  const spelling = (key: string): string =>
    key in record ? key : (present.find((other) => other.toLowerCase() === key.toLowerCase()) ?? key);
  return Object.fromEntries(keys.map((key) => [key, record[spelling(key)]]));
}

/**
 * Makes the reader of a notation with these keys. Fields may share a line with each other and with the puzzle,
 * so that any puzzle fits on one line, but the value of one of `greedyKeys` runs to the end of its line.
 */
export function documentReader<Key extends string>(
  keys: readonly Key[],
  greedyKeys: readonly Key[] = [],
): (text: unknown) => Document<Key> {
  const fieldStart = new RegExp(`(?:^|[\\s,;|"/])(${keys.join("|")}) ?[:=]`, "i");
  const bareKey = new RegExp(`^(?:${keys.join("|")})(?: \\d+, ?\\d+| true| \\w)?$`, "i");

  /** Moves a line's fields into `fields`, and gives what stood before them. */
  function takeFields({ text, number }: Line, fields: Partial<Record<Key, Line>>): string {
    let found = fieldStart.exec(text);
    const before = text.slice(0, found?.index);
    for (let rest = text; found;) {
      const key = found[1]!.toLowerCase() as Key;
      if (fields[key]) reject(`${key} is already given on line ${fields[key].number}`, number);
      rest = rest.slice(found.index + found[0].length);
      found = greedyKeys.includes(key) ? null : fieldStart.exec(rest);
      fields[key] = { text: rest.slice(0, found?.index).trim(), number };
    }
    return before;
  }

  return (text) => {
    if (typeof text !== "string") refuse("text", "a string", text);
    if (!fitsLimit(text)) pastLimit("the text", "4 MiB");
    const lines: Line[] = [];
    const fields: Partial<Record<Key, Line>> = {};
    const all = text.split(/\r\n?|\n/);
    for (let index = 0; index < all.length; index++) {
      const number = index + 1;
      const whole = all[index]!;
      if (whole === "") continue;
      if (JSON_START.test(whole)) {
        for (const key of keys) if (fields[key]) reject(`put ${key} inside the JSON`, fields[key].number);
        const json = all.slice(index).join("\n").trimEnd();
        return { json: readJson(json.endsWith("\n```") ? json.slice(0, -3) : json, number) };
      }
      const rest = takeFields({ text: whole, number }, fields);
      if (DECORATION.test(rest)) continue;
      if (rest.includes("\0")) reject("this is not UTF-8 text: save it as UTF-8", number);
      if (otherKey().test(rest) && fieldValue().test(rest)) {
        reject(`unknown field ${quoted(rest.trim())}; the fields are ${keys.join(", ")}`, number);
      }
      if (bareKey.test(rest.trim())) reject(`write ${quoted(rest.trim())} as "key: value"`, number);
      if (lines.push({ text: rest, number }) > MAX_LINES) pastLimit("the text", `${MAX_LINES} lines`);
    }
    if (lines.length === 0) reject("the text holds no puzzle");
    return { lines, fields };
  };
}
