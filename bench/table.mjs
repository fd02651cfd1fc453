// @ts-check
// The rows as a Markdown table, a line at a time, since a run takes minutes.

/** @typedef {import("./rows.mjs").CompleteRow} Row */

/** @param {number} value */
export const rounded = (value) =>
  value.toLocaleString("en", value >= 100 ? { maximumFractionDigits: 0 } : { maximumSignificantDigits: 3 });

/** @param {number} ms */
export const duration = (ms) => (ms >= 1000 ? `${rounded(ms / 1000)} s` : `${rounded(ms)} ms`);

/** @type {(value: number | undefined, show?: (value: number) => string) => string} */
const cell = (value, show = rounded) => (value === undefined ? "" : show(value));

/**
 * A negative width aligns a column to the right.
 * @type {[title: string, width: number, text: (row: Row) => string][]}
 */
const COLUMNS = [
  ["Work", 62, ({ work }) => work],
  ["Time", -8, ({ ms }) => cell(ms, duration)],
  ["Contender", -9, ({ contender }) => cell(contender?.ms, duration)],
  ["Positions", -10, ({ states }) => cell(states)],
  ["ns/pos", -6, ({ nsPerState }) => cell(nsPerState)],
  ["B/pos", -6, ({ bytesPerState }) => cell(bytesPerState)],
  ["Peak MiB", -8, ({ peakBytes }) => cell(peakBytes, (bytes) => rounded(bytes / 2 ** 20))],
  [
    "Result",
    26,
    ({ figure, skipped }) => (skipped ? "skipped" : figure ? rounded(figure.value) + figure.unit : ""),
  ],
  [
    "Target",
    7,
    ({ figure }) => cell(figure?.atLeast, (n) => `≥ ${rounded(n)}`) + cell(figure?.atMost, (n) => `≤ ${n}`),
  ],
  ["Met", 3, ({ met }) => (met === undefined ? "" : met ? "yes" : "NO")],
];

/** @param {(column: (typeof COLUMNS)[number]) => string} textOf */
function line(textOf) {
  const cells = COLUMNS.map((column) => {
    const [, width] = column;
    return width < 0 ? textOf(column).padStart(-width) : textOf(column).padEnd(width);
  });
  return `| ${cells.join(" | ")} |`;
}

export const header = () =>
  `${line(([title]) => title)}\n${line(([, width]) => (width < 0 ? ":".padStart(-width, "-") : "-".repeat(width)))}`;

/** @param {Row} row */
export const tableRow = (row) => line(([, , text]) => text(row));

/** @param {Row[]} rows */
export function footer(rows) {
  const notes = rows.flatMap(({ work, note, skipped }) =>
    (note ?? skipped) ? [`- ${work}: ${note ?? skipped}.`] : [],
  );
  const judged = rows.filter(({ met }) => met !== undefined);
  const verdict = `${judged.filter(({ met }) => met).length} of ${judged.length} targets met.`;
  return ["", ...notes, "", verdict].join("\n");
}
