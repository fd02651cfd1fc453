export { generate } from "./generate.js";

export { apply, isSolved, legalMoves } from "./rules.js";

export { analyze, solve, solveAsync } from "./search.js";

export { format } from "./notation/format.js";
export { parse } from "./notation/parse.js";
