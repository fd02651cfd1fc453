// `#v1/<noun>/<text>/<check>`, as described in docs/web.md. Every release must go on reading version 1.

const VERSION = 1;

/** A puzzle in the package's text notation, and which kind it is. */
export type Shared = { noun: string; text: string };

/** 32-bit FNV-1a. Without it, a link that lost a line on the way could open as a different puzzle. */
function checksum(bytes: Uint8Array): string {
  const hash = bytes.reduce((sum, byte) => Math.imul(sum ^ byte, 0x01000193), 0x811c9dc5);
  return (hash >>> 0).toString(36);
}

export function toFragment({ noun, text }: Shared): string {
  const bytes = new TextEncoder().encode(text);
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  const base64url = base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  return `#v${VERSION}/${noun}/${base64url}/${checksum(bytes)}`;
}

/** @throws An error whose message is meant for the player. */
export function fromFragment(fragment: string): Shared {
  if (Number(/^#v(\d+)\//.exec(fragment)?.[1]) > VERSION) {
    throw new Error("It was made by a newer version of this app.");
  }
  const [, noun, base64url, check] = /^#v1\/(\w+)\/([\w-]+)\/(\w+)$/.exec(fragment) ?? [];
  // No base64 text is one character longer than a multiple of four.
  if (noun && base64url && base64url.length % 4 !== 1) {
    const binary = atob(base64url.replaceAll("-", "+").replaceAll("_", "/"));
    const bytes = Uint8Array.from(binary, (character) => character.charCodeAt(0));
    if (checksum(bytes) === check) return { noun, text: new TextDecoder().decode(bytes) };
  }
  throw new Error("It is damaged or incomplete. Ask for it again.");
}
