// What the status region says about games, and about what a change took away.

import { capitalized } from "../ui/dom";
import type { AnySession } from "./session";

export type Message = {
  tone: "plain" | "success" | "warning";
  headline: string;
  detail: string;
  /** The change took something away, so the status ends by pointing at Undo. */
  undoable?: boolean;
};

const message =
  (tone: Message["tone"]) =>
  (headline: string, detail = ""): Message => ({ tone, headline, detail });

export const plain = message("plain");
export const success = message("success");
export const warning = message("warning");

/** The package's messages start small and end bare. */
export const sentence = (text: string): string => capitalized(text).replace(/(?<![.?!])$/, ".");

export const sentences = (...parts: (string | false | undefined)[]): string =>
  parts.filter(Boolean).join(" ");

export const listed = (items: readonly string[]): string => new Intl.ListFormat("en-GB").format(items);

export const adding = (to: Message, sentence?: string): Message => ({
  ...to,
  detail: sentences(to.detail, sentence),
});

/** `to`, ending with the detail of an earlier message that must not go unread. */
export const keeping = (to: Message, earlier: Message): Message => ({
  ...adding(to, earlier.detail),
  undoable: to.undoable || earlier.undoable,
});

export const undoable = (about: Message): Message => ({ ...about, undoable: true });

export const reason = (error: unknown): string => (error instanceof Error ? error.message : String(error));

/** "9 presses", "1 move". */
export function counted({ kind, state }: AnySession, count: number): string {
  const { one, many } = kind.unit(state.metric);
  return `${count} ${count === 1 ? one : many}`;
}

/** The moves that the player has made, as something that may be lost. */
export const progressMade = (session: AnySession): string[] =>
  session.count > 0 ? [`your ${counted(session, session.count)}`] : [];

/** The moves made and the solution on show. */
export const gameSoFar = (session: AnySession): string[] => [
  ...progressMade(session),
  ...(session.state.solution ? ["the solution"] : []),
];

export const removing = (about: Message, lost: readonly string[]): Message =>
  lost.length > 0 ? undoable(adding(about, `That removed ${listed(lost)}.`)) : about;

export const unsolvable = ({ kind, setup }: AnySession, fromStart: boolean): Message =>
  fromStart
    ? warning("No solution", kind.advice.unsolvable(setup))
    : warning(`This ${kind.noun} can no longer be solved`, "Undo, or reset to start again.");

/** What there is to say of a move that changed the best possible finish from `before` to `after`. */
export function groundLost(
  session: AnySession,
  before?: number | null,
  after?: number | null,
): Message | undefined {
  if (before == null || after === undefined || after === before) return undefined;
  if (after === null) return unsolvable(session, false);
  const headline = `That cost you ${counted(session, after - before)}`;
  return undoable(warning(headline, `The best finish is now ${after}.`));
}

export const leftSolution = (loss?: Message): Message =>
  undoable(loss ? adding(loss, "You left the solution.") : plain("You left the solution"));

function solved(session: AnySession): Message {
  const { kind, state, count } = session;
  const { optimum } = session.advisor;
  const length = counted(session, count);
  const lastTouch = kind.lastTouch?.(state.marks);
  if (lastTouch) return success(`Solved in ${length}`, lastTouch);
  const verdict =
    optimum != null &&
    (count === optimum ? "Nothing shorter exists." : `It can be done in ${counted(session, optimum)}.`);
  return kind.advice.won
    ? success(kind.advice.won, sentences(`${length}.`, verdict))
    : success(`Solved in ${length}`, sentences(verdict));
}

/** What the status says when nothing in particular has just happened. */
export function standing(session: AnySession): Message {
  const { kind, state, puzzle, solution } = session;
  if (state.mode === "play" && kind.toolkit.isSolved(puzzle)) return solved(session);
  if (state.mode === "play" && state.hint) {
    return plain(kind.describe(state.hint.move, puzzle), `${counted(session, state.hint.left)} left.`);
  }
  if (solution) {
    const length = counted(session, kind.lengthOf(solution.moves, state.metric));
    return success(length, `The shortest solution${solution.fromStart ? "" : " from here"}.`);
  }
  if (state.mode === "play") return plain("Your move", kind.advice.play(puzzle));
  return session.count > 0
    ? plain("Your game waits in Play", `It is ${counted(session, session.count)} in. A change here ends it.`)
    : plain(`Copy your ${kind.noun} in`, kind.advice.setUp);
}
