import type { App } from '../app/app.js';
import type { DescentStore } from '../saves/descent/descent-store.js';
import type { Descent } from '../session/descent/descent.js';
import { showSaveTrouble } from '../ui/menus/save-warning.js';

const TAKEN_OVER = 'Another tab has taken over the descent. Nothing was lost.';

/** Keeps the descent in hand stored. If another tab takes it over, this one goes to the title. */
export class DescentAutosave {
  /** The run that is being kept. One opened by an address is not, until the player asks. */
  private run: Descent | undefined;
  private shownTrouble: DescentStore['trouble'];

  constructor(
    private readonly app: App,
    private readonly store: DescentStore,
  ) {
    for (const leaving of ['blur', 'pagehide']) window.addEventListener(leaving, () => this.save());
    document.addEventListener('visibilitychange', () => this.save());
    window.addEventListener('storage', () => this.run && store.isTakenOver && this.save());
    window.addEventListener('beforeunload', (event) => {
      if (store.trouble) event.preventDefault();
    });
  }

  isKeeping(run: Descent): boolean {
    return run === this.run;
  }

  /** Call once the run is the stored one. */
  keep(run: Descent): void {
    this.run = run;
    this.store.claim();
    this.showTrouble();
    // Else Safari drops it after seven days away. Pages with no HTTPS cannot ask.
    if (isSecureContext) void navigator.storage.persist();
  }

  /** Returns false if the run has gone to another tab, and the title is now shown. */
  save(): boolean {
    if (!this.run) return true;
    const isOurs = this.store.write(this.run.save());
    this.showTrouble();
    if (isOurs) return true;
    this.run = undefined;
    this.app.screens.go('title', undefined, { notice: TAKEN_OVER });
    return false;
  }

  /** Saves the run in hand for the last time. Returns as `save` does. */
  putAway(): boolean {
    const isOurs = this.save();
    this.run = undefined;
    return isOurs;
  }

  /** Only on a change, since the campaign's warning has the same place. */
  showTrouble(): void {
    const { trouble } = this.store;
    if (trouble !== this.shownTrouble) showSaveTrouble(trouble);
    this.shownTrouble = trouble;
  }
}
