import { createStore, entries, promisifyRequest } from 'idb-keyval';
import type { Save } from './save-format.js';

interface Stored {
  revision: number;
  save: unknown;
}

export type WriteResult = 'saved' | 'conflict' | 'full' | 'denied';

const FAILURES: Record<string, WriteResult | undefined> = {
  ConstraintError: 'conflict',
  QuotaExceededError: 'full',
};

/**
 * The stored run, in IndexedDB, under a revision number that rises with each write. The highest
 * counts, so a tab that has fallen behind can never displace another's progress.
 */
export class RunStore {
  private readonly store = createStore('duskward', 'saves');
  /** The revision that this tab's run goes on from. */
  private revision = 0;
  private lastWrite: Promise<WriteResult> = Promise.resolve('saved');

  /** The stored run, unchecked. Undefined if there is none, or storage is denied. */
  async peek(): Promise<Stored | undefined> {
    try {
      await this.lastWrite;
      const latest = (await entries<number, unknown>(this.store)).at(-1);
      return latest && { revision: latest[0], save: latest[1] };
    } catch {
      return undefined;
    }
  }

  /** This tab's run now goes on from `stored`, or replaces it with the player's consent. */
  claim(stored: Stored | undefined): void {
    this.revision = stored?.revision ?? 0;
  }

  write(save: Save): Promise<WriteResult> {
    this.lastWrite = this.lastWrite
      .then(() => this.store('readwrite', (saves) => this.append(saves, save)))
      .catch((error: Error | null) => FAILURES[error?.name ?? ''] ?? 'denied');
    return this.lastWrite;
  }

  /** Commits without waiting for any answer, since a page that is closing gets none. */
  private async append(saves: IDBObjectStore, save: Save): Promise<WriteResult> {
    const revision = this.revision + 1;
    const added = saves.add(save, revision);
    saves.delete(IDBKeyRange.upperBound(revision, true));
    const newer = saves.count(IDBKeyRange.lowerBound(revision, true));
    saves.transaction.commit();
    await Promise.all([promisifyRequest(added), promisifyRequest(saves.transaction)]);
    if (newer.result > 0) return 'conflict';
    this.revision = revision;
    return 'saved';
  }
}
