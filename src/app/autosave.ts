import type { Campaign } from '../session/campaign.js';
import { RunStore, type WriteResult } from '../saves/run-store.js';
import { readSave, type Save } from '../saves/save-format.js';
import { showSaveTrouble } from '../ui/menus/save-warning.js';

/** Keeps the player's run stored. A run that storage will not take is held here, with a warning. */
export class Autosave {
  private readonly store = new RunStore();
  /** The run that is being kept. One opened by an address never is. */
  private campaign: Campaign | undefined;
  /** The latest save, and why it is not stored. It outlasts a return to the title. */
  private unstored: { save: Save; trouble: Exclude<WriteResult, 'saved'> } | undefined;
  private savedMoment = '';
  private writes = 0;

  constructor() {
    window.addEventListener('beforeunload', (event) => {
      if (this.unstored) event.preventDefault();
    });
  }

  /** The page could be loaded again now, and nothing would be lost. */
  get isSettled(): boolean {
    return this.writes === 0 && this.unstored === undefined;
  }

  /** There are two runs: this tab's, and the one that another tab has stored. */
  get hasConflict(): boolean {
    return this.unstored?.trouble === 'conflict';
  }

  /** Whether there is a run to continue, readable or not. */
  async hasRun(): Promise<boolean> {
    return (await this.peek()) !== undefined;
  }

  /** This tab's latest run, unchecked. */
  async peek(): Promise<unknown> {
    return this.unstored?.save ?? (await this.store.peek())?.save;
  }

  /** The run to continue, which in a conflict is the other tab's. Throws a SaveError. */
  async take(): Promise<Save> {
    if (this.unstored && !this.hasConflict) return this.unstored.save;
    const stored = await this.store.peek();
    const save = readSave(stored?.save);
    this.store.claim(stored);
    this.hold(undefined);
    return save;
  }

  /** The player has agreed to lose whatever is stored. */
  async clearWay(): Promise<void> {
    this.store.claim(await this.store.peek());
  }

  /** Stores this tab's run in place of the other tab's. */
  async overwrite(): Promise<void> {
    await this.clearWay();
    await this.save();
  }

  /** A run that was just taken from storage is not written back, which would lock out other tabs. */
  keep(campaign: Campaign, isStored: boolean): void {
    this.campaign = campaign;
    this.savedMoment = isStored && !this.unstored ? this.momentOf(campaign) : '';
    // Else Safari drops the save after seven days away. Pages with no HTTPS cannot ask.
    if (isSecureContext) void navigator.storage.persist();
  }

  /** Saves the run in hand for the last time. */
  putAway(): Promise<void> {
    const saved = this.save();
    this.campaign = undefined;
    return saved;
  }

  /** Stores the run in hand, or with none tries the unstored one again. */
  async save(): Promise<void> {
    const { campaign } = this;
    if (campaign && this.momentOf(campaign) === this.savedMoment) return;
    const save = campaign?.save() ?? this.unstored?.save;
    if (!save) return;
    this.savedMoment = campaign ? this.momentOf(campaign) : '';
    this.writes++;
    const result = await this.store.write(save);
    this.writes--;
    if (result !== 'saved') this.savedMoment = '';
    this.hold(result === 'saved' ? undefined : { save, trouble: result });
  }

  private hold(unstored: typeof this.unstored): void {
    this.unstored = unstored;
    showSaveTrouble(unstored?.trouble);
  }

  /** Tells one moment of a run from another, without the cost of its hash. */
  private momentOf({ session }: Campaign): string {
    const { tick, hero } = session.view;
    return [
      session.scenery.id,
      tick,
      hero.x,
      hero.z,
      session.difficulty,
      session.memory.explored.version,
    ].join();
  }
}
