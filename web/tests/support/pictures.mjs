import { sliding } from "unblock-me-solver";
import { toPng } from "../../../js-tests/image/files.mjs";
import { screenshot, STYLES } from "../../../js-tests/image/scenes.mjs";
import { Random } from "../../../js-tests/support/random.mjs";

/** A PNG file that looks like a phone's screenshot of the board. */
export function screenshotOf(text) {
  const { blocks, target } = sliding.parse(text);
  const redFirst = blocks.toSorted((a, b) => (b.id === target) - (a.id === target));
  return toPng(screenshot(new Random(1), redFirst, STYLES.oak));
}

export const blankPicture = () =>
  toPng({ width: 300, height: 500, data: new Uint8ClampedArray(300 * 500 * 4) });
