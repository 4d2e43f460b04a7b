import type { Draft, LabLevel } from '../level/lab-level.js';
import { LevelWorld } from './level-world.js';
import type { Point } from '../../protocol/level.js';
import type { Tuning } from '../../protocol/tuning.js';
import type { ViewOptions } from './view-options.js';
import { thingAt, type ThingRef } from './edits.js';
import { UndoStack } from './undo-stack.js';

/** What the lab has open and selected. Every part of the lab changes it through here. */
export class Workbench {
  readonly history: UndoStack<Draft>;
  world: LevelWorld;
  selection: ThingRef | undefined;
  /** After any change that shows. */
  onChange = () => {};
  /** After a change that is worth keeping. */
  onSettled = () => {};

  constructor(
    draft: Draft,
    readonly tuning: Tuning,
    readonly options: ViewOptions,
  ) {
    this.history = new UndoStack(draft);
    this.world = new LevelWorld(draft.level, tuning);
  }

  get draft(): Draft {
    return this.history.current;
  }

  get level(): LabLevel {
    return this.draft.level;
  }

  get selected(): Point | undefined {
    return this.selection && thingAt(this.level, this.selection);
  }

  select(selection: ThingRef | undefined): void {
    this.selection = selection;
    this.refresh();
  }

  /** Shows a level that is not yet a step to undo. */
  preview(level: LabLevel): void {
    this.history.current = { ...this.draft, level };
    this.refresh();
  }

  /** Makes a step to undo, of `draft` or of what was previewed. */
  commit(draft = this.draft): void {
    if (draft.level.blockers.length < this.level.blockers.length) this.selection = undefined;
    this.history.current = draft;
    this.history.commit();
    this.refresh();
    this.onSettled();
  }

  edit(level: LabLevel): void {
    this.commit({ ...this.draft, level });
  }

  /** As `UndoStack.go`. */
  go(by: number): void {
    const { level, selection } = this;
    this.history.go(by);
    const list = selection?.list ?? 'eye';
    if (list !== 'eye' && level[list].length !== this.level[list].length)
      this.selection = undefined;
    this.commit();
  }

  forgetExplored(): void {
    this.world = new LevelWorld(this.level, this.tuning);
    this.refresh();
  }

  refresh(): void {
    if (this.world.suits(this.level)) this.world.follow(this.level);
    else this.world = new LevelWorld(this.level, this.tuning);
    this.world.look(this.options);
    this.onChange();
  }
}
