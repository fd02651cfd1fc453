import type { Metric } from "unblock-me-solver";
import { draw } from "../draw.js";
import { MAX_TEXT_BYTES, readBytes } from "../files.js";
import { allowOnly, readSettings, SETTING_FLAGS, type Flags } from "../flags.js";
import { isFile, loadPuzzle, readInline, withWarnings, type Puzzle } from "../input.js";
import { print, printable, printJson } from "../output.js";
import { solveWatched } from "../search.js";
import { pastLimit, refuse, type ExitStatus } from "../status.js";
import { lengthOf, limitReached, noSolution } from "../words.js";
import { answerOf, readAnswer, type Played } from "./answer.js";
import { grade, play, statusOfGrade, type Grade } from "./grade.js";

async function loadMoves(puzzle: Puzzle, operands: string[]): Promise<Played[]> {
  const read = (text: string): Played[] => readAnswer(puzzle, answerOf(text));
  if (operands.length > 1 || !isFile(operands[0]!))
    return readInline("moves", () => read(operands.join(" ")));
  const bytes = await readBytes(operands[0]!, () => MAX_TEXT_BYTES);
  return bytes.length > MAX_TEXT_BYTES
    ? pastLimit("the text of the moves", MAX_TEXT_BYTES)
    : read(bytes.toString());
}

function describe(puzzle: Puzzle, graded: Grade, metric?: Metric): string[] {
  const { illegal, solves, length, optimum, lowerBound, excess } = graded;
  const inMetric = (amount: number): string => lengthOf(amount, puzzle, metric);
  const verdict = illegal
    ? `Move ${illegal.move}: ${printable(illegal.message)}.`
    : `Legal, ${solves ? "and solves it in" : "but not solved after"} ${inMetric(length!)}.`;
  if (optimum === undefined) return [verdict, `No solution is shorter than ${inMetric(lowerBound!)}.`];
  if (optimum === null) return [verdict, noSolution(puzzle)];
  if (excess === 0) return [verdict, "That is the shortest."];
  return [verdict, `The shortest takes ${inMetric(optimum)}${excess ? `, which is ${excess} fewer` : ""}.`];
}

export async function verify([source, ...answer]: string[], flags: Flags): Promise<ExitStatus> {
  allowOnly(flags, [...SETTING_FLAGS, "json"], "verify");
  if (source === undefined || answer.length === 0) refuse("verify takes a puzzle and its moves; see --help");
  if (source === "-" && answer[0] === "-")
    refuse("standard input can hold the puzzle or the moves, not both");
  const { reading, search } = readSettings(flags);
  const { puzzle, warnings } = await loadPuzzle([source], reading);
  const played = play(puzzle, await loadMoves(puzzle, answer), search.metric);
  if (!flags.json) print(draw(puzzle));

  const best = await solveWatched(puzzle, search);
  const graded = grade(played, best);
  const stopped = best.status === "limit" && graded.optimum === undefined ? [limitReached(best)] : [];
  if (flags.json) printJson(withWarnings(graded, warnings));
  else print(...describe(puzzle, graded, search.metric), ...stopped);
  return statusOfGrade(graded);
}
