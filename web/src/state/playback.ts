import type { AnySession } from "./session";

const STEP_MS = 750;

/** Steps through the solution by itself. One undo takes back the whole run. */
export class Playback {
  private timer?: number;
  private stepping = false;
  private hasStepped = false;
  private inSight = false;

  constructor(private readonly session: AnySession) {}

  get running(): boolean {
    return this.timer !== undefined;
  }

  /** Plays on from the present step, or from the first if it was the last. */
  start(): void {
    const { session } = this;
    const { solution } = session;
    if (!solution || !this.inSight || this.running) return;
    session.goToStep(solution.step % solution.moves.length);
    this.hasStepped = false;
    this.timer = window.setInterval(() => this.step(), STEP_MS);
    session.refresh();
  }

  pause(): void {
    this.stop();
    this.session.refresh();
  }

  /** Nothing plays while the other puzzle shows. */
  setInSight(inSight: boolean): void {
    this.inSight = inSight;
    if (!inSight) this.pause();
  }

  /** Stops at any change of state that is not its own. */
  noticeChange(): void {
    if (!this.stepping) this.stop();
  }

  private step(): void {
    const { moves, step } = this.session.solution!;
    if (step + 1 === moves.length) this.stop();
    this.stepping = true;
    this.session.goToStep(step + 1, this.hasStepped);
    this.stepping = false;
    this.hasStepped = true;
  }

  private stop(): void {
    clearInterval(this.timer);
    this.timer = undefined;
  }
}
