// A worker thread: chunks of lines in, their JSON records out, in the same order.

import { parentPort, workerData } from "node:worker_threads";
import { SolverError } from "unblock-me-solver";
import { MAX_TEXT_BYTES } from "../files.js";
import { inTermsOfFlags, type Settings } from "../flags.js";
import { parsePuzzle } from "../input.js";
import { jsonLine } from "../output.js";
import { solveNow, withLabels } from "../search.js";
import { EXIT, statusOf, worse, type ExitStatus } from "../status.js";
import type { Chunk } from "./lines.js";

export type Answer = { records: Uint8Array; status: ExitStatus; ms: number };

const settings: Settings = workerData;

function solveLine(text: string): [record: object, status: ExitStatus] {
  try {
    const puzzle = parsePuzzle(text, settings);
    const result = solveNow(puzzle, settings.search);
    return [withLabels(puzzle, result), EXIT[result.status]];
  } catch (error) {
    if (!(error instanceof SolverError)) throw error;
    // To `parse`, every puzzle here is on line 1.
    const message = inTermsOfFlags(error.message.replace(/^line 1: | \(line 1\)/g, ""));
    return [{ status: "error", error: { code: error.code, message } }, statusOf(error)];
  }
}

parentPort!.on("message", ({ bytes, firstLine }: Chunk) => {
  const start = performance.now();
  const lines = Buffer.from(bytes.buffer).toString().replace(/\n$/, "").split("\n");
  let output = "";
  let status: ExitStatus = EXIT.solved;
  lines.forEach((text, index) => {
    if (text.length <= MAX_TEXT_BYTES && text.trim() === "") return;
    const [record, outcome] = solveLine(text);
    output += jsonLine({ line: firstLine + index, ...record });
    status = worse(status, outcome);
  });
  const records = new TextEncoder().encode(output);
  const answer: Answer = { records, status, ms: performance.now() - start };
  parentPort!.postMessage(answer, [records.buffer]);
});
