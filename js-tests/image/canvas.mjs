// A few drawing tools and edits for RGBA pictures. A colour is [red, green, blue].

export function blank(width, height, color = [255, 255, 255]) {
  const data = new Uint8ClampedArray(4 * width * height).fill(255);
  for (let at = 0; at < data.length; at += 4) data.set(color, at);
  return { width, height, data };
}

export const shade = (color, factor) => color.map((level) => level * factor);

export const mix = (a, b, share) => a.map((level, channel) => level + (b[channel] - level) * share);

/**
 * Paints a rectangle with smooth edges. `paint` is a colour, or gives one for a place within the rectangle.
 * With a `stroke`, only an outline of that width is painted.
 */
export function paintRect(image, { x, y, width, height, radius = 0, opacity = 1, stroke }, paint) {
  const [right, bottom] = [Math.min(image.width, x + width + 1), Math.min(image.height, y + height + 1)];
  for (let row = Math.max(0, Math.floor(y)); row < bottom; row++) {
    for (let column = Math.max(0, Math.floor(x)); column < right; column++) {
      const dx = Math.abs(column + 0.5 - x - width / 2) - width / 2 + radius;
      const dy = Math.abs(row + 0.5 - y - height / 2) - height / 2 + radius;
      const depth = radius - (dx > 0 && dy > 0 ? Math.sqrt(dx * dx + dy * dy) : Math.max(dx, dy));
      const cover = opacity * Math.min(1, depth + 0.5, (stroke ?? Infinity) - depth + 0.5);
      if (cover <= 0) continue;
      const color = typeof paint === "function" ? paint(column - x, row - y) : paint;
      for (let channel = 0, at = 4 * (row * image.width + column); channel < 3; channel++, at++) {
        image.data[at] += (color[channel] - image.data[at]) * cover;
      }
    }
  }
}

export function paste(image, part, x, y) {
  for (let row = 0; row < part.height; row++) {
    const line = part.data.subarray(4 * row * part.width, 4 * (row + 1) * part.width);
    image.data.set(line, 4 * ((y + row) * image.width + x));
  }
  return image;
}

export const padded = (image, [left, top, right, bottom], color) =>
  paste(blank(left + image.width + right, top + image.height + bottom, color), image, left, top);

export function cropped(image, area) {
  const [x, y] = [Math.max(0, Math.round(area.x)), Math.max(0, Math.round(area.y))];
  const width = Math.min(image.width, Math.round(area.x + area.width)) - x;
  const height = Math.min(image.height, Math.round(area.y + area.height)) - y;
  const data = new Uint8ClampedArray(4 * width * height);
  for (let row = 0; row < height; row++) {
    const start = 4 * ((y + row) * image.width + x);
    data.set(image.data.subarray(start, start + 4 * width), 4 * row * width);
  }
  return { width, height, data };
}

/** Bilinear. */
export function scaled(image, factor, factorDown = factor) {
  const [width, height] = [Math.round(image.width * factor), Math.round(image.height * factorDown)];
  const data = new Uint8ClampedArray(4 * width * height);
  const source = (index, scale, limit) => Math.max(0, Math.min(limit - 1.001, (index + 0.5) / scale - 0.5));
  const [input, down] = [image.data, 4 * image.width];
  for (let row = 0, out = 0; row < height; row++) {
    const y = source(row, factorDown, image.height);
    const v = y - Math.floor(y);
    for (let column = 0; column < width; column++) {
      const x = source(column, factor, image.width);
      const u = x - Math.floor(x);
      for (let channel = 0, at = Math.floor(y) * down + 4 * Math.floor(x); channel < 4; channel++, at++) {
        const upper = input[at] * (1 - u) + input[at + 4] * u;
        const lower = input[at + down] * (1 - u) + input[at + down + 4] * u;
        data[out++] = upper * (1 - v) + lower * v;
      }
    }
  }
  return { width, height, data };
}

/** Passes each colour level through `change`. */
export function adjusted({ width, height, data: levels }, change) {
  const data = new Uint8ClampedArray(levels);
  for (let at = 0; at < data.length; at++) if (at % 4 < 3) data[at] = change(data[at]);
  return { width, height, data };
}

/** A quarter turn clockwise. */
export function turned({ width, height, data }) {
  const result = blank(height, width);
  for (let at = 0; at < width * height; at++) {
    const [x, y] = [at % width, Math.floor(at / width)];
    result.data.set(data.subarray(4 * at, 4 * at + 4), 4 * (x * height + height - 1 - y));
  }
  return result;
}
