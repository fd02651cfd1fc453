export { generate } from "./generate.js";

export { apply, isSolved, legalMoves } from "./rules.js";

export { analyze, solve, solveAsync } from "./search.js";
