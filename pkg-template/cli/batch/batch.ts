// The main thread only moves bytes: lines to the workers, and their records to standard output, in order.

import { once } from "node:events";
import { allowOnly, readSettings, SETTING_FLAGS, wholeNumber, type Flags } from "../flags.js";
import { open } from "../input.js";
import { EXIT, refuse, worse, type ExitStatus } from "../status.js";
import { chunksOf } from "./lines.js";
import { Pool } from "./pool.js";

const MAX_JOBS = 256;
// Chunks are sized to take about this long: easy lines share a message, and hard ones spread over the workers.
const CHUNK_MS = 50;
// Reading pauses when this many chunks are unwritten, which bounds memory behind a slow puzzle or a slow reader.
const UNWRITTEN_PER_JOB = 16;

export async function batch(operands: string[], flags: Flags): Promise<ExitStatus> {
  allowOnly(flags, [...SETTING_FLAGS, "corners", "jobs", "json"], "batch");
  if (operands.length > 1) refuse("batch reads one file");
  const jobs = wholeNumber(flags, "jobs") ?? 1;
  if (jobs < 1 || jobs > MAX_JOBS) refuse(`--jobs must be from 1 to ${MAX_JOBS}`);
  const pool = new Pool(jobs, readSettings(flags));
  const input = open(operands[0] ?? "-");

  let status: ExitStatus = EXIT.solved;
  let linesPerChunk = 1;
  const writes: Promise<void>[] = [];
  try {
    for await (const chunk of chunksOf(input, () => linesPerChunk)) {
      const write = Promise.all([pool.run(chunk), writes.at(-1)]).then(async ([answer]) => {
        linesPerChunk = Math.min(2 * linesPerChunk, Math.ceil(CHUNK_MS / answer.msPerLine), 4096);
        status = worse(status, answer.status);
        if (!process.stdout.write(answer.records)) await once(process.stdout, "drain");
      });
      write.catch((error: Error) => input.destroy(error));
      if (writes.push(write) >= jobs * UNWRITTEN_PER_JOB) await writes.shift();
    }
    await writes.at(-1);
    return status;
  } finally {
    await pool.close();
  }
}
