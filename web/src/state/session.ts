import type { Progress, Result } from "unblock-me-solver";
import { Game } from "./game";
import { History } from "./history";
import * as say from "./messages";
import { samePuzzle, type Difficulty, type PuzzleKind } from "./puzzle-kind";
import { nextFrame, Searcher } from "./search";
import type { Settings } from "./settings";

export type Mode = "setup" | "play";

const PLAYBACK_STEP_MS = 750;
// The search for the optimum runs unasked, so it must not drain a battery.
const OPTIMUM_TIMEOUT_MS = 10_000;

/** Everything that the player does with one kind of puzzle. Views read its fields and call its methods. */
export class Session<P, M> {
  mode: Mode = "setup";
  game: Game<P, M>;
  /** Goes up whenever play starts over. */
  attempt = 0;
  /** The shortest length from the start: `null` if there is no solution, `undefined` while unknown. */
  optimum?: number | null;
  /** Set while a search that the player asked for is running. */
  progress?: Progress;
  message: say.Message;

  private readonly setups: History<P>;
  private readonly searcher: Searcher<P, M>;
  private readonly optimumSearcher: Searcher<P, M>;
  private readonly listeners: (() => void)[] = [];
  private hinted?: M;
  private playbackTimer?: number;

  constructor(
    readonly kind: PuzzleKind<P, M>,
    private readonly settings: Settings,
  ) {
    this.setups = new History(kind.starter);
    this.game = new Game(kind.toolkit, kind.starter);
    this.searcher = new Searcher(kind.toolkit, settings);
    this.optimumSearcher = new Searcher(kind.toolkit, settings);
    this.message = this.standingMessage();
  }

  /** The puzzle as it was set up. */
  get setup(): P {
    return this.setups.present;
  }

  /** The position on show. */
  get puzzle(): P {
    return this.game.puzzle;
  }

  /** The move to mark: a hint, or the solution's next. */
  get suggestion(): M | undefined {
    const { solution } = this.game;
    return this.hinted ?? solution?.moves[solution.step];
  }

  get playingBack(): boolean {
    return this.playbackTimer !== undefined;
  }

  /** Calls `listener` now and after every change. */
  watch(listener: () => void): void {
    this.listeners.push(listener);
    listener();
  }

  announce(message: say.Message): void {
    this.message = message;
    this.changed();
  }

  setMode(mode: Mode): void {
    this.startGame(mode);
    this.announce(this.standingMessage());
  }

  /** Replaces the set-up puzzle, as a step that can be undone. */
  setUp(puzzle: P, message?: say.Message, mode: Mode = "setup"): void {
    if (!samePuzzle(puzzle, this.setup)) {
      this.setups.push(puzzle);
      this.optimum = undefined;
    }
    this.startGame(mode);
    this.announce(message ?? this.standingMessage());
  }

  async generate(difficulty: Difficulty): Promise<void> {
    const { kind } = this;
    this.stop();
    this.announce(say.plain(`Making a new ${kind.noun}…`));
    // Generating blocks the page, so the message must be painted first: that happens between two frames.
    await nextFrame();
    await nextFrame();
    try {
      const { puzzle } = kind.toolkit.generate(kind.difficulties[difficulty]);
      this.setUp(puzzle, say.plain(`New ${difficulty.toLowerCase()} ${kind.noun}`, kind.advice.play), "play");
    } catch (error) {
      this.announce(say.warning(`No ${kind.noun} was found`, say.reason(error)));
    }
  }

  play(...moves: M[]): void {
    this.stop();
    for (const move of moves) this.game.play(move);
    this.announce(this.standingMessage());
  }

  /** Whether undo (-1) or redo (1) has anywhere to go. Each mode has its own history. */
  canTravel(distance: number): boolean {
    return this.mode === "play"
      ? this.game.canTravel(distance)
      : this.setups.has(this.setups.index + distance);
  }

  travel(distance: number): void {
    if (!this.canTravel(distance)) return;
    this.stop();
    if (this.mode === "play") {
      this.game.travel(distance);
    } else {
      this.setups.goTo(this.setups.index + distance);
      this.optimum = undefined;
      this.startGame("setup");
    }
    this.announce(this.standingMessage());
  }

  reset(message?: say.Message): void {
    const wasSearching = this.progress !== undefined;
    this.stop();
    this.game.restart();
    this.attempt++;
    const detail = `The ${this.kind.noun} is as it was set up.`;
    this.announce(message ?? say.plain(wasSearching ? "Search stopped" : "Back at the start", detail));
  }

  async solve(): Promise<void> {
    if (this.game.count > 0 && this.kind.toolkit.isSolved(this.puzzle)) this.startGame("play");
    const moves = await this.search();
    if (!moves) return;
    this.game.follow(moves);
    this.announce(this.standingMessage());
    if (this.settings.autoplay) this.togglePlayback();
  }

  async hint(): Promise<void> {
    const moves = await this.search();
    if (!moves) return;
    const { kind } = this;
    this.hinted = moves[0]!;
    this.announce(
      say.plain(kind.describe(this.hinted, this.puzzle), `${say.counted(kind, moves.length)} left.`),
    );
  }

  togglePlayback(): void {
    const { solution } = this.game;
    if (this.playingBack || !solution) {
      this.stop();
    } else {
      this.travel(solution.step === solution.moves.length ? -solution.step : 0);
      this.playbackTimer = window.setInterval(() => this.playbackStep(), PLAYBACK_STEP_MS);
    }
    this.announce(this.standingMessage());
  }

  private playbackStep(): void {
    this.game.travel(1);
    if (!this.game.canTravel(1)) this.stop();
    this.announce(this.standingMessage());
  }

  /** Searches from the present position. Gives the moves if there are any, and otherwise says why not. */
  private async search(): Promise<M[] | undefined> {
    const { kind } = this;
    const fromStart = this.game.count === 0;
    this.stop();
    this.progress = { states: 0, depth: 0 };
    this.announce(say.plain("Searching…"));

    const onProgress = (progress: Progress): void => {
      this.progress = progress;
      this.changed();
    };
    const result = await this.searcher.run(this.puzzle, { onProgress }).catch((error: unknown) => {
      this.stop();
      this.announce(say.warning("The search failed", say.reason(error)));
    });
    if (!result) return undefined;

    this.progress = undefined;
    if (fromStart) this.learnOptimum(result);
    if (result.status === "limit") {
      this.announce(say.gaveUp(kind, result));
    } else if (result.status === "unsolvable") {
      this.announce(say.unsolvable(kind, fromStart || this.optimum === null));
    } else if (result.length === 0) {
      this.announce(say.success("Already solved", `It takes ${say.counted(kind, 0)}.`));
    } else {
      this.mode = "play";
      return result.moves;
    }
    return undefined;
  }

  private startGame(mode: Mode): void {
    this.stop();
    this.optimumSearcher.stop();
    this.mode = mode;
    this.game = new Game(this.kind.toolkit, this.setup);
    this.attempt++;
    if (mode === "play" && this.optimum === undefined) void this.findOptimum();
  }

  private async findOptimum(): Promise<void> {
    const result = await this.optimumSearcher.run(this.setup, { timeoutMs: OPTIMUM_TIMEOUT_MS });
    if (result) this.learnOptimum(result);
    this.changed();
  }

  private learnOptimum(result: Result<M>): void {
    if (result.status === "limit") return;
    this.optimumSearcher.stop();
    this.optimum = result.status === "solved" ? result.length : null;
  }

  /** Ends whatever was under way for the present position: a search, playback or a hint. */
  private stop(): void {
    this.searcher.stop();
    clearInterval(this.playbackTimer);
    this.progress = this.playbackTimer = this.hinted = undefined;
  }

  /** What the status says when nothing in particular has just happened. */
  private standingMessage(): say.Message {
    const { kind, game } = this;
    if (this.mode === "setup") return say.plain(`Copy your ${kind.noun} in`, kind.advice.setUp);
    if (kind.toolkit.isSolved(game.puzzle)) {
      const detail = kind.advice.solved ?? say.verdict(kind, game.count, this.optimum);
      return say.success(`Solved in ${say.counted(kind, game.count)}`, detail);
    }
    const { solution } = game;
    if (solution) return say.found(kind, solution.moves.length, game.count === solution.step);
    return say.plain("Your move", kind.advice.play);
  }

  private changed(): void {
    for (const listener of this.listeners) listener();
  }
}
