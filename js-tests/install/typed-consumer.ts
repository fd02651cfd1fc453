// A user's strict TypeScript. The lines that expect an error show that the types are not `any`.

import pkg, { moraJai, sliding, solve, solveMoraJai, SolverError } from "unblock-me-solver";
import type { Press, Result, SlidingPuzzle, SolverErrorCode } from "unblock-me-solver";
import type { Block, Move, State } from "unblock-me-solver/out/types/types";
import { solve as fromFolder } from "unblock-me-solver/out";
import { solve as fromFile } from "unblock-me-solver/out/index.js";
// A compiler that keeps imports of types leaves this behind.
// oxlint-disable-next-line import/no-unassigned-import
import "unblock-me-solver/out/types/types";

declare const console: { log(text: string): void };

const blocks: Block[] = [
  { id: 1, x: 0, y: 2, width: 2, height: 1 },
  { id: 2, x: 3, y: 2, width: 1, height: 2 },
];
const handWritten: Move = { id: 2, amount: 1, dir: "y" };
const state: State = { id: "start", blocks, previousMoves: [handWritten] };
const puzzle: SlidingPuzzle = sliding.apply({ blocks }, state.previousMoves);
const result: Result<Move> = sliding.solve(puzzle, { metric: "slides" });

const grid = ["grey", "green", "red", "violet", "white", "violet", "black", "white", "blue"];
const presses: Press[] | null = solveMoraJai(grid, "red");

const extended: Move[] = fromFolder(blocks);
extended.push(handWritten);
if (fromFolder !== solve || fromFile !== solve) throw new Error("1.0.5's paths lead to another copy");

const firstId: number | undefined = pkg.solve(blocks, 6, 6, false, 2)[0]?.blockId;
console.log(`${firstId} ${result.status === "solved" && result.length} ${presses?.length}`);

export const codeOf = (error: unknown): SolverErrorCode | undefined =>
  error instanceof SolverError ? error.code : undefined;

export function mistakes(unchecked: Result<Move>): unknown[] {
  return [
    // @ts-expect-error A block needs its size.
    solve([{ id: 1, x: 0, y: 2 }]),
    // @ts-expect-error So it does through the default export.
    pkg.solve([{ id: 1, x: 0, y: 2 }]),
    // @ts-expect-error There is no such metric.
    sliding.solve(puzzle, { metric: "turns" }),
    // @ts-expect-error Only a solved result has moves.
    unchecked.moves,
    // @ts-expect-error A box needs its corners.
    moraJai.solve({ grid }),
  ];
}
