import type { Metric } from "unblock-me-solver";
import { capitalized } from "../ui/dom";
import { Advisor } from "./advisor";
import { Assistant } from "./assistant";
import { History } from "./history";
import * as say from "./messages";
import { Playback } from "./playback";
import { same, type PuzzleKind } from "./puzzle-kind";
import { Saves } from "./saves";
import type { Settings } from "./settings";
import { firstTurn, lineTo, movesAlong, playOut, type Mode, type State, type Turn } from "./state";

/** For code that passes puzzles along without looking inside. */
export type AnySession = Session<unknown, unknown, unknown>;

/** Everything that the player does with one kind of puzzle. Views read its fields and call its methods. */
export class Session<P, M, X> {
  readonly saves: Saves<P, M, X>;
  readonly assistant: Assistant<P, M, X> = new Assistant(this);
  readonly playback: Playback = new Playback(this);
  advisor: Advisor<P, M>;

  private readonly history: History<State<P, M, X>>;
  private readonly listeners: (() => void)[] = [];
  /** What has just happened, if it needs saying. */
  private news?: say.Message;
  private saving = true;

  constructor(
    readonly kind: PuzzleKind<P, M, X>,
    readonly settings: Settings,
  ) {
    this.saves = new Saves(kind);
    this.history = this.saves.load() ?? new History(this.fresh(kind.starter));
    this.advisor = new Advisor(kind, this.setup, this.state.metric);
    if (this.saves.damaged) {
      this.news = say.warning(
        `Your saved ${kind.noun} cannot be read`,
        "It is damaged, or from a newer version.",
      );
    }
    this.consultAdvisor();
    settings.addEventListener("change", () => this.refresh());
  }

  get state(): State<P, M, X> {
    return this.history.present;
  }

  /** The puzzle as it was set up. */
  get setup(): P {
    return firstTurn(this.state.turn).puzzle;
  }

  /** The turn on show. */
  get turn(): Turn<P, M> {
    const { mode, turn } = this.state;
    return mode === "play" ? turn : firstTurn(turn);
  }

  get puzzle(): P {
    return this.turn.puzzle;
  }

  get played(): M[] {
    return movesAlong(lineTo(this.state.turn));
  }

  get count(): number {
    return this.kind.lengthOf(this.played, this.state.metric);
  }

  /** The solution, if it passes through the turn on show, and how many of its moves lead up to that. */
  get solution(): { moves: M[]; step: number; fromStart: boolean } | undefined {
    const turns = this.state.solution ?? [];
    const step = turns.indexOf(this.turn);
    return step < 0 ? undefined : { moves: movesAlong(turns), step, fromStart: !turns[0]!.from };
  }

  /** The move to mark: a hint, or the solution's next. */
  get suggestion(): M | undefined {
    const { state, solution } = this;
    return state.mode === "play" ? (state.hint?.move ?? solution?.moves[solution.step]) : undefined;
  }

  get message(): say.Message {
    return this.news ?? say.standing(this);
  }

  get canUndo(): boolean {
    return this.history.done.length > 0;
  }

  get canRedo(): boolean {
    return this.history.undone.length > 0;
  }

  /** Calls `listener` now and after every change. */
  watch(listener: () => void): void {
    this.listeners.push(listener);
    listener();
  }

  refresh(): void {
    for (const listener of this.listeners) listener();
  }

  announce(news?: say.Message): void {
    this.news = news;
    this.refresh();
  }

  /** Changes the state, as a step that can be undone. */
  commit(changes: Partial<State<P, M, X>>, news?: say.Message, extendsLast = false): void {
    this.update(() => this.history.push({ ...this.state, hint: undefined, ...changes }, extendsLast), news);
  }

  /** Changes what is not worth a step of its own. */
  amend(changes: Partial<Pick<State<P, M, X>, "mode" | "hint" | "marks">>, news?: say.Message): void {
    this.update(() => (this.history.present = { ...this.state, ...changes }), news);
  }

  undo(): void {
    if (this.canUndo) this.update(() => this.history.undo());
  }

  redo(): void {
    if (this.canRedo) this.update(() => this.history.redo());
  }

  /** The state of a puzzle that has just arrived. */
  fresh(puzzle: P, metric: Metric = "slides", mode: Mode = "setup"): State<P, M, X> {
    return { mode, metric, turn: { puzzle }, marks: this.kind.marks.read({}) };
  }

  /** The present state or, if `orEarlier`, the latest one that had this set-up. A link keeps only its text. */
  stateWith(setup: P, metric: Metric, orEarlier: boolean): State<P, M, X> | undefined {
    const { format } = this.kind.toolkit;
    const text = format(setup);
    return [...(orEarlier ? this.history.done.flat() : []), this.state].findLast(
      (state) => state.metric === metric && format(firstTurn(state.turn).puzzle) === text,
    );
  }

  /** Puts another puzzle in this one's place. */
  replace(state: State<P, M, X>, news: say.Message): void {
    const isOwn = !same(this.setup, this.kind.starter) && !same(this.setup, firstTurn(state.turn).puzzle);
    const lost = [
      ...(isOwn ? [`the last ${this.kind.noun}`] : []),
      ...(this.state.solution ? [isOwn ? "its solution" : "the last solution"] : []),
      ...say.progressMade(this),
    ];
    this.commit({ solution: undefined, ...state }, say.removing(news, lost));
  }

  /** Changes the set-up, which ends any game played from it. */
  edit(puzzle: P, marks: X, news?: say.Message): void {
    const { kind } = this;
    if (same(puzzle, this.setup)) return this.amend({ marks }, news);
    const game = say.gameSoFar(this);
    this.commit(
      { turn: { puzzle }, solution: undefined, marks: kind.marks.follow(marks) },
      game.length > 0 ? say.removing(news ?? say.plain(`${capitalized(kind.noun)} changed`), game) : news,
    );
  }

  clear(): void {
    const { kind, setup } = this;
    const cleared = kind.clear(setup);
    const news = same(cleared, setup)
      ? say.plain("Nothing to clear", kind.advice.setUp)
      : say.undoable(say.plain(`${capitalized(kind.noun)} cleared`, kind.advice.cleared));
    this.edit(cleared, kind.marks.read({}), news);
  }

  /** Makes moves, as one step. If they change nothing they are not counted, and if they lose ground the solution ends. */
  play(...moves: M[]): void {
    const { kind, state, advisor, played } = this;
    const line = playOut(kind.toolkit, state.turn, moves);
    const turn = line.at(-1)!;
    if (same(turn.puzzle, state.turn.puzzle)) return;

    const step = (this.solution?.step ?? 0) + moves.length;
    if (same(state.solution?.[step]?.puzzle, turn.puzzle)) return this.goToStep(step);

    const marks = this.marksAlong(line);
    if (kind.toolkit.isSolved(turn.puzzle)) return this.commit({ turn, solution: undefined, marks });

    const before = advisor.bestFinish(played, this.puzzle);
    const after = advisor.bestFinish([...played, ...moves], turn.puzzle);
    // Half of a move round a corner, or two moves in the other order, are no mistake.
    const onward = state.solution && after === before ? advisor.table?.solve(turn.puzzle) : undefined;
    if (onward?.status === "solved") {
      return this.commit({ turn, solution: playOut(kind.toolkit, turn, onward.moves), marks });
    }
    const loss = this.settings.values.warnings ? say.groundLost(this, before, after) : undefined;
    this.commit({ turn, solution: undefined, marks }, state.solution ? say.leftSolution(loss) : loss);
  }

  /** Shows the solution after `step` of its moves. A step that it does not have is ignored. */
  goToStep(step: number, extendsLast = false): void {
    const { solution = [], turn: present, mode } = this.state;
    const turn = solution[step];
    if (turn === present && mode === "setup") this.amend({ mode: "play" });
    if (!turn || turn === present) return;
    const [from, to] = [solution.indexOf(present), step].sort((a, b) => a - b);
    const marks = this.marksAlong(solution.slice(from, to! + 1));
    this.commit({ mode: "play", turn, marks }, undefined, extendsLast);
  }

  /** Returns to the set-up position, and says whether that changed anything. */
  restart(news: say.Message): boolean {
    const { turn, solution, marks } = this.state;
    const atStart = this.kind.marks.follow(marks);
    if (!turn.from && !solution && same(marks, atStart)) return false;
    this.commit(
      { turn: firstTurn(turn), solution: undefined, marks: atStart },
      say.undoable(say.removing(news, say.gameSoFar(this))),
    );
    return true;
  }

  reset(): void {
    const { assistant, kind } = this;
    const stopped = assistant.task?.stopped;
    assistant.cancel();
    if (this.restart(say.plain(stopped ?? "Back at the start"))) return;
    this.announce(say.plain(stopped ?? "Nothing to reset", `The ${kind.noun} is as it was set up.`));
  }

  /** The moves stay, and are counted anew. A solution that was the shortest may no longer be. */
  setMetric(metric: Metric, news: say.Message): void {
    this.commit(
      { metric, solution: undefined },
      say.removing(news, this.state.solution ? ["the solution"] : []),
    );
  }

  private marksAlong(line: readonly Turn<P, M>[]): X {
    return line.reduce((marks, { puzzle }) => this.kind.marks.follow(marks, puzzle), this.state.marks);
  }

  /** Every change of state comes through here, so each is saved, and ends whatever it has made stale. */
  private update(change: () => unknown, news?: say.Message): void {
    const before = this.state;
    change();
    const { turn, metric } = this.state;
    if (turn !== before.turn || metric !== before.metric) this.assistant.cancel();
    this.playback.noticeChange();
    this.consultAdvisor();

    const wasSaving = this.saving;
    this.saving = this.saves.save(this.history);
    const unsaved = "The browser is not saving your work. Share gives a link that keeps the puzzle.";
    this.announce(wasSaving && !this.saving ? say.adding(news ?? say.standing(this), unsaved) : news);
  }

  private consultAdvisor(): void {
    const { setup, state } = this;
    if (this.advisor.setup !== setup || this.advisor.metric !== state.metric) {
      this.advisor.dispose();
      this.advisor = new Advisor(this.kind, setup, state.metric);
    }
    if (state.mode === "play") this.advisor.start(this.settings, () => this.refresh());
  }
}
