// The generated glue wants TextDecoder and TextEncoder, which jest-environment-jsdom lacks, so it is handed
// these. The URI functions are the UTF-8 codec that the language itself has.

const CHUNK_BYTES = 8192;
const LONE_SURROGATE = /[\ud800-\udfff]/gu;

export class Utf8Decoder {
  decode(bytes: Uint8Array = new Uint8Array()): string {
    let binary = "";
    for (let start = 0; start < bytes.length; start += CHUNK_BYTES) {
      binary += Reflect.apply(String.fromCharCode, null, bytes.subarray(start, start + CHUNK_BYTES));
    }
    return decodeURIComponent(escape(binary));
  }
}

export class Utf8Encoder {
  encode(text: string): Uint8Array {
    return bytesOf(unescape(encodeURIComponent(text.replace(LONE_SURROGATE, "\ufffd"))));
  }
}

/** The bytes of a string that has one in each character. */
function bytesOf(binary: string): Uint8Array<ArrayBuffer> {
  const bytes = new Uint8Array(binary.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = binary.charCodeAt(index);
  return bytes;
}
