import { printableJson, reject } from "./errors.js";

export type JsonObject = Record<string, unknown>;

export const isObject = (value: unknown): value is JsonObject =>
  typeof value === "object" && value !== null && !Array.isArray(value);

export function rejectSeveral(line?: number): never {
  reject("several", "the text holds more than one puzzle: give one at a time", line);
}

/** The first token that cannot follow the one before it. Engines give no such place, or give it only in prose. */
function firstFault(text: string): { at: number; isSecondValue: boolean } | undefined {
  const tokens = /([[{])|([\]}])|([,:])|("[^"\\\n]*(?:\\.[^"\\\n]*)*"|-?\d[\d.eE+-]*|true|false|null)|\S/g;
  let [depth, wantsValue, mayClose] = [0, true, false];
  for (const { 1: open, 2: close, 3: separator, 4: value, index: at } of text.matchAll(tokens)) {
    const fits = close ? mayClose : wantsValue ? (open ?? value) : separator;
    if (!fits) return { at, isSecondValue: depth === 0 && open !== undefined };
    depth += open ? 1 : close ? -1 : 0;
    [wantsValue, mayClose] = [Boolean(open ?? separator), !separator];
  }
  return undefined;
}

export function readJson(text: string, firstLine: number): unknown {
  try {
    return JSON.parse(text.trim());
  } catch (error) {
    const fault = firstFault(text);
    const line =
      fault || !text.includes("\n") ? firstLine + text.slice(0, fault?.at).split("\n").length - 1 : undefined;
    if (fault?.isSecondValue) rejectSeveral(line);
    const cause = printableJson((error as SyntaxError).message.replace(/"/g, "'")).slice(1, -1);
    return reject("syntax", `invalid JSON: ${cause}`, line);
  }
}

/** The value under the first of `keys` that the object has, in any letter case. */
export function valueAt(object: unknown, ...keys: string[]): unknown {
  if (!isObject(object)) return undefined;
  for (const key of keys) {
    const spelling =
      key in object ? key : Object.keys(object).find((other) => other.toLowerCase() === key.toLowerCase());
    if (spelling !== undefined && object[spelling] != null) return object[spelling];
  }
  return undefined;
}

/** A JSON object with `keys` spelt as given, whatever their letter case was. Other values pass unchanged. */
export function withKeys(value: unknown, keys: readonly string[]): unknown {
  if (!isObject(value) || Object.keys(value).every((key) => keys.includes(key))) return value;
  return Object.fromEntries(keys.map((key) => [key, valueAt(value, key)]));
}

/** The keys under which an object holds a whole puzzle, or all its pieces. */
const CONTENT_KEYS = ["blocks", "grid", "pattern", "tiles", "board", "rows", "cars", "vehicles", "puzzle"];

/** The puzzle in a list of one, or in what `generate` and `analyze` return. */
export function unwrapped(json: unknown): unknown {
  const isPuzzle = (item: unknown): boolean =>
    CONTENT_KEYS.some((key) => /object|string/.test(typeof valueAt(item, key))) &&
    !valueAt(item, "width", "x");
  const isWhole = (item: unknown): boolean => isPuzzle(item) || Array.isArray(valueAt(item, "blocks"));
  if (Array.isArray(json) && json.length > 0 && json.every(isWhole)) {
    if (json.length > 1) rejectSeveral();
    json = json[0];
  }
  const inner = valueAt(json, "blocks", "grid") ? undefined : valueAt(json, "puzzle", "hardest");
  return isObject(inner) ? inner : json;
}
