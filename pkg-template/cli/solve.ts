import { writeFileSync } from "node:fs";
import { moraJai, sliding, type Metric, type Move, type Press, type Result } from "unblock-me-solver";
import { blockNames, drawBoard, drawBox } from "./draw.js";
import { allowOnly, readSettings, SETTING_FLAGS, type Flags } from "./flags.js";
import { loadPuzzle, type Puzzle } from "./input.js";
import { count, jsonLine, limitReached, print, withLabels, withProgress } from "./output.js";
import { EXIT, type ExitStatus } from "./status.js";

const PLACES = [
  "top left",
  "top",
  "top right",
  "left",
  "centre",
  "right",
  "bottom left",
  "bottom",
  "bottom right",
];

export function lengthOf(length: number, puzzle: Puzzle, metric: Metric = "slides"): string {
  return "blocks" in puzzle ? count(length, metric.slice(0, -1)) : count(length, "press", "presses");
}

function stepsOf(puzzle: Puzzle, moves: (Move | Press)[]): string[] {
  const names = blockNames("blocks" in puzzle ? puzzle.blocks : []);
  return moves.map((move) => {
    if ("index" in move) return `press ${move.index + 1} (${PLACES[move.index]}, ${move.color})`;
    const [back, forward] = move.dir === "x" ? ["left", "right"] : ["up", "down"];
    // Among step numbers and distances, a bare number would not read as a name.
    const name = names.get(move.id)!.replace(/^-?\d+$/, "block $&");
    return `${name} ${move.amount < 0 ? back : forward} ${Math.abs(move.amount)}`;
  });
}

function describe(puzzle: Puzzle, result: Result<Move | Press>, metric?: Metric): string {
  if (result.status === "unsolvable") return "No solution.";
  if (result.status === "limit") {
    return `${limitReached(result)} No solution is shorter than ${lengthOf(result.lowerBound, puzzle, metric)}.`;
  }
  if (result.length === 0) return "Already solved.";
  const steps = stepsOf(puzzle, result.moves);
  const digits = `${steps.length}`.length;
  const numbered = steps.map((step, index) => `${`${index + 1}`.padStart(digits + 1)}. ${step}`);
  const slides = steps.length === result.length ? "" : `, as ${count(steps.length, "slide")}`;
  return [`Solved in ${lengthOf(result.length, puzzle, metric)}${slides}:`, ...numbered].join("\n");
}

function pictureOf(puzzle: Puzzle, result: Result<Move | Press>): string {
  const moves = result.status === "solved" ? result.moves : [];
  return "blocks" in puzzle
    ? sliding.toSvg(puzzle, { moves: moves as Move[] })
    : moraJai.toSvg(puzzle, { moves: moves as Press[] });
}

export async function solve(operands: string[], flags: Flags): Promise<ExitStatus> {
  allowOnly(flags, [...SETTING_FLAGS, "corners", "json", "svg"], "solve");
  const settings = readSettings(flags);
  const puzzle = await loadPuzzle(operands, settings);
  if (!flags.json) print("blocks" in puzzle ? drawBoard(puzzle) : drawBox(puzzle));

  const result = await withProgress<Result<Move | Press>>((onProgress) => {
    const options = { ...settings.search, onProgress };
    return "blocks" in puzzle ? sliding.solveAsync(puzzle, options) : moraJai.solveAsync(puzzle, options);
  });
  if (flags.json) process.stdout.write(jsonLine(withLabels(puzzle, result)));
  else print(describe(puzzle, result, settings.search.metric));
  if (flags.svg !== undefined) writeFileSync(flags.svg, pictureOf(puzzle, result));
  return EXIT[result.status];
}
