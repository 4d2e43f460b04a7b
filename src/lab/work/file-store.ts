import { get, promisifyRequest, type UseStore } from 'idb-keyval';
import type { Draft, MapFiles, MapSource } from '../level/draft.js';

const PREFIX = 'files ';

export function withoutFiles(draft: Draft): Draft {
  return draft.source ? { ...draft, source: { ...draft.source, files: undefined } } : draft;
}

/**
 * The files of opened maps. Work is written again after each edit, and a map's pictures may be
 * a hundred megabytes, so they lie beside it, are written once, and go when no work names them.
 */
export class FileStore {
  /** The ids of sources that there was no room for. Each is tried, and reported, once. */
  private readonly refused = new Set<string>();

  /** `sourceIdIn` gives the id of the source that the work under a key was opened from. */
  constructor(
    private readonly store: UseStore,
    private readonly sourceIdIn: (key: IDBValidKey) => string | undefined,
  ) {}

  async restore(draft: Draft): Promise<Draft> {
    if (!draft.source) return draft;
    const files = await get<MapFiles>(PREFIX + draft.source.id, this.store).catch(() => undefined);
    return { ...draft, source: { ...draft.source, files } };
  }

  /** Call after the work is stored, or another tab could sweep them. False is to be reported. */
  async keep({ id, files }: MapSource): Promise<boolean> {
    if (!files || this.refused.has(id)) return true;
    try {
      await this.store('readwrite', async (records) => {
        if ((await promisifyRequest(records.count(PREFIX + id))) > 0) return;
        records.put(files, PREFIX + id);
        await promisifyRequest(records.transaction);
      });
      return true;
    } catch {
      this.refused.add(id);
      return false;
    }
  }

  /** In one transaction, so that no other tab stores work between the look and the deletion. */
  sweep(): Promise<void> {
    return this.store('readwrite', async (records) => {
      const keys = await promisifyRequest(records.getAllKeys());
      const named = new Set(keys.filter(Array.isArray).map(this.sourceIdIn));
      for (const key of keys) {
        const isFiles = typeof key === 'string' && key.startsWith(PREFIX);
        if (isFiles && !named.has(key.slice(PREFIX.length))) records.delete(key);
      }
      await promisifyRequest(records.transaction);
    });
  }
}
