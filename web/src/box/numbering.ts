import type { Settings } from "../state/settings";

const READING_ORDER = [1, 2, 3, 4, 5, 6, 7, 8, 9];
const NUMPAD_ORDER = [7, 8, 9, 4, 5, 6, 1, 2, 3];

/** The number that each tile goes by, on the page and on the keyboard. */
export const tileNumbers = ({ values }: Settings): readonly number[] =>
  values.numpad ? NUMPAD_ORDER : READING_ORDER;
