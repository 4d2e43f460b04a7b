import type { Campaign } from '../session/campaign.js';
import { RunStore } from '../session/run-store.js';
import { readSave, type Save } from '../session/save-format.js';
import { byId, fill } from '../ui/dom.js';

const WARNINGS = {
  conflict: 'Another tab has saved since this one, so this run is not being saved.',
  full: 'Storage is full, so this run is not being saved. You can still export it.',
  denied: 'This browser denies storage, so this run is not being saved. You can still export it.',
};

/** Keeps the player's run stored, and says so when it cannot. */
export class Keeper {
  private readonly store = new RunStore();
  /** The run that is being kept. One opened by an address never is. */
  private campaign: Campaign | undefined;
  /** The latest save, if storage would not take it. */
  private unstored: Save | undefined;
  private savedMoment = '';
  private warning = '';
  private writes = 0;

  /** The page could be loaded again now, and nothing would be lost. */
  get isSettled(): boolean {
    return this.writes === 0 && this.unstored === undefined;
  }

  /** Whether there is a run to continue, readable or not. */
  async hasRun(): Promise<boolean> {
    return (await this.peek()) !== undefined;
  }

  /** The run to continue, unchecked. */
  async peek(): Promise<unknown> {
    return this.unstored ?? (await this.store.peek())?.save;
  }

  /** The run to continue, which this tab now goes on from. Throws a SaveError. */
  async take(): Promise<Save> {
    if (this.unstored) return this.unstored;
    const stored = await this.store.peek();
    const save = readSave(stored?.save);
    this.store.claim(stored);
    return save;
  }

  /** The player has agreed to lose whatever is stored. */
  async clearWay(): Promise<void> {
    this.store.claim(await this.store.peek());
    this.savedMoment = '';
  }

  /** A run that was just taken from storage is not written back, which would lock out other tabs. */
  keep(campaign: Campaign, isStored: boolean): void {
    this.campaign = campaign;
    this.savedMoment = isStored && !this.unstored ? this.momentOf(campaign) : '';
    this.warn('saved');
  }

  release(): void {
    this.campaign = undefined;
  }

  async save(): Promise<void> {
    const { campaign } = this;
    if (!campaign || this.momentOf(campaign) === this.savedMoment) return;
    this.savedMoment = this.momentOf(campaign);
    const save = campaign.save();
    this.writes++;
    const result = await this.store.write(save);
    this.writes--;
    this.unstored = result === 'full' || result === 'denied' ? save : undefined;
    if (result !== 'saved') this.savedMoment = '';
    this.warn(result);
  }

  dismissWarning(): void {
    byId('save-warning').hidden = true;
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

  /** Each trouble is told once, and not again at every checkpoint. */
  private warn(result: keyof typeof WARNINGS | 'saved'): void {
    const warning = result === 'saved' ? '' : WARNINGS[result];
    if (warning === this.warning) return;
    this.warning = warning;
    fill('save-warning', warning);
    byId('save-warning').hidden = warning === '';
    byId('overwrite').hidden = result !== 'conflict';
  }
}
