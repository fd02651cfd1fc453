// Node's own entry. Reading the whole library takes a third of a first solve's time, so this has only stand-ins
// for its functions, and the first call of one reads the part that has it. Bundlers, Deno and Bun get index.ts.

import { SolverError } from "../error.js";
import type * as Library from "../index.js";
import parts from "./parts.cjs";

/** Each function's number of parameters, by its name, and the same for each namespace. The build lists them. */
type Outline = { [name: string]: number | Outline };
declare const OUTLINE: Outline;

type Functions = Record<string, (...args: unknown[]) => unknown>;

function once<T>(make: () => T): () => T {
  let made: T | undefined;
  return () => (made ??= make());
}

function standIns(outline: Outline, load: () => object): object {
  const entries = Object.entries(outline).map(([name, entry]) => {
    if (typeof entry === "object") {
      return [name, standIns(entry, () => (load() as Record<string, object>)[name]!)];
    }
    const real = once(() => (load() as Functions)[name]!);
    const standIn = (...args: unknown[]) => real()(...args);
    return [name, Object.defineProperties(standIn, { name: { value: name }, length: { value: entry } })];
  });
  return Object.fromEntries(entries) as object;
}

const part = (name: keyof typeof parts) =>
  standIns(
    OUTLINE,
    once(() => parts[name]()(SolverError)),
  ) as typeof Library;

export const { solve, solveMoraJai } = part("dropIn");
export const { readPuzzle, sliding, moraJai } = part("toolkit");
export { SolverError };
export default { solve, solveMoraJai, readPuzzle, sliding, moraJai, SolverError };
