import { printableJson, reject } from "./errors.js";

export type JsonObject = Record<string, unknown>;

export const isObject = (value: unknown): value is JsonObject =>
  typeof value === "object" && value !== null && !Array.isArray(value);

export function rejectSeveral(line?: number): never {
  reject("several", "the text holds more than one puzzle: give one at a time", line);
}

export function readJson(text: string, firstLine: number): unknown {
  try {
    return JSON.parse(text.trim());
  } catch (error) {
    if (/^\s*\{.*\}\s*\n\{.*\}$/m.test(text.slice(0, 2 ** 14))) rejectSeveral(firstLine + 1);
    // Engines word this differently, and none has a field for the place. They give an offset, or else quote the text.
    const { message } = error as SyntaxError;
    const offset = /position (\d+)/.exec(message)?.[1];
    const linesIn = (end?: number): number => text.trim().slice(0, end).split("\n").length - 1;
    const line = offset || linesIn() === 0 ? firstLine + linesIn(Number(offset)) : undefined;
    return reject("syntax", `invalid JSON: ${printableJson(message.replace(/"/g, "'")).slice(1, -1)}`, line);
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
