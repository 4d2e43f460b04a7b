const MOST_STEPS = 200;

/** Undo and redo over states that are never changed in place. */
export class UndoStack<State> {
  private readonly steps: State[];
  private at = 0;

  constructor(first: State) {
    this.steps = [first];
  }

  get current(): State {
    return this.steps[this.at];
  }

  get canUndo(): boolean {
    return this.at > 0;
  }

  get canRedo(): boolean {
    return this.at < this.steps.length - 1;
  }

  push(state: State): void {
    this.steps.splice(this.at + 1, Infinity, state);
    if (this.steps.length > MOST_STEPS + 1) this.steps.shift();
    this.at = this.steps.length - 1;
  }

  /** -1 undoes, and 1 redoes. */
  go(by: number): void {
    this.at = Math.min(Math.max(this.at + by, 0), this.steps.length - 1);
  }
}
