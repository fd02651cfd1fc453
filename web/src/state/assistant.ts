import type { Progress, Result } from "unblock-me-solver";
import * as say from "./messages";
import { paced } from "./pace";
import type { Difficulty } from "./puzzle-kind";
import type { Session } from "./session";
import { firstTurn, playOut, type Turn } from "./state";

// Half the package's default: a phone closes a tab that takes more.
const MAX_MEMORY_MB = 1024;

type Solved<M> = Extract<Result<M>, { status: "solved" }>;

/** Work that the player has asked for and is waiting on. */
type Task<P, M> = {
  /** The status while it runs, and once it is stopped. */
  running: string;
  stopped: string;
  progress?: Progress;
  /** For a search: where from, and what the answer is wanted for. */
  search?: { from: Turn<P, M>; use(solution: Solved<M>): void };
};

/** Solve, Hint and New: the work that may take time, one task at a time. */
export class Assistant<P, M, X> {
  task?: Task<P, M>;
  private controller?: AbortController;

  constructor(private readonly session: Session<P, M, X>) {}

  /**
   * Shows a shortest solution from the position on show or, after a finished game, from the start.
   * `arrival` is the news of a puzzle that is solved as it comes in: the status keeps it, and one undo takes back both.
   */
  solve(arrival?: say.Message): void {
    const { session } = this;
    const { kind, solution } = session;
    const finished = kind.toolkit.isSolved(session.puzzle);
    const opensPlay = (): boolean => session.state.mode === "play" || session.settings.values.solveInPlay;
    const autoplay = (): void => {
      if (session.state.mode === "play" && session.settings.values.autoplay) session.playback.start();
    };

    if (solution && !finished) {
      this.cancel();
      session.amend({ mode: opensPlay() ? "play" : "setup", hint: undefined });
      return autoplay();
    }
    const from = finished ? firstTurn(session.turn) : session.turn;
    const use = ({ moves }: Solved<M>): void => {
      const { turn, marks } = session.state;
      const lost = from === turn ? [] : say.progressMade(session);
      const shown = {
        mode: opensPlay() || from.from ? "play" : "setup",
        turn: from,
        solution: playOut(kind.toolkit, from, moves),
        marks: from === turn ? marks : kind.marks.follow(marks),
      } as const;
      session.commit(shown, undefined, arrival !== undefined);
      autoplay();
      if (lost.length > 0) session.announce(say.removing(session.message, lost));
    };
    this.search(from, use, arrival);
  }

  /** Marks the best move in the game. It searches only if neither the solution nor the advisor knows one. */
  hint(): void {
    const { session } = this;
    const { kind, advisor } = session;
    const { turn, metric } = session.state;
    const use = ({ moves }: { moves: M[] }): void =>
      session.amend({ mode: "play", hint: { move: moves[0]!, left: kind.lengthOf(moves, metric) } });

    if (turn.from || kind.toolkit.isSolved(turn.puzzle)) session.amend({ mode: "play" });
    if (kind.toolkit.isSolved(turn.puzzle)) return;
    const { solution } = session;
    if (solution) use({ moves: solution.moves.slice(solution.step) });
    else if (advisor.table) this.answer(turn, advisor.table.solve(turn.puzzle), use);
    else if (this.task?.search?.from !== turn) this.search(turn, use);
  }

  generate(difficulty: Difficulty): void {
    const { session } = this;
    const { kind } = session;
    void this.run(
      { running: `Making a new ${kind.noun}…`, stopped: `No new ${kind.noun} was made` },
      (signal) =>
        kind.toolkit.generateAsync({
          version: 2,
          ...kind.difficulties[difficulty],
          ...paced(session.settings, signal),
        }),
      ({ puzzle }) => {
        const news = say.plain(`New ${difficulty.toLowerCase()} ${kind.noun}`, kind.advice.play(puzzle));
        session.replace(session.fresh(puzzle, "slides", "play"), news);
      },
    );
  }

  /** Ends the task because the player says so. */
  stop(): void {
    const { task } = this;
    this.cancel();
    if (task) this.session.announce(say.plain(task.stopped, "Nothing has changed."));
  }

  cancel(): void {
    this.controller?.abort();
    this.task = undefined;
  }

  /** A search that is already under way from the same turn goes on, for the new use. */
  private search(from: Turn<P, M>, use: (solution: Solved<M>) => void, arrival?: say.Message): void {
    if (this.task?.search?.from === from) {
      this.task.search.use = use;
      return;
    }
    const { session } = this;
    const search = { from, use };
    const progress = { states: 0, depth: 0 };
    const task = { running: "Searching…", stopped: "Search stopped", progress, search };
    const report = (latest: Progress): void => {
      task.progress = latest;
      session.refresh();
    };
    void this.run(
      task,
      (signal) =>
        session.kind.toolkit.solveAsync(from.puzzle, {
          metric: session.state.metric,
          maxMemoryMB: MAX_MEMORY_MB,
          ...paced(session.settings, signal, report),
        }),
      (result) => {
        this.answer(from, result, search.use);
        if (arrival) session.announce(say.keeping(session.message, arrival));
      },
    );
  }

  /** Hands on a solution, or says why there is none. */
  private answer(from: Turn<P, M>, result: Result<M>, use: (solution: Solved<M>) => void): void {
    const { session } = this;
    if (!from.from) session.advisor.learn(result);
    if (result.status === "limit") {
      const bound = `Any solution takes at least ${say.counted(session, result.lowerBound)}.`;
      session.announce(say.warning("The search ran out of memory", bound));
    } else if (result.status === "unsolvable") {
      session.announce(say.unsolvable(session, !from.from || session.advisor.optimum === null));
    } else if (result.length === 0) {
      session.announce(say.success("Already solved", `The ${session.kind.noun} is solved as it was set up.`));
    } else {
      use(result);
    }
  }

  private async run<R>(
    task: Task<P, M>,
    work: (signal: AbortSignal) => Promise<R>,
    finish: (result: R) => void,
  ): Promise<void> {
    const { session } = this;
    this.cancel();
    const { signal } = (this.controller = new AbortController());
    this.task = task;
    session.playback.pause();
    session.announce();
    try {
      const result = await work(signal);
      if (signal.aborted) return;
      this.task = undefined;
      finish(result);
    } catch (error) {
      if (signal.aborted) return;
      this.task = undefined;
      session.announce(say.warning(task.stopped, say.sentence(say.reason(error))));
    }
  }
}
