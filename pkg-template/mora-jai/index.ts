export { generate } from "./generate.js";

export { apply, isSolved, legalMoves } from "./rules.js";

export { solve, solveAsync } from "./search.js";

export { format, parse } from "./notation.js";
