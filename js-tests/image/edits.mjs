// What happens to a screenshot on its way to the reader. Each edit takes a picture with the area of its `board`.

import { adjusted, cropped, padded, scaled } from "./canvas.mjs";
import { throughJpeg } from "./files.mjs";

/** The board and `cells` more on each side. */
function around(image, cells) {
  const { x, y, width, height } = image.board;
  const margin = (cells * width) / 6;
  return cropped(image, {
    x: x - margin,
    y: y - margin,
    width: width + 2 * margin,
    height: height + 2 * margin,
  });
}

export const EDITS = {
  "as it is": (image) => image,
  "at 50%": (image) => scaled(image, 0.5),
  "at 73%": (image) => scaled(image, 0.73),
  "at 140%": (image) => scaled(image, 1.4),
  "at 300%": (image) => scaled(image, 3),
  stretched: (image) => scaled(image, 1.12, 1),
  "as a JPEG of quality 50": (image) => throughJpeg(image, 50),
  "at 50%, as a JPEG of quality 50": (image) => throughJpeg(scaled(image, 0.5), 50),
  "brightened by a factor": (image) => adjusted(image, (level) => 1.25 * level),
  "brightened by a step": (image) => adjusted(image, (level) => level + 40),
  darkened: (image) => adjusted(image, (level) => 0.65 * level),
  "padded with white": (image) => padded(image, [211, 17, 40, 95]),
  "padded with red": (image) => padded(image, [30, 160, 77, 9], [220, 20, 20]),
  "cropped to its frame": (image) => around(image, 0.2),
  "cropped to its cells": (image) => around(image, 0),
  "cropped to its cells, on black": (image) => padded(around(image, 0), [90, 90, 90, 90], [0, 0, 0]),
};
