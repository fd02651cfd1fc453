/** Later releases may add codes. */
export type SolverErrorCode = "INVALID_INPUT" | "ILLEGAL_MOVE" | "LIMIT_EXCEEDED" | "WASM_UNAVAILABLE";

// A program can hold two copies of this class, one imported and one required. They share this mark.
const BRAND = Symbol.for("unblock-me-solver.SolverError");

/** Every error that the package itself throws. The message names the place and the cause. */
export class SolverError extends Error {
  readonly code: SolverErrorCode;

  constructor(code: SolverErrorCode, message: string, options?: { cause?: unknown }) {
    super(message, options);
    this.code = code;
  }
}

Object.defineProperties(SolverError.prototype, {
  name: { value: "SolverError", writable: true, configurable: true },
  [BRAND]: { value: true },
});

Object.defineProperty(SolverError, Symbol.hasInstance, {
  value(this: unknown, value: unknown): boolean {
    if (this !== SolverError) return Function.prototype[Symbol.hasInstance].call(this, value);
    return typeof value === "object" && value !== null && BRAND in value;
  },
});
