// A history as JSON, as described in docs/web.md. Every release must go on reading version 1.

import type { Metric } from "unblock-me-solver";
import { History, type Step } from "./history";
import { same, type PuzzleKind } from "./puzzle-kind";
import { lineTo, METRICS, playOut, type Hint, type Mode, type State, type Turn } from "./state";

const VERSION = 1;

/** Turns are named by their place in `turns`. */
type SavedTurn<M> = { setup: unknown } | { after: number; move: M };
type SavedState<M> = {
  mode: Mode;
  metric: Metric;
  turn: number;
  solution?: [first: number, last: number];
  hint?: Hint<M>;
  marks: unknown;
};
type Saved<M> = {
  version: number;
  turns: SavedTurn<M>[];
  present: SavedState<M>;
  done: Step<SavedState<M>>[];
  undone: Step<SavedState<M>>[];
};

const mapSteps = <A, B>(steps: Step<A>[], convert: (side: A) => B): Step<B>[] =>
  steps.map(([before, after]) => [convert(before), convert(after)]);

/** The present state, with at most `steps` steps of undo and as many of redo. */
export function encode<P, M, X>(history: History<State<P, M, X>>, steps: number): string {
  const turns: SavedTurn<M>[] = [];
  const places = new Map<Turn<P, M>, number>();

  function placeOf(last: Turn<P, M>): number {
    for (const turn of places.has(last) ? [] : lineTo(last)) {
      if (places.has(turn)) continue;
      const { puzzle, from } = turn;
      places.set(turn, turns.length);
      turns.push(from ? { after: places.get(from.turn)!, move: from.move } : { setup: puzzle });
    }
    return places.get(last)!;
  }

  const save = ({ mode, metric, turn, solution, hint, marks }: State<P, M, X>): SavedState<M> => ({
    mode,
    metric,
    turn: placeOf(turn),
    solution: solution && [placeOf(solution[0]!), placeOf(solution.at(-1)!)],
    hint,
    marks,
  });
  const nearest = (list: Step<State<P, M, X>>[]) =>
    mapSteps(list.slice(Math.max(0, list.length - steps)), save);

  return JSON.stringify({
    version: VERSION,
    turns,
    present: save(history.present),
    done: nearest(history.done),
    undone: nearest(history.undone),
  } satisfies Saved<M>);
}

function ensure(condition: unknown): asserts condition {
  if (!condition) throw new Error("The saved game is damaged.");
}

/**
 * Every move is played again by the package's rules, so no solution is shown that does not fit its puzzle.
 *
 * @throws If the text is damaged, or of a later version.
 */
export function decode<P, M, X>(kind: PuzzleKind<P, M, X>, text: string): History<State<P, M, X>> {
  const saved: Saved<M> = JSON.parse(text);
  ensure(saved.version === VERSION);
  const turns: Turn<P, M>[] = [];

  function turnAt(place: number): Turn<P, M> {
    const turn = Number.isInteger(place) && turns[place];
    ensure(turn);
    return turn;
  }

  for (const turn of saved.turns) {
    turns.push(
      "setup" in turn
        ? { puzzle: kind.accept(turn.setup) }
        : playOut(kind.toolkit, turnAt(turn.after), [turn.move])[1]!,
    );
  }

  function load({ mode, metric, turn: place, solution: ends, hint, marks }: SavedState<M>): State<P, M, X> {
    ensure((mode === "setup" || mode === "play") && METRICS.includes(metric));
    const state = { mode, metric, turn: turnAt(place), hint, marks: kind.marks.read(Object(marks)) };
    if (hint)
      ensure(
        Number.isInteger(hint.left) &&
          !same(kind.toolkit.apply(state.turn.puzzle, hint.move), state.turn.puzzle),
      );
    if (!ends) return state;
    const line = lineTo(turnAt(ends[1]));
    const solution = line.slice(line.indexOf(turnAt(ends[0])));
    ensure(
      solution.length > 1 && solution.includes(state.turn) && kind.toolkit.isSolved(line.at(-1)!.puzzle),
    );
    return { ...state, solution };
  }

  return new History(load(saved.present), mapSteps(saved.done, load), mapSteps(saved.undone, load));
}
