import { solve, solveMoraJai } from "./solve.js";
import { SolverError } from "./error.js";
import * as moraJai from "./mora-jai/index.js";
import * as sliding from "./sliding/index.js";

export { moraJai, sliding, solve, solveMoraJai, SolverError };
export type { SolverErrorCode } from "./error.js";
export * from "./types.js";

/** The named exports again, for `import pkg from "unblock-me-solver"`. */
const api = { solve, solveMoraJai, sliding, moraJai, SolverError };
export default api;
