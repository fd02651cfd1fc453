import { fault, fields, list, MAX_MOVES, number, refuse, text } from "../runtime/input.js";

export const CORNER_KEYS = ["topLeft", "topRight", "bottomLeft", "bottomRight"];

function exactly<T>(
  count: number,
  what: string,
  value: unknown,
  place: string,
  read: (item: unknown, place: string) => T,
): T[] {
  if (!Array.isArray(value)) refuse(place, `an array of ${what}`, value);
  const length = number(value.length, place, ".length");
  if (length !== count) fault("count", place, `must have ${what}, not ${length}`);
  return list(value, place, count, read);
}

/** Nine names in reading order. */
export function readGrid(grid: unknown): string[] {
  if (Array.isArray(grid) && Array.isArray(grid[0])) {
    return exactly(3, "3 rows", grid, "grid", (row, place) =>
      exactly(3, "3 colours", row, place, text),
    ).flat();
  }
  return exactly(9, "9 colours", grid, "grid", text);
}

/** Four names: top-left, top-right, bottom-left, bottom-right. */
export function readCorners(corners: unknown): string[] {
  if (typeof corners === "string") return CORNER_KEYS.map(() => text(corners, "corners"));
  if (Array.isArray(corners)) return exactly(4, "4 colours", corners, "corners", text);
  if (typeof corners !== "object" || corners === null) {
    refuse("corners", `a colour, an array of four or { ${CORNER_KEYS.join(", ")} }`, corners);
  }
  return CORNER_KEYS.map((key) => text(fields(corners, "corners")[key], `corners.${key}`));
}

export function readPuzzle(puzzle: unknown): [grid: string[], corners: string[]] {
  const { grid, corners } = fields(puzzle, "puzzle");
  return [readGrid(grid), readCorners(corners)];
}

/** The indexes of the tiles pressed. */
export function readPresses(pressOrPresses: unknown): number[] {
  return list(
    Array.isArray(pressOrPresses) ? pressOrPresses : [pressOrPresses],
    "moves",
    MAX_MOVES,
    (press, place) => {
      if (typeof press === "number") return press;
      if (typeof press !== "object" || press === null) refuse(place, "a tile's index or a press", press);
      return number(fields(press, place).index, place, ".index");
    },
  );
}
