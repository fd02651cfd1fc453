import { readRequest } from "../runtime/generate.js";
import { optionalFields, optionalNumber } from "../runtime/input.js";
import { callWasm } from "../runtime/instance.js";
import type { Generated, NormalSlidingPuzzle, SlidingGenerateOptions } from "../types.js";

/**
 * Makes a new board whose optimum, in slides, is proven and lies in the range.
 * With a seed, the same options give the same board on every platform and in every release.
 *
 * @throws A `SolverError` with the code `LIMIT_EXCEEDED` if a bounded effort finds no such board.
 */
export function generate(options?: SlidingGenerateOptions): Generated<NormalSlidingPuzzle> {
  const settings = optionalFields(options, "options");
  const request = readRequest(settings);
  const [width, height, walls] = ["width", "height", "walls"].map((key) =>
    optionalNumber(settings[key], `options.${key}`),
  );
  return callWasm((wasm) => wasm.slidingGenerate(...request, width, height, walls));
}
