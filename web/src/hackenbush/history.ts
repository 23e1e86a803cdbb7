const mostKept = 500;

/** Undo and redo, over states that never change. */
export class History<State> {
  private past: State[] = [];
  private future: State[] = [];
  private run: string | undefined;

  constructor(public present: State) {}

  get canUndo(): boolean {
    return this.past.length > 0;
  }

  get canRedo(): boolean {
    return this.future.length > 0;
  }

  /** Changes of one `run` in a row, such as typing, are undone together. */
  record(state: State, run?: string): void {
    if (run === undefined || run !== this.run)
      this.past = [...this.past, this.present].slice(-mostKept);
    this.present = state;
    this.future = [];
    this.run = run;
  }

  undo(): void {
    this.shift(this.past, this.future);
  }

  redo(): void {
    this.shift(this.future, this.past);
  }

  private shift(from: State[], to: State[]): void {
    const state = from.pop();
    if (state === undefined) return;
    to.push(this.present);
    this.present = state;
    this.run = undefined;
  }
}
