import { explore, exploreAsync } from "./explore.js";
import { generate, generateAsync } from "./generate.js";
import { format, parse } from "./notation.js";
import { toSvg } from "./picture.js";
import { apply, isSolved, legalMoves } from "./rules.js";
import { solve, solveAsync } from "./search.js";

/** The toolkit for Mora Jai boxes. */
export const moraJai = {
  solve,
  solveAsync,
  explore,
  exploreAsync,
  legalMoves,
  apply,
  isSolved,
  parse,
  format,
  generate,
  generateAsync,
  toSvg,
};
