import { sliding, type NormalSlidingPuzzle } from "unblock-me-solver";

// More than any screen has, and less than the largest canvas that an iPhone allows.
const MAX_PIXELS = 16_000_000;

/** @throws An error whose message is meant for the player. */
export async function boardIn(file: Blob): Promise<NormalSlidingPuzzle> {
  const bitmap = await createImageBitmap(file).catch(() => {
    throw new Error("This browser cannot open that file as a picture. PNG and JPEG work.");
  });
  const scale = Math.min(1, Math.sqrt(MAX_PIXELS / (bitmap.width * bitmap.height)));
  const canvas = document.createElement("canvas");
  canvas.width = Math.ceil(bitmap.width * scale);
  canvas.height = Math.ceil(bitmap.height * scale);
  const context = canvas.getContext("2d", { willReadFrequently: true })!;
  context.drawImage(bitmap, 0, 0, canvas.width, canvas.height);
  bitmap.close();
  return sliding.fromImage(context.getImageData(0, 0, canvas.width, canvas.height));
}
