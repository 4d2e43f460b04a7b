import type { DescentMode } from '../descent/descent-mode.js';
import { DESCENT_KEYS } from '../saves/descent/storage-keys.js';
import type { App } from './app.js';

export const DESCENT_NOT_LOADED = 'The Descent could not be loaded. Check the connection.';

function isStored(key: string): boolean {
  try {
    return localStorage.getItem(key) !== null;
  } catch {
    return false;
  }
}

/** Fetches the Descent and its generator when they are first needed. */
export class DescentLoader {
  /** Undefined until it is loaded. */
  mode: DescentMode | undefined;

  constructor(private readonly app: App) {}

  get hasRun(): boolean {
    return this.mode?.store.has('run') ?? isStored(DESCENT_KEYS.run);
  }

  get mayHaveData(): boolean {
    return this.mode !== undefined || this.hasRun || isStored(DESCENT_KEYS.records);
  }

  /** Undefined if it cannot be fetched. */
  async load(): Promise<DescentMode | undefined> {
    const loaded = await import('../descent/descent-mode.js').catch(() => undefined);
    return (this.mode ??= loaded && new loaded.DescentMode(this.app));
  }

  /** Does nothing if the player has gone to another screen meanwhile. */
  async open(way: 'openToday' | 'openFresh' | 'resume' | 'openAddress'): Promise<void> {
    const { screens } = this.app;
    const asker = screens.current;
    const mode = await this.load();
    if (screens.current !== asker) return;
    if (mode) await mode[way]();
    else screens.go('title', undefined, { notice: DESCENT_NOT_LOADED });
  }
}
