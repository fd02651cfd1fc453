// Reading and writing files, with errors that name the file. `-` is standard input.

import { createReadStream, fstatSync, statSync, writeFileSync } from "node:fs";
import type { Readable } from "node:stream";
import { getSystemErrorMap } from "node:util";
import { refuse } from "./status.js";

/** The library refuses a longer text, so nothing is gained by reading on. */
export const MAX_TEXT_BYTES = 4 * 2 ** 20;

/** Throws the system's error as `cannot read "a.txt": permission denied`, and any other as it is. */
export function cannot(verb: "read" | "write", file: string, error: unknown): never {
  const { code, errno } = error as NodeJS.ErrnoException;
  const cause = code === "EISDIR" ? "it is a folder" : getSystemErrorMap().get(errno ?? 0)?.[1];
  if (cause === undefined) throw error;
  refuse(`cannot ${verb} "${file}": ${cause}`);
}

export function open(file: string): Readable {
  return file === "-" ? process.stdin : createReadStream(file);
}

/** The whole file, or enough of it to show that it is past the limit for a file that starts as it does. */
export async function readBytes(file: string, maxBytes: (start: Buffer) => number): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let bytes = 0;
  try {
    for await (const chunk of open(file) as AsyncIterable<Buffer>) {
      chunks.push(chunk);
      if ((bytes += chunk.length) > maxBytes(chunks[0]!)) break;
    }
  } catch (error) {
    cannot("read", file, error);
  }
  return Buffer.concat(chunks);
}

export function writeText(file: string, text: string): void {
  try {
    writeFileSync(file, text);
  } catch (error) {
    cannot("write", file, error);
  }
}

/** Whether writing `output` would replace `input`: by another spelling, through a link, or as standard input. */
export function overwrites(output: string, input: string): boolean {
  const exact = { bigint: true } as const;
  try {
    const written = statSync(output, exact);
    const read = input === "-" ? fstatSync(0, exact) : statSync(input, exact);
    return written.isFile() && written.dev === read.dev && written.ino === read.ino;
  } catch {
    // One of them is no file.
    return false;
  }
}
