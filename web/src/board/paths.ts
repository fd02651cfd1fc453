// A board's moves, as the page counts them.

import { sliding, type Cell, type Metric, type Move, type Result } from "unblock-me-solver";
import { blockOf, cellsOf, type Board } from "./geometry";

/** One move in the chosen metric: a cell, a straight slide, or one block's slides in a row. */
export type Path = Move[];

export const directionOf = ({ dir, amount }: Move) =>
  dir === "x" ? (amount < 0 ? "left" : "right") : amount < 0 ? "up" : "down";

export function toPaths(slides: readonly Move[], metric: Metric): Path[] {
  const paths: Path[] = [];
  for (const slide of slides) {
    const last = paths.at(-1);
    if (metric === "steps") {
      const step = { ...slide, amount: Math.sign(slide.amount) };
      paths.push(...Array.from({ length: Math.abs(slide.amount) }, () => [step]));
    } else if (metric === "moves" && last?.[0]!.id === slide.id) {
      last.push(slide);
    } else {
      paths.push([slide]);
    }
  }
  return paths;
}

export const inPaths = (result: Result<Move>, metric: Metric): Result<Path> =>
  result.status === "solved" ? { ...result, moves: toPaths(result.moves, metric) } : result;

/** The shortest way for one block to a place that it can reach while the others stand still. */
export function routeOf(board: Board, id: number, { x, y }: Cell, metric: Metric): Path[] {
  const { width, height, bidirectional } = board;
  const obstacles = [
    ...board.walls,
    ...(id === board.target ? [] : (board.doors ?? [])),
    ...board.blocks.filter((block) => block.id !== id).flatMap(cellsOf),
  ];
  // The target may stand on a door, and a wall must be named only once.
  const walls = [...new Map(obstacles.map((cell) => [cell.y * width + cell.x, cell])).values()];
  const alone = {
    blocks: [blockOf(board, id)],
    walls,
    width,
    height,
    bidirectional,
    target: id,
    goal: { x, y },
  };
  const result = sliding.solve(alone, { metric: metric === "steps" ? metric : "slides" });
  return result.status === "solved" ? toPaths(result.moves, metric) : [];
}
