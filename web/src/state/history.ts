/** A line of values with a cursor: what undo and redo walk along. */
export class History<T> {
  private readonly entries: T[];
  private cursor = 0;

  constructor(first: T) {
    this.entries = [first];
  }

  get index(): number {
    return this.cursor;
  }

  get present(): T {
    return this.entries[this.cursor]!;
  }

  /** What redo would bring back. */
  get next(): T | undefined {
    return this.entries[this.cursor + 1];
  }

  /** The last `count` entries up to the present. */
  recent(count: number): T[] {
    return this.entries.slice(this.cursor + 1 - count, this.cursor + 1);
  }

  has(index: number): boolean {
    return index >= 0 && index < this.entries.length;
  }

  goTo(index: number): void {
    if (this.has(index)) this.cursor = index;
  }

  push(entry: T): void {
    this.setFuture([entry]);
    this.cursor++;
  }

  /** Replaces everything after the cursor, which stays where it is. */
  setFuture(entries: readonly T[]): void {
    this.entries.splice(this.cursor + 1, Infinity, ...entries);
  }
}
