import type { History } from "./history";
import type { PuzzleKind } from "./puzzle-kind";
import { decode, encode } from "./save-format";
import type { State } from "./state";
import { keep, read, recall, write } from "./storage";

const MAX_STEPS = 200;
// Every change writes the whole text, so a huge board keeps fewer steps.
const MAX_SETUPS_LENGTH = 300_000;

/** Keeps one kind of puzzle in the browser. Tabs do not disturb each other, and a new one starts from the last change. */
export class Saves<P, M, X> {
  /** Whether there was a save that could not be read. */
  damaged = false;
  /** The text that this tab last read or wrote. */
  private known: string | null = null;
  private readonly asideName: string;

  constructor(private readonly kind: PuzzleKind<P, M, X>) {
    this.asideName = `${kind.noun}:aside`;
  }

  load(): History<State<P, M, X>> | undefined {
    const text = recall(this.kind.noun);
    const history = this.decoded(text);
    this.damaged = text !== null && !history;
    if (history) this.known = text;
    return history;
  }

  /** Says whether it worked. Another tab's work, or a save that could not be read, is put aside first. */
  save(history: History<State<P, M, X>>): boolean {
    const { noun } = this.kind;
    const stored = read("localStorage", noun);
    if (stored !== null && stored !== this.known) write("localStorage", this.asideName, stored);
    const affordable = Math.ceil(MAX_SETUPS_LENGTH / JSON.stringify(history.present.turn.puzzle).length);
    return [Math.min(affordable, MAX_STEPS), 0].some((steps) =>
      keep(noun, (this.known = encode(history, steps))),
    );
  }

  /** The state that another tab last saved, if there has been one. */
  fromOtherTab(): State<P, M, X> | undefined {
    const stored = read("localStorage", this.kind.noun);
    return this.decoded(stored === this.known ? read("localStorage", this.asideName) : stored)?.present;
  }

  private decoded(text: string | null): History<State<P, M, X>> | undefined {
    try {
      return text === null ? undefined : decode(this.kind, text);
    } catch {
      return undefined;
    }
  }
}
