// Cuts a byte stream into chunks of whole lines. They are not decoded here: that is work for the workers.

import { MAX_TEXT_BYTES } from "../files.js";

/** Every line but the input's last ends in a newline. */
export type Chunk = { bytes: Uint8Array<ArrayBuffer>; firstLine: number; lines: number };

const [NEWLINE, RETURN] = [10, 13];

/** Turns CR and CRLF into LF. A CR ends its line at once, and an LF that follows in the next read is dropped. */
async function* withNewlines(input: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
  let followsReturn = false;
  for await (const read of input) {
    const data = followsReturn && read[0] === NEWLINE ? read.subarray(1) : read;
    followsReturn = read.at(-1) === RETURN;
    // Latin-1 keeps every byte as it is.
    yield data.includes(RETURN)
      ? Buffer.from(data.toString("latin1").replace(/\r\n?/g, "\n"), "latin1")
      : data;
  }
}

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
    return { bytes, firstLine: nextLine - lines, lines };
  }

  for await (const data of withNewlines(input)) {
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
    if (unfinishedBytes <= MAX_TEXT_BYTES) {
      unfinished.push(data.subarray(start));
      unfinishedBytes += data.length - start;
    }
  }
  if (unfinishedBytes > 0) yield cut(Buffer.alloc(0), 1);
}
