import { createStore, get, update } from 'idb-keyval';
import type { Save } from './save-format.js';

const KEY = 'run';

interface Stored {
  /** Rises with each write, so that a tab can tell that another has written since it read. */
  revision: number;
  save: unknown;
}

export type WriteResult = 'saved' | 'conflict' | 'full' | 'denied';

/** The one stored run, in IndexedDB. */
export class RunStore {
  private readonly store = createStore('duskward', 'saves');
  /** The revision that this tab's run goes on from. */
  private revision = 0;

  /** The stored run, unchecked. Undefined if there is none, or storage is denied. */
  async peek(): Promise<Stored | undefined> {
    try {
      return await get<Stored>(KEY, this.store);
    } catch {
      return undefined;
    }
  }

  /** This tab's run now goes on from `stored`, or replaces it with the player's consent. */
  claim(stored: Stored | undefined): void {
    this.revision = stored?.revision ?? 0;
  }

  /** Reads, compares and writes in one transaction. */
  async write(save: Save): Promise<WriteResult> {
    let result: WriteResult = 'conflict';
    let before: number | undefined;
    const replace = (stored: Stored | undefined): Stored => {
      if (stored && stored.revision !== this.revision) return stored;
      result = 'saved';
      before = this.revision;
      return { revision: ++this.revision, save };
    };
    try {
      await update(KEY, replace, this.store);
      return result;
    } catch (error) {
      this.revision = before ?? this.revision;
      return (error as Error | null)?.name === 'QuotaExceededError' ? 'full' : 'denied';
    }
  }
}
