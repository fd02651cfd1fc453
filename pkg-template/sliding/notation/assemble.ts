// A layout together with the text's fields and the caller's options, as a puzzle.

import type { ErrorPart, ErrorPath } from "../../error.js";
import { words, type Key } from "../../notation/document.js";
import { onLine, option, quoted, reject, withLine, withPlaces } from "../../notation/errors.js";
import type { Source } from "../../notation/reader.js";
import type { Cell, NormalSlidingPuzzle } from "../../types.js";
import { apply } from "../rules.js";
import { completeAim } from "./aim.js";
import { bare, isFlag, readAxes, readDoors, readFlag, readGoal, readGoals } from "./fields.js";
import type { Layout, Piece } from "./layout.js";
import { assignIds, findNamed, labelReader } from "./names.js";

type Destination = Cell & { piece: Piece; line?: number };
/** The block that a field names. */
type Finder = (key: Key, name: string, line?: number) => Piece;

function statedGoals({ goals: drawn }: Layout, { fields }: Source, find: Finder): Destination[] {
  const { goals: field } = fields;
  if (field && drawn)
    reject("conflict", 'give the goals as a grid or after "goals:", not both', field.number);
  const goals = drawn ?? (field ? readGoals(field).map((goal) => ({ ...goal, line: field.number })) : []);
  return goals.map(({ name, x, y, line }) => ({ piece: find("goals", name, line), x, y, line }));
}

/** Whether another block may stand in for one with a goal. */
function anyLikeReader({ fields }: Source, goals: Destination[], find: Finder): (piece: Piece) => boolean {
  const field = fields.anyLike;
  if (!field || isFlag(field)) return () => readFlag(fields, "anyLike") ?? false;
  const listed = words(field.text).map((name) => find("anyLike", name, field.number));
  const idle = listed.find((piece) => !goals.some((goal) => goal.piece === piece));
  if (idle) reject("conflict", `anyLike: block ${quoted(idle.name)} has no goal`, field.number);
  return (piece) => listed.includes(piece);
}

/** Puts validation's places, such as `blocks[4]`, in terms of the text. */
function placeNamer({ fields, settings }: Source, pieces: Piece[], goals: Destination[]) {
  return ([key, index]: ErrorPath): ErrorPart[] | undefined => {
    const [piece, goal] = [pieces[index as number], goals[index as number]];
    if (key === "blocks" && piece) return withLine(`block ${quoted(piece.name)}`, piece.line);
    if (key === "goals" && goal) return withLine(`the goal of ${quoted(goal.piece.name)}`, goal.line);
    if (key === "goal") return settings.goal ? [option("goal")] : [...onLine(fields.goal?.number), "goal"];
    if (key === "doors") return [...onLine(fields.doors?.number), "a door"];
    if (key === "width" || key === "height") return [...onLine(fields.size?.number), `the board's ${key}`];
    return [key === "walls" ? "a wall" : String(key)];
  };
}

export function assemble(layout: Layout, source: Source): NormalSlidingPuzzle {
  const { fields, settings } = source;
  const { pieces, doubtfulWall } = layout;
  const labelOf = labelReader(pieces, fields.labels);
  const find: Finder = (key, name, line) =>
    findNamed(pieces, name, (piece) => piece.name) ??
    findNamed(pieces, name, labelOf) ??
    reject("unknown-block", `${key}: no block is labelled ${quoted(name)}`, line);

  const listed = statedGoals(layout, source, find);
  const stated = {
    target:
      settings.target === undefined
        ? fields.target && find("target", bare(fields.target), fields.target.number)
        : find("target", settings.target),
    goal: settings.goal ?? (fields.goal && !layout.goals ? readGoal(fields.goal) : undefined),
    bidirectional: settings.bidirectional ?? readFlag(fields, "bidirectional"),
  };
  const { target, goal, bidirectional } = completeAim(
    layout,
    source,
    stated,
    listed.map(({ piece }) => piece.name),
  );
  if (doubtfulWall && doubtfulWall !== target) {
    const advice = 'write "#" for a wall, or give the block another label';
    reject("ambiguous", `"x" could be a wall or a 1×1 block: ${advice}`, doubtfulWall.line);
  }

  const ids = new Map(assignIds(pieces, target, fields.ids));
  const ordered = [...ids.keys()];
  // A grid cannot show an order, so its goals take that of the blocks.
  if (layout.goals) listed.sort((a, b) => ordered.indexOf(a.piece) - ordered.indexOf(b.piece));
  const goals = listed.map((entry) => (entry.piece === target ? { ...entry, ...settings.goal } : entry));
  if (!goals.some(({ piece }) => piece === target) && (goals.length > 0 || fields.anyLike)) {
    const place =
      goal ??
      reject(
        "conflict",
        `the target, ${quoted(target.name)}, needs a goal`,
        (fields.goals ?? fields.goal ?? fields.anyLike)!.number,
      );
    goals.unshift({ piece: target, ...place, line: settings.goal ? undefined : fields.goal?.number });
  }
  const isAnyLike = anyLikeReader(source, goals, find);
  const axes = new Map(
    fields.axis &&
      readAxes(fields.axis).map(([name, axis]) => [find("axis", name, fields.axis!.number), axis]),
  );
  const puzzle = {
    blocks: ordered.map((piece) => ({
      ...piece,
      id: ids.get(piece)!,
      label: labelOf(piece),
      axis: axes.get(piece),
    })),
    width: layout.width,
    height: layout.height,
    walls: layout.walls,
    doors: (fields.doors ? readDoors(fields.doors) : []).concat(layout.doors ?? []),
    bidirectional,
    target: ids.get(target),
    goal,
    goals: goals.map(({ piece, x, y }) => ({ id: ids.get(piece)!, x, y, anyLike: isAnyLike(piece) })),
  };
  return withPlaces(() => apply(puzzle, []), placeNamer(source, ordered, goals));
}
