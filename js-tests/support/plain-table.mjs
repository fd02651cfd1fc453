// What `explore` should answer, worked out from plain rules by listing every position and every move.

/**
 * @template P, M
 * @typedef {{ position: P, edges: { move: M, to: Row<P, M> }[], distance: number | null, count: bigint }} Row
 */

/**
 * A row for each position that `start` can reach, `start` first; `undefined` if there are more than `limit`.
 * @template P, M
 * @param {P} start
 * @param {{ key(position: P): string, isSolved(position: P): boolean, next(position: P): [M, P][] }} rules
 * @param {number} limit
 */
export function plainTable(start, rules, limit) {
  /** @type {Map<string, Row<P, M> & { sources: Row<P, M>[] }>} */
  const rows = new Map();
  function rowOf(/** @type {P} */ position) {
    const key = rules.key(position);
    const row = rows.get(key) ?? { position, edges: [], sources: [], distance: null, count: 0n };
    rows.set(key, row);
    return row;
  }
  rowOf(start);
  for (const row of rows.values()) {
    if (rows.size > limit) return undefined;
    for (const [move, position] of rules.next(row.position)) {
      const to = rowOf(position);
      row.edges.push({ move, to });
      to.sources.push(row);
    }
  }

  const queue = [...rows.values()].filter((row) => rules.isSolved(row.position));
  for (const row of queue) Object.assign(row, { distance: 0, count: 1n });
  for (const row of queue) {
    const distance = Number(row.distance) + 1;
    for (const source of row.sources) {
      if (source.distance === null) queue.push(Object.assign(source, { distance }));
      if (source.distance === distance) source.count += row.count;
    }
  }
  return [...rows.values()];
}

/**
 * The edges that start a shortest solution.
 * @template P, M
 * @param {Row<P, M>} row
 */
export const bestEdges = ({ edges, distance }) =>
  edges.filter(({ to }) => distance !== null && to.distance === distance - 1);
