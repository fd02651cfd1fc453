import { readRequest } from "../runtime/generate.js";
import { list, optionalFields, text } from "../runtime/input.js";
import { callWasm } from "../runtime/instance.js";
import type { Generated, MoraJaiGenerateOptions, NormalMoraJaiPuzzle } from "../types.js";
import { readCorners } from "./input.js";

const MAX_COLOR_NAMES = 1024;

/**
 * Makes a new box whose optimum is proven and lies in the range.
 * With a seed, the same options give the same box on every platform and in every release.
 *
 * @throws A `SolverError` with the code `LIMIT_EXCEEDED` if a bounded effort finds no such box.
 */
export function generate(options?: MoraJaiGenerateOptions): Generated<NormalMoraJaiPuzzle> {
  const settings = optionalFields(options, "options");
  const request = readRequest(settings);
  const { colors, corners } = settings;
  const palette = colors == null ? undefined : list(colors, "options.colors", MAX_COLOR_NAMES, text);
  const goals = corners == null ? undefined : readCorners(corners);
  return callWasm((wasm) => wasm.moraJaiGenerate(...request, palette, goals));
}
