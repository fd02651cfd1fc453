// The readers of boards, in the order in which they are asked. Each kind of text has one.

import { claim, type Source } from "../../notation/reader.js";
import type { NormalSlidingPuzzle } from "../../types.js";
import { assemble } from "./assemble.js";
import { databaseRow, playerLink } from "./readers/database.js";
import { readGrid } from "./readers/grid.js";
import { carObjects, puzzleObject, rejectOtherJson, rowsAsText } from "./readers/json.js";
import { klotskiCode } from "./readers/klotski-code.js";
import { carList } from "./readers/list.js";
import { unreadable } from "./readers/unreadable.js";
import { table } from "./readers/table.js";

function readText(source: Source): NormalSlidingPuzzle {
  const readers =
    source.settings.version === 1
      ? [table, databaseRow, carList]
      : [table, playerLink, databaseRow, carList, klotskiCode, unreadable];
  // Only a grid has `ids:`. It is also what remains, since almost any letters draw one.
  const read = source.fields.ids ? undefined : claim(readers, source);
  return assemble(read ? read() : readGrid(source), source);
}

export function readBoard(source: Source): NormalSlidingPuzzle {
  if (source.json === undefined) return readText(source);
  const cars = carObjects(source);
  if (cars) return cars();
  const readWhole = puzzleObject(source);
  return readWhole ? readWhole() : readText(rowsAsText(source) ?? rejectOtherJson());
}
