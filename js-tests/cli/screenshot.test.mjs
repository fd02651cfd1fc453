import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { test } from "node:test";
import { sliding } from "unblock-me-solver";
import { blank, padded, turned } from "../image/canvas.mjs";
import { toJpeg, toPng } from "../image/files.mjs";
import { screenshot, STYLES } from "../image/scenes.mjs";
import { Random } from "../support/random.mjs";
import { BOARD, run, scratchFile } from "./command.mjs";

const image = screenshot(new Random(1), sliding.parse(BOARD).blocks, STYLES.oak);
const [png, jpeg] = [await toPng(image), await toJpeg(image, 50)];
const solved = run(["solve", BOARD]).stdout;

function assertRefused(input, status, message) {
  const result = run(["solve", "-"], { input });
  assert.deepEqual(
    [result.status, result.stdout, result.stderr],
    [status, "", `unblock-me-solver: ${message}\n`],
  );
}

/** Adds an EXIF segment whose one tag is the orientation. */
function withOrientation(file, orientation) {
  const tiff = `4d4d002a 00000008 0001 0112 0003 00000001 000${orientation}0000 00000000`;
  const segment = Buffer.from(`ffe1 0022 457869660000 ${tiff}`.replaceAll(" ", ""), "hex");
  return Buffer.concat([file.subarray(0, 2), segment, file.subarray(2)]);
}

test("a screenshot is drawn and solved as its text is, whatever the file's name", async (t) => {
  assert.match(solved, /Solved in 4 slides/);
  const file = scratchFile(t, "level.txt");
  for (const bytes of [png, jpeg, await toJpeg(image, 75, true)]) {
    writeFileSync(file, bytes);
    assert.equal(run(["solve", file]).stdout, solved);
  }
});

test("analyze and the puzzle's flags take a screenshot", () => {
  for (const [name, ...flags] of [["analyze"], ["solve", "--target", "D", "--json"]]) {
    const { status, stdout } = run([name, "-", ...flags], { input: png });
    assert.deepEqual([status, stdout], [0, run([name, BOARD, ...flags]).stdout]);
  }
});

test("a JPEG is turned as its EXIF orientation says", async () => {
  const input = withOrientation(await toJpeg(turned(image), 75), 8);
  assert.equal(run(["solve", "-"], { input }).stdout, solved);
});

test("a picture may be longer than a text, and have a phone's own data after its end", async () => {
  const input = Buffer.concat([await toPng(padded(image, [9, 0, 0, 0])), Buffer.alloc(5 * 2 ** 20, "SEF")]);
  assert.equal(run(["solve", "-"], { input }).stdout, solved);
});

test("a picture past 50 megapixels is refused by its header", () => {
  const [largePng, largeJpeg] = [Buffer.from(png), Buffer.from(jpeg)];
  largePng.writeUInt32BE(60_000, 16);
  largePng.writeUInt32BE(900, 20);
  const size = largeJpeg.indexOf(Buffer.from("ffc00011", "hex")) + 5;
  largeJpeg.writeUInt16BE(900, size);
  largeJpeg.writeUInt16BE(60_000, size + 2);
  for (const input of [largePng, largeJpeg]) {
    assertRefused(input, 3, "image is 60000×900, past the limit of 50 megapixels");
  }
});

test("a file that cannot be read is refused with the cause", async () => {
  for (const [format, file] of Object.entries({ PNG: png, JPEG: jpeg })) {
    for (const length of [10, file.length >> 1]) {
      assertRefused(file.subarray(0, length), 2, `the ${format} file is damaged or cut short`);
    }
  }
  assertRefused("RIFF\0\0\0\0WEBPVP8 ", 2, "WebP pictures cannot be read: save it as PNG or JPEG");
  assertRefused(await toPng(blank(99, 99)), 2, "the picture shows no board: it has no red block lying flat");
  assert.match(run(["solve", "shots/level.png"]).stderr, /there is no file "shots\/level.png"/);
});
