import { History } from "./history";
import { samePuzzle, type Toolkit } from "./puzzle-kind";

/** A position, the number of moves since the start, and the last of them. */
type Turn<P, M> = { puzzle: P; count: number; move?: M };

/**
 * The positions played from one start. A solution is laid out as the future of that history, so that stepping
 * through it, redoing, and making its next move by hand are all the same thing.
 */
export class Game<P, M> {
  private readonly turns: History<Turn<P, M>>;
  private route?: { moves: readonly M[]; from: number };
  /** The single move, made or taken back, that led to the present position. */
  lastStep?: { move: M; backwards: boolean };

  constructor(
    private readonly toolkit: Toolkit<P, M>,
    private readonly start: P,
  ) {
    this.turns = new History<Turn<P, M>>({ puzzle: start, count: 0 });
  }

  get puzzle(): P {
    return this.turns.present.puzzle;
  }

  get count(): number {
    return this.turns.present.count;
  }

  /** The moves from the start to the present position. */
  get played(): M[] {
    return this.turns.recent(this.count).map((turn) => turn.move!);
  }

  /** The solution being followed, and how many of its moves have been made. */
  get solution(): { moves: readonly M[]; step: number } | undefined {
    return this.route && { moves: this.route.moves, step: this.turns.index - this.route.from };
  }

  canTravel(distance: number): boolean {
    return this.turns.has(this.turns.index + distance);
  }

  /** Goes forwards through the history, or backwards for a negative distance. */
  travel(distance: number): void {
    const left = this.turns.present;
    this.turns.goTo(this.turns.index + distance);
    const move = distance === 1 ? this.turns.present.move : distance === -1 ? left.move : undefined;
    this.lastStep = move && { move, backwards: distance < 0 };
    if (this.route && this.turns.index < this.route.from) this.route = undefined;
  }

  /** A move that changes nothing is not counted. One that leaves the solution ends it. */
  play(move: M): void {
    const puzzle = this.toolkit.apply(this.puzzle, move);
    if (samePuzzle(puzzle, this.puzzle)) return;
    const { next } = this.turns;
    if (!next?.move || !samePuzzle(puzzle, next.puzzle)) {
      this.route = undefined;
      this.turns.setFuture([{ puzzle, count: this.count + 1, move }]);
    }
    this.travel(1);
  }

  follow(moves: readonly M[]): void {
    let turn = this.turns.present;
    const future = moves.map(
      (move) => (turn = { puzzle: this.toolkit.apply(turn.puzzle, move), count: turn.count + 1, move }),
    );
    this.turns.setFuture(future);
    this.route = { moves, from: this.turns.index };
  }

  /** Returns to the start, as a step that can be undone. */
  restart(): void {
    this.route = this.lastStep = undefined;
    if (this.count === 0) this.turns.setFuture([]);
    else this.turns.push({ puzzle: this.start, count: 0 });
  }
}
