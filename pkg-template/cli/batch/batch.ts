// The main thread only moves bytes: lines to the workers, and their records to standard output, in order.

import { cannot, open } from "../files.js";
import { allowOnly, readJobs, readSettings, SETTING_FLAGS, type Flags } from "../flags.js";
import { recordWriter, withProgress } from "../output.js";
import { Pool } from "../pool.js";
import { EXIT, refuse, worse, type ExitStatus } from "../status.js";
import { count } from "../words.js";
import { chunksOf, type Chunk } from "./lines.js";
import type { Answer } from "./worker.js";

// Chunks are sized to take about this long: easy lines share a message, and hard ones spread over the workers.
const CHUNK_MS = 50;
// Reading pauses when this many chunks are unwritten, which bounds memory behind a slow puzzle or a slow reader.
const UNWRITTEN_PER_JOB = 16;

export async function batch(operands: string[], flags: Flags): Promise<ExitStatus> {
  allowOnly(flags, [...SETTING_FLAGS, "jobs", "json"], "batch");
  if (operands.length > 1) refuse("batch reads one file");
  const [file = "-"] = operands;
  const jobs = readJobs(flags);
  const pool = new Pool<Chunk, Answer>("batch-worker.mjs", jobs, readSettings(flags));
  const input = open(file);
  const writeRecords = recordWriter();

  let status: ExitStatus = EXIT.solved;
  let linesDone = 0;
  async function answerAll(): Promise<void> {
    let linesPerChunk = 1;
    const writes: Promise<void>[] = [];
    for await (const chunk of chunksOf(input, () => linesPerChunk)) {
      const answered = pool.run(chunk, [chunk.bytes.buffer]);
      const write = Promise.all([answered, writes.at(-1)]).then(([answer]) => {
        linesPerChunk = Math.min(2 * linesPerChunk, Math.ceil((CHUNK_MS * chunk.lines) / answer.ms), 4096);
        linesDone += chunk.lines;
        status = worse(status, answer.status);
        return writeRecords(answer.records);
      });
      write.catch((error: Error) => input.destroy(error));
      if (writes.push(write) >= jobs * UNWRITTEN_PER_JOB) await writes.shift();
    }
    await writes.at(-1);
  }

  try {
    // Progress would write over what is being typed.
    if (file === "-" && process.stdin.isTTY) await answerAll();
    else await withProgress(() => `Solving: ${count(linesDone, "line")} done`, answerAll());
    return status;
  } catch (error) {
    cannot("read", file, error);
  } finally {
    await pool.close();
  }
}
