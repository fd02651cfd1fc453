// @ts-check
// What the suites report.

/**
 * @typedef {object} Row
 * @property {string} work
 * @property {string} [skipped] Why there are no figures.
 * @property {number} [ms]
 * @property {number} [states] Positions stored, over all the calls.
 * @property {number} [peakStates] Positions stored by the largest call.
 * @property {number} [peakBytes]
 * @property {{ name: string, ms: number }} [contender]
 * @property {Figure} [figure]
 * @property {string} [note]
 */

/**
 * The one number that a row is about, and its target if it has one.
 * @typedef {{ value: number, unit: string, atLeast?: number, atMost?: number }} Figure
 */

/** @typedef {() => Generator<Row> | AsyncGenerator<Row>} Suite */

/**
 * The part of a row that compares a time with another solver's.
 * @param {number} ms
 * @param {{ name: string, ms: number, note?: string }} contender
 * @param {number} [atLeast]
 */
export const against = (ms, { name, ms: theirs, note }, atLeast) => ({
  ms,
  contender: { name, ms: theirs },
  figure: { value: theirs / ms, unit: `× ${name}`, atLeast },
  note,
});

/** @param {string[]} works */
export const needCorpus = (...works) => works.map((work) => ({ work, skipped: "PUZZLE_CORPUS is not set" }));

/**
 * A row with what follows from it. `met` is absent where there is no target.
 * @param {string} suite
 * @param {Row} row
 */
export function complete(suite, row) {
  const { ms, states, peakStates, peakBytes, figure } = row;
  const hasTarget = figure && (figure.atLeast ?? figure.atMost) !== undefined;
  return {
    suite,
    ...row,
    nsPerState: ms && states ? (ms * 1e6) / states : undefined,
    bytesPerState: peakBytes && peakStates ? peakBytes / peakStates : undefined,
    met: hasTarget
      ? figure.value >= (figure.atLeast ?? -Infinity) && figure.value <= (figure.atMost ?? Infinity)
      : undefined,
  };
}

/** @typedef {ReturnType<typeof complete>} CompleteRow */
