import { optionalNumber, refuse, text, type Fields } from "./input.js";

/** The seed as text, so that 7 and "7" are the same seed wherever they were typed. */
function readSeed(seed: unknown): string {
  if (seed == null) return String(Math.random());
  if (typeof seed === "string") return text(seed, "options.seed");
  return Number.isInteger(seed) ? String(seed) : refuse("options.seed", "an integer or a string", seed);
}

/** The options that both generators take. */
export function readRequest(options: Fields): [string, number | undefined, number | undefined] {
  return [
    readSeed(options.seed),
    optionalNumber(options.minLength, "options.minLength"),
    optionalNumber(options.maxLength, "options.maxLength"),
  ];
}
