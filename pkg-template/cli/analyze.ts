import { sliding } from "unblock-me-solver";
import { drawBoard } from "./draw.js";
import { allowOnly, readSettings, SETTING_FLAGS, type Flags } from "./flags.js";
import { loadPuzzle } from "./input.js";
import { count, jsonLine, limitReached, print } from "./output.js";
import { lengthOf } from "./solve.js";
import { EXIT, refuse, type ExitStatus } from "./status.js";

export async function analyze(operands: string[], flags: Flags): Promise<ExitStatus> {
  allowOnly(flags, [...SETTING_FLAGS, "json"], "analyze");
  const settings = readSettings(flags);
  const board = await loadPuzzle(operands, settings);
  if (!("blocks" in board)) refuse("analyze takes a sliding-block board, not a Mora Jai box");
  if (!flags.json) print(drawBoard(board));

  const analysis = sliding.analyze(board, settings.search);
  if (flags.json) {
    process.stdout.write(jsonLine(analysis));
  } else if (analysis.status === "limit") {
    print(limitReached(analysis));
  } else {
    const { states, length, hardest, hardestLength } = analysis;
    const inMetric = (amount: number | null): string => lengthOf(amount!, board, settings.search.metric);
    print(`${count(states, "position")} can be reached.`);
    if (!hardest) print("No solution.");
    else
      print(
        `This one takes ${inMetric(length)}. The hardest takes ${inMetric(hardestLength)}:`,
        "",
        sliding.format(hardest),
      );
  }
  if (analysis.status === "limit") return EXIT.limit;
  return analysis.hardest ? EXIT.solved : EXIT.unsolvable;
}
