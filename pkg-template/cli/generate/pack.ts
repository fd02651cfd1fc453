// A pack of different levels. Workers make them in any order, but they are accepted in a fixed one,
// so the pack does not depend on the number of threads.

import { SolverError } from "unblock-me-solver";
import { withProgress } from "../output.js";
import { Pool } from "../pool.js";
import { count } from "../words.js";
import type { Order } from "./order.js";
import type { Level, Made } from "./worker.js";

/** This many duplicates in a row, with no longer length to turn to, mean that the range is used up. */
const MAX_DUPLICATES = 60;
/** Short lengths have few different puzzles, so a place moves up by one after this many duplicates. */
const ATTEMPTS_PER_LENGTH = 6;

/** The order for one attempt at one of the pack's `size` places. With no `maxLength`, the generator picks the lengths. */
function orderFor({ isBox, options }: Order, place: number, size: number, attempt: number): Order {
  const { minLength = 1, maxLength } = options;
  const seed = `${options.seed}/${place}/${attempt}`;
  if (maxLength === undefined || maxLength < minLength) return { isBox, options: { ...options, seed } };
  const lengths = maxLength - minLength + 1;
  // Fewer places than lengths reach from end to end. More share each length equally.
  const spread =
    size < lengths
      ? Math.round((place * (lengths - 1)) / (size - 1 || 1))
      : Math.floor((place * lengths) / size);
  const length = Math.min(maxLength, minLength + spread + Math.floor(attempt / ATTEMPTS_PER_LENGTH));
  return { isBox, options: { ...options, seed, minLength: length, maxLength: length } };
}

/** `size` levels, easiest first, no two of one key. */
export async function makePack({ isBox, options }: Order, size: number, jobs: number): Promise<Level[]> {
  const order = { isBox, options: { ...options, seed: options.seed ?? `${Math.random()}` } };
  const pool = new Pool<Order, Made>("generate-worker.mjs", jobs);
  const levels = new Map<string, Level>();
  let duplicates = 0;

  function accept(identity: string, level: Level): boolean {
    if (!levels.has(identity)) {
      levels.set(identity, level);
      duplicates = 0;
      return true;
    }
    if (level.length >= (options.maxLength ?? 0) && ++duplicates === MAX_DUPLICATES) {
      const message = `found only ${count(levels.size, "different puzzle")}: lower --count, or widen the range of lengths`;
      throw new SolverError("LIMIT_EXCEEDED", message);
    }
    return false;
  }

  async function fill(): Promise<void> {
    // The hardest first: a length that cannot be reached then fails soon, and the threads finish together.
    let open = Array.from({ length: size }, (_, index) => size - 1 - index);
    for (let attempt = 0; open.length > 0; attempt++) {
      const round = open.map((place) => ({ place, made: pool.run(orderFor(order, place, size, attempt)) }));
      // Only the first failure is reported.
      for (const { made } of round) made.catch(() => {});
      open = [];
      for (const { place, made } of round) {
        const result = await made;
        if ("code" in result) throw new SolverError(result.code, result.message);
        if (!accept(result.identity, result.level)) open.push(place);
      }
    }
  }

  try {
    await withProgress(() => `Generating: ${levels.size} of ${count(size, "puzzle")}`, fill());
    return [...levels.values()].sort((a, b) => a.length - b.length);
  } finally {
    await pool.close();
  }
}
