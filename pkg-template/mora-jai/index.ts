import { generate } from "./generate.js";
import { format, parse } from "./notation.js";
import { toSvg } from "./picture.js";
import { apply, isSolved, legalMoves } from "./rules.js";
import { solve, solveAsync } from "./search.js";

/** The toolkit for Mora Jai boxes. */
export const moraJai = { solve, solveAsync, legalMoves, apply, isSolved, parse, format, generate, toSvg };
