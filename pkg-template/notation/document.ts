// What every reader starts from: a text is JSON, or numbered lines with `key: value` fields among them.

import { refuse } from "../runtime/input.js";
import { pastLimit, quoted, reject } from "./errors.js";
import { readJson, unwrapped, valueAt } from "./json.js";

export type Line = { text: string; number: number };

const KEYS = [
  "target",
  "goal",
  "bidirectional",
  "size",
  "shapes",
  "axis",
  "doors",
  "goals",
  "anyLike",
  "ids",
  "labels",
  "corners",
] as const;

export type Key = (typeof KEYS)[number];
export type Fields = Partial<Record<Key, Line>>;

export type Document = {
  json?: unknown;
  /** The lines that hold something other than fields. JSON has none. */
  lines: Line[];
  /** The lines below a bare `goal:`, or the rows after it on its line. */
  goalGrid?: Line[];
  fields: Fields;
};

const MAX_BYTES = 4194304;
// A board and its goal have at most 1,024 rows each. The rest is room for titles and rulings.
const MAX_LINES = 4096;

const WORD = /[^\s,;|"]+/g;
const JSON_START = /^\s*(?:\{\s*(?:["}]|\w+\s*:|$)|\[\s*(?:[[\]{"]|-?\d+,|$))/;
/** Rows as Python or NumPy prints them: `[['A', '.'], …` or `[[1 0] …`. */
const PRINTED_START = /^\s*\[\s*(?:\[\s*)?(?:'|-?\d+ +-?\d)/;
const FIELD_START =
  /(?:^|[\s,;|"/])(target|goals?|bidirectional|size(?= ?[:=]\W*\d)|shapes|axis|doors|anyLike|ids|labels|corners) ?[:=]/i;
/** A blank line, a spreadsheet's empty row or a code fence. */
const BLANK = /^(?:[\s,;|"]*|```\w*\s*)$/;
/** The start of a comment, where it stands before a field. */
const COMMENT = /^\s*(?:#|\/\/)(?: [a-z]{3,})*$/i;

/** What stands between spaces, commas, semicolons, bars and quotes. */
export function words(text: string): string[] {
  return text.match(WORD) ?? [];
}

/** An underline or a border, unless a grid finds that it is a row. */
export const isRuling = ({ text }: Line): boolean => /^[\s,;|"=+_:-]*$/.test(text);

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

export function checkedText(text: unknown): string {
  if (typeof text !== "string") refuse("text", "a string", text);
  return fitsLimit(text) ? text : pastLimit("the text", "4 MiB");
}

/**
 * Moves a line's fields into `fields`, and gives what stood before them. Fields may share a line with each other
 * and with the puzzle, so that any puzzle fits on one line, but `ids` and `labels` run to the end of theirs.
 */
function takeFields({ text, number }: Line, fields: Fields): string {
  let found = FIELD_START.exec(text);
  if (!found) return text;
  const before = text.slice(0, found.index);
  if (before.length < 200 && COMMENT.test(before)) return "";
  for (let rest = text; found;) {
    const written: string = found[1]!.toLowerCase();
    const key: Key = KEYS.find((known) => known.toLowerCase() === written)!;
    if (fields[key]) reject("duplicate", `${key} is already given on line ${fields[key].number}`, number);
    rest = rest.slice(found.index + found[0].length);
    found = key === "ids" || key === "labels" ? null : FIELD_START.exec(rest);
    fields[key] = { text: rest.slice(0, found?.index).trim(), number };
  }
  return before;
}

/** Tells a mistyped field from a title such as `Level: 12`, and from a row with a door, such as `AA=B`. */
function isUnknownField(line: Line, index: number, lines: Line[]): boolean {
  if (line.text.length > 200 || !/[:=]/.test(line.text)) return false;
  const [, key, mark, value] = /^\s*(\p{L}[\p{L}_ -]*)([:=])(?!\/\/)(.*)$/u.exec(line.text) ?? [];
  if (!key || /^(?:grid|tiles)$/i.test(key)) return false;
  const isLikeRows = [lines[index - 1], lines[index + 1]].some(
    (row) => row?.text.length === line.text.length,
  );
  if (mark === "=" && (isLikeRows || value!.includes("/") || !/\p{Ll}{2}/u.test(key))) return false;
  const isBelow = index > 0 && index === lines.length - 1;
  const isNearKey = /^(?:exit|goal|target|corner|bidi|shape|door)/i.test(key);
  const isValue = /^\s*(?:\d+\s*,\s*\d+|true|false|left|right|top|bottom|\p{L})\s*$/iu.test(value!);
  return isBelow || isNearKey || (isValue && !key.trim().includes(" "));
}

function rejectMistypedFields(lines: Line[]): void {
  lines.forEach((line, index) => {
    const text = line.text.trim();
    if (text.includes("\0")) reject("encoding", "this is not UTF-8 text: save it as UTF-8", line.number);
    if (isUnknownField(line, index, lines)) {
      reject(
        "unknown-field",
        `unknown field ${quoted(text)}; the fields are ${KEYS.join(", ")}`,
        line.number,
      );
    }
    if (/^(?:goal|bidirectional|target|ids|labels|corners)(?: \d+, ?\d+| true| \w)?$/i.test(text)) {
      reject("syntax", `write ${quoted(text)} as "key: value"`, line.number);
    }
  });
}

function jsonDocument(lines: string[], firstLine: number, fields: Fields): Document {
  for (const key of KEYS) {
    if (fields[key] && key !== "size") reject("syntax", `put ${key} inside the JSON`, fields[key].number);
  }
  const json = unwrapped(
    readJson(
      lines
        .join("\n")
        .trimEnd()
        .replace(/\n```$/, ""),
      firstLine,
    ),
  );
  // A record may hold a puzzle's whole text, fields and all.
  const text = valueAt(json, "puzzle", "board");
  const isWhole =
    typeof text === "string" &&
    FIELD_START.test(text) &&
    KEYS.every((key) => valueAt(json, key) === undefined);
  return isWhole ? readDocument(text) : { json, lines: [], fields: {} };
}

/** A printed list as plain rows, each on the line where it stood. */
const unbracketed = (text: string): string =>
  text
    .replace(/' ?'/g, ".")
    .replace(/\]|'([^',]{4,1024})'/g, "$1/")
    .replace(/[[',]/g, " ");

export function readDocument(text: unknown): Document {
  const document: Document = { lines: [], fields: {} };
  const { lines, fields } = document;
  const given = checkedText(text).replace(/^\ufeff/, "");
  const all = (PRINTED_START.test(given) ? unbracketed(given) : given).split(/\r\n?|\n/);
  for (let index = 0, count = 0; index < all.length; index++) {
    const number = index + 1;
    const whole = all[index]!;
    if (whole === "") continue;
    if (JSON_START.test(whole)) return jsonDocument(all.slice(index), number, fields);
    const rest = takeFields({ text: whole, number }, fields);
    if (!BLANK.test(rest)) {
      if (++count > MAX_LINES) pastLimit("the text", `${MAX_LINES} lines`);
      (document.goalGrid ?? lines).push({ text: rest, number });
    }
    if (fields.goal?.number !== number) continue;
    if (BLANK.test(fields.goal.text)) document.goalGrid = [];
    else if (fields.goal.text.includes("/")) document.goalGrid = [fields.goal];
  }
  rejectMistypedFields(lines);
  rejectMistypedFields(document.goalGrid ?? []);
  if (lines.every(isRuling)) reject("empty", "the text holds no puzzle");
  return document;
}
