import { sliding, type NormalSlidingPuzzle, type SlidingSearchOptions } from "unblock-me-solver";
import { count, lengthOf } from "../words.js";
import type { Findings } from "./analyze.js";

export async function analyzeBoard(
  board: NormalSlidingPuzzle,
  options: SlidingSearchOptions,
): Promise<Findings> {
  const analysis = sliding.analyze(board, options);
  if (analysis.status === "limit") return analysis;
  const { states, length, hardest, hardestLength } = analysis;
  const reach = `${count(states, "position")} can be reached.`;
  if (!hardest) return { record: analysis, lines: [reach, "No solution."] };

  const inMetric = (amount: number | null): string => lengthOf(amount!, board, options.metric);
  const lengths = `This one takes ${inMetric(length)}. The hardest takes ${inMetric(hardestLength)}:`;
  return { record: analysis, lines: [reach, lengths, "", sliding.format(hardest)] };
}
