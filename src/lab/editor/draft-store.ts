// Work in progress, kept in the browser.
import { createStore, get, set } from 'idb-keyval';
import type { Draft } from '../level/lab-level.js';
import type { Tuning } from '../../protocol/tuning.js';
import type { ViewOptions } from './view-options.js';

const VERSION = 1;
const KEY = 'work';

export interface Work {
  draft: Draft;
  tuning: Tuning;
  options: ViewOptions;
}

const UNKEPT =
  'Storage is full or denied, so this work will not survive a reload. Save the level to a file.';
const NEWER =
  'Your stored work is from a newer Duskward. It is left as it is, and nothing more is stored.';

export class DraftStore {
  private readonly store = createStore('duskward-lab', 'lab');
  private isLocked = false;

  constructor(private readonly warn: (message: string) => void) {}

  async load(): Promise<Work | undefined> {
    try {
      const stored = await get<Work & { version: number }>(KEY, this.store);
      this.isLocked = stored !== undefined && stored.version !== VERSION;
      if (!this.isLocked) return stored;
      this.warn(NEWER);
    } catch {
      this.warn(UNKEPT);
    }
    return undefined;
  }

  async save(work: Work): Promise<void> {
    try {
      if (!this.isLocked) await set(KEY, { version: VERSION, ...work }, this.store);
    } catch {
      this.warn(UNKEPT);
    }
  }
}
