// Cuts a byte stream into chunks of whole lines. They are not decoded here: that is work for the workers.

import { MAX_PUZZLE_BYTES } from "../input.js";

export type Chunk = { bytes: Uint8Array<ArrayBuffer>; firstLine: number };

const NEWLINE = 10;

/** No chunk waits for more input, so a line that arrives alone is answered alone. */
export async function* chunksOf(input: AsyncIterable<Buffer>, maxLines: () => number): AsyncGenerator<Chunk> {
  let nextLine = 1;
  let unfinished: Buffer[] = [];
  let unfinishedBytes = 0;

  function cut(ending: Buffer, lines: number): Chunk {
    const bytes = new Uint8Array(unfinishedBytes + ending.length);
    bytes.set(Buffer.concat(unfinished));
    bytes.set(ending, unfinishedBytes);
    [unfinished, unfinishedBytes] = [[], 0];
    nextLine += lines;
    return { bytes, firstLine: nextLine - lines };
  }

  for await (const data of input) {
    let start = 0;
    for (;;) {
      let [end, lines] = [start, 0];
      for (const most = maxLines(); lines < most; lines++) {
        const newline = data.indexOf(NEWLINE, end);
        if (newline < 0) break;
        end = newline + 1;
      }
      if (lines === 0) break;
      yield cut(data.subarray(start, end), lines);
      start = end;
    }
    // Of an endless line, only enough is kept for it to be refused.
    if (unfinishedBytes <= MAX_PUZZLE_BYTES) {
      unfinished.push(data.subarray(start));
      unfinishedBytes += data.length - start;
    }
  }
  if (unfinishedBytes > 0) yield cut(Buffer.alloc(0), 1);
}
