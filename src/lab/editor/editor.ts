import type { Draft } from '../level/draft.js';
import { LevelWorld } from './level-world.js';
import type { Point } from '../../world/level.js';
import type { Tuning } from '../../content/tuning.js';
import type { ViewOptions } from './view-options.js';
import { thingAt, type ThingRef } from './edits.js';
import { withField, type Field, type FieldValue } from './fields.js';
import { Stealth } from '../tools/stealth.js';
import { UndoStack } from '../work/undo-stack.js';
import { hasSameValues, type Work } from '../work/work.js';
import type { LevelPlan } from '../../world/level-plan.js';

/** What the lab has open and selected. Every part of the lab changes it through here. */
export class Editor {
  readonly history: UndoStack<Work>;
  /** What is shown, which in mid-drag is ahead of the last step. */
  draft: Draft;
  world: LevelWorld;
  selection: ThingRef | undefined;
  /** After any change that shows. */
  onChange = () => {};
  /** After a change that is worth keeping. */
  onSettled = () => {};

  /** `tuning` is changed in place, by the lab and by Play. */
  constructor(
    work: Work,
    readonly tuning: Tuning,
    readonly options: ViewOptions,
  ) {
    this.history = new UndoStack(work);
    this.draft = work.draft;
    this.world = new LevelWorld(this.level, Object.assign(tuning, work.tuning));
  }

  /** As of the last step. */
  get work(): Work {
    return this.history.current;
  }

  get level(): LevelPlan {
    return this.draft.level;
  }

  get selected(): Point | undefined {
    return this.selection && thingAt(this.level, this.selection);
  }

  /** What enemies would see and hear of the level as it is now. */
  get stealth(): Stealth {
    return new Stealth(this.world, this.tuning, this.options.lanternOpen);
  }

  select(selection: ThingRef | undefined): void {
    this.selection = selection;
    this.refresh();
  }

  /** Shows a level that is not yet a step to undo. */
  preview(level: LevelPlan): void {
    const last = this.work.draft;
    this.draft = level === last.level ? last : { ...last, level };
    this.refresh();
  }

  /** From the last step, so that the "1" on the way to "12" leaves no trace. */
  previewField(field: Field, value: FieldValue): void {
    this.preview(withField(this.work.draft.level, this.selection, field, value));
  }

  /** Makes a step to undo, of `draft` or of what was previewed, and of the tuning. */
  commit(draft = this.draft): void {
    const { work, tuning } = this;
    if (draft.level.blockers.length < this.level.blockers.length) this.selection = undefined;
    if (draft !== work.draft || !hasSameValues(tuning, work.tuning))
      this.history.push({ ...work, draft, tuning: { ...tuning }, isReadyScene: false });
    this.settle();
  }

  edit(level: LevelPlan): void {
    this.commit({ ...this.draft, level });
  }

  /** Turns to another piece of work. Returns the last, which stays stored and is one undo away. */
  open(work: Work, options?: Partial<ViewOptions>): Work {
    this.commit();
    const last = this.work;
    this.selection = undefined;
    Object.assign(this.options, options);
    this.history.push(work);
    this.settle();
    return last;
  }

  /** -1 undoes, 1 redoes, and 0 drops what was not committed. */
  go(by: number): void {
    const { level, selection } = this;
    this.history.go(by);
    const list = selection?.list ?? 'eye';
    if (list !== 'eye' && level[list]?.length !== this.work.draft.level[list]?.length)
      this.selection = undefined;
    this.settle();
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

  private settle(): void {
    this.draft = this.work.draft;
    Object.assign(this.tuning, this.work.tuning);
    this.refresh();
    this.onSettled();
  }
}
