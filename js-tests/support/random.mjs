// Seeded random boards and boxes, made without the package.

/**
 * @typedef {{ x: number, y: number }} Cell
 * @typedef {Cell & { id: number, width: number, height: number }} Block
 * @typedef {{ blocks: Block[], walls: Cell[], width: number, height: number, bidirectional: boolean, goal: Cell }} Board
 * @typedef {{ grid: string[], corners: string[] }} Box
 * @typedef {readonly [width: number, height: number]} Shape
 */

export const COLORS = "grey black green pink yellow violet white red orange blue".split(" ");

/** @type {readonly Shape[]} */
// prettier-ignore
export const CARS = [[2, 1], [2, 1], [3, 1], [1, 2], [1, 2], [1, 2], [1, 3]];

export class Random {
  /** @param {number} seed */
  constructor(seed) {
    this.state = seed;
  }

  /**
   * An integer from 0 up to `bound`, which is excluded.
   * @param {number} bound
   */
  below(bound) {
    let bits = (this.state = (this.state + 0x9e3779b9) | 0);
    bits = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);
    bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
    return Math.floor((((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32) * bound);
  }

  /**
   * @template T
   * @param {readonly T[]} items
   */
  pick(items) {
    return /** @type {T} */ (items[this.below(items.length)]);
  }

  /**
   * @template T
   * @param {readonly T[]} items
   */
  shuffled(items) {
    /** @type {T[]} */
    const result = [];
    for (const item of items) result.splice(this.below(result.length + 1), 0, item);
    return result;
  }
}

/**
 * A valid board, solvable or not. Block 1 is the target and comes first; its goal is the right edge in its row.
 * @param {Random} random
 * @param {object} [options]
 * @param {number} [options.width]
 * @param {number} [options.height]
 * @param {number} [options.blocks] How many there are, the target included, if they fit.
 * @param {number} [options.walls] How many there are, if they fit.
 * @param {readonly Shape[]} [options.shapes]
 * @param {Shape} [options.target]
 * @param {boolean} [options.bidirectional]
 * @returns {Board}
 */
export function randomBoard(random, options = {}) {
  const { width = 6, height = 6, blocks = 11, walls = 0, shapes = CARS, bidirectional = false } = options;
  const [targetWidth, targetHeight] = options.target ?? [2, 1];
  const goal = { x: width - targetWidth, y: random.below(height - targetHeight + 1) };
  const placed = [{ x: random.below(goal.x / 2), y: goal.y, width: targetWidth, height: targetHeight }];

  /** @type {(count: number, shapes: readonly Shape[], areWalls: boolean) => typeof placed} */
  function scatter(count, shapes, areWalls) {
    const first = placed.length;
    for (let tries = 0; tries < 20 * count && placed.length < first + count; tries++) {
      const [w, h] = random.pick(shapes);
      if (w > width || h > height) continue;
      const [x, y] = [random.below(width - w + 1), random.below(height - h + 1)];
      // What can never leave the target's row would make most boards trivially unsolvable.
      if (y === goal.y && (areWalls || (w > h && !bidirectional)) && random.below(8) > 0) continue;
      if (placed.some((b) => x < b.x + b.width && b.x < x + w && y < b.y + b.height && b.y < y + h)) continue;
      placed.push({ x, y, width: w, height: h });
    }
    return placed.slice(first);
  }

  const wallCells = scatter(walls, [[1, 1]], true).map(({ x, y }) => ({ x, y }));
  const rects = [...placed.slice(0, 1), ...scatter(blocks - 1, shapes, false)];
  const numbered = rects.map((rect, index) => ({ id: index + 1, ...rect }));
  return { blocks: numbered, walls: wallCells, width, height, bidirectional, goal };
}

/**
 * A box, solvable or not, whose corners ask for the colours of four of its tiles.
 * @param {Random} random
 * @param {number} [colors] How many colours its tiles are drawn from. Fewer make a smaller search.
 * @returns {Box}
 */
export function randomBox(random, colors = COLORS.length) {
  const palette = random.shuffled(COLORS).slice(0, colors);
  const grid = Array.from({ length: 9 }, () => random.pick(palette));
  return { grid, corners: random.shuffled(grid).slice(0, 4) };
}
