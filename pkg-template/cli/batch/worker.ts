// A worker thread: chunks of lines in, their JSON records out, in the same order.

import { parentPort, workerData } from "node:worker_threads";
import { readPuzzle, SolverError } from "unblock-me-solver";
import { MAX_TEXT_BYTES } from "../files.js";
import { messageWithoutLines, type Settings } from "../flags.js";
import { withWarnings } from "../input.js";
import { jsonLine } from "../output.js";
import { recordOf, solveNow } from "../search.js";
import { answerIn, readAnswer } from "../verify/answer.js";
import { grade, play, statusOfGrade } from "../verify/grade.js";
import { EXIT, statusOf, worse, type ExitStatus } from "../status.js";
import type { Chunk } from "./lines.js";

export type Answer = { records: Uint8Array; status: ExitStatus; ms: number };

const settings: Settings = workerData;

function answerLine(text: string): [record: object, status: ExitStatus] {
  let warnings: string[] = [];
  try {
    const reading = readPuzzle(text, settings.reading);
    const { puzzle } = reading;
    const answer = answerIn(text);
    warnings = reading.warnings;
    if (answer !== undefined) {
      const played = play(puzzle, readAnswer(puzzle, answer), settings.search.metric);
      const graded = grade(played, solveNow(puzzle, settings.search));
      return [withWarnings(graded, warnings), statusOfGrade(graded)];
    }
    const result = solveNow(puzzle, settings.search);
    return [withWarnings(recordOf(puzzle, result), warnings), EXIT[result.status]];
  } catch (error) {
    if (!(error instanceof SolverError)) throw error;
    const fault = { code: error.code, reason: error.reason, message: messageWithoutLines(error) };
    return [withWarnings({ status: "error", error: fault }, warnings), statusOf(error)];
  }
}

parentPort!.on("message", ({ bytes, firstLine }: Chunk) => {
  const start = performance.now();
  const lines = Buffer.from(bytes.buffer).toString().replace(/\n$/, "").split("\n");
  let output = "";
  let status: ExitStatus = EXIT.solved;
  lines.forEach((text, index) => {
    if (text.length <= MAX_TEXT_BYTES && text.trim() === "") return;
    const [record, outcome] = answerLine(text);
    output += jsonLine({ line: firstLine + index, ...record });
    status = worse(status, outcome);
  });
  const records = new TextEncoder().encode(output);
  const answer: Answer = { records, status, ms: performance.now() - start };
  parentPort!.postMessage(answer, [records.buffer]);
});
