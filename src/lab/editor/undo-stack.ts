const MOST_STEPS = 200;

/** Undo and redo over states that are never changed in place. */
export class UndoStack<State> {
  /** What is shown, which in mid-drag is ahead of the last step. */
  current: State;
  private readonly steps: State[];
  private at = 0;

  constructor(first: State) {
    this.current = first;
    this.steps = [first];
  }

  get canUndo(): boolean {
    return this.at > 0;
  }

  get canRedo(): boolean {
    return this.at < this.steps.length - 1;
  }

  /** Makes `current` a step, if it has changed. */
  commit(): void {
    if (this.current === this.steps[this.at]) return;
    this.steps.splice(this.at + 1, Infinity, this.current);
    if (this.steps.length > MOST_STEPS + 1) this.steps.shift();
    this.at = this.steps.length - 1;
  }

  /** -1 undoes, 1 redoes, and 0 drops what was not committed. */
  go(by: number): void {
    this.at = Math.min(Math.max(this.at + by, 0), this.steps.length - 1);
    this.current = this.steps[this.at];
  }
}
