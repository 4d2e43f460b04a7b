import { createStore, del, get, keys, promisifyRequest } from 'idb-keyval';
import { nanoid } from 'nanoid';
import * as v from 'valibot';
import { FileStore, withoutFiles } from './file-store.js';
import { describeWork, isSameWork, type Work, withLantern } from './work.js';
import type { ViewOptions } from '../editor/view-options.js';

const VERSION = 1;
/** The one key that the first release used. Its record is read like any other. */
const FIRST_KEY = 'work';
/** In sessionStorage, which belongs to one tab and outlasts its reloads. */
const TAB_KEY = 'duskward.lab';

/** It holds all that the list shows, so that listing reads no level. A key cannot hold a boolean. */
const keySchema = v.tuple([v.number(), v.string(), v.string(), v.picklist(['work', 'scene'])]);
type DatedKey = [
  savedAtMs: number,
  unique: string,
  label: string,
  kind: 'work' | 'scene',
  /** Of the map's files, or ''. Earlier releases left it out. */
  ...sourceId: string[],
];
export type WorkKey = DatedKey | typeof FIRST_KEY;

type WorkRecord = Pick<Work, 'draft' | 'tuning'> & { version: number; options: ViewOptions };

export interface StoredWork {
  key: WorkKey;
  work: Work;
  options: ViewOptions;
}

export interface Listing {
  key: WorkKey;
  label: string;
  savedAtMs: number | undefined;
  isOpenHere: boolean;
}

const UNKEPT =
  'Storage is full or denied, so this work will not survive a reload. Save the level to a file.';
const FILES_UNKEPT =
  'There is no room to store the map’s files. Your work is stored, but after a reload it will have no art.';
const NEWER = 'Some stored work is from a newer Duskward. It is left as it is.';
const FORKED =
  'Another tab has changed or deleted this work. What you have here is now stored beside it, under Controls → Stored work.';
const MOVED_ON =
  'Another tab has changed or deleted the work that was open here. This is the newest work; the rest is under Controls → Stored work.';

const isSameKey = (first: unknown, second: unknown) =>
  JSON.stringify(first) === JSON.stringify(second);
const isSceneKey = (key: WorkKey) => key !== FIRST_KEY && key[3] === 'scene';

function newKey(work: Work): DatedKey {
  const kind = work.isReadyScene ? 'scene' : 'work';
  return [Date.now(), nanoid(), describeWork(work), kind, work.draft.source?.id ?? ''];
}

/**
 * Every piece of the lab's work, in IndexedDB. No record is ever written over: a change is stored
 * under a new key, and deletes only the record that it was made from. So two tabs that change the
 * same work leave two records, and opening something else leaves the last work where it was.
 */
export class WorkStore {
  /** After the list may have changed. */
  onChange = () => {};
  private readonly store = createStore('duskward-lab', 'lab');
  private readonly files = new FileStore(this.store, (key) => (key as DatedKey)[4]);
  /** What this tab last read or wrote of each piece of work. */
  private readonly known = new Map<symbol, StoredWork>();
  private openPiece: symbol | undefined;
  private hasAskedToPersist = false;

  constructor(private readonly warn: (message: string) => void) {}

  /** The work that this tab had open, or else the newest, or else `blank`, which is not stored yet. */
  async resume(blank: Omit<StoredWork, 'key'>): Promise<StoredWork> {
    let stored: StoredWork | undefined;
    try {
      const key = await this.keyToResume();
      stored = key && (await this.read(key));
    } catch {
      this.warn(UNKEPT);
    }
    stored ??= { ...blank, key: newKey(blank.work) };
    this.known.set(stored.work.piece, stored);
    this.openPiece = stored.work.piece;
    return stored;
  }

  /** Undefined, with a warning, if it is gone or cannot be read. */
  async read(key: WorkKey): Promise<StoredWork | undefined> {
    const record = await get<WorkRecord>(key, this.store);
    if (record?.version !== VERSION) {
      this.warn(record ? NEWER : 'Another tab has changed or deleted that work.');
      return undefined;
    }
    const { options } = record;
    const draft = await this.files.restore(record.draft);
    const tuning = withLantern(record.tuning);
    const piece = this.findKnown(key)?.work.piece ?? Symbol();
    const stored = { key, options, work: { piece, draft, tuning, isReadyScene: isSceneKey(key) } };
    this.known.set(piece, stored);
    return stored;
  }

  /** Newest first, without the ready scenes. It is empty where storage is denied. */
  async list(): Promise<Listing[]> {
    const listings: Listing[] = [];
    for (const key of await this.newestFirst().catch(() => [])) {
      const owner = this.findKnown(key);
      const isOpenHere = owner !== undefined && owner.work.piece === this.openPiece;
      if (key === FIRST_KEY) {
        const record = await get<WorkRecord>(key, this.store);
        if (record?.version === VERSION)
          listings.push({
            key,
            label: describeWork({ ...record, tuning: withLantern(record.tuning) }),
            savedAtMs: undefined,
            isOpenHere,
          });
      } else if (!isSceneKey(key)) {
        listings.push({ key, label: key[2], savedAtMs: key[0], isOpenHere });
      }
    }
    return listings;
  }

  async remove(key: WorkKey): Promise<void> {
    const owner = this.findKnown(key);
    if (owner) this.known.delete(owner.work.piece);
    await del(key, this.store);
    await this.files.sweep();
    this.onChange();
  }

  /** Stores what this tab has open, if that has changed. */
  async save(work: Work, options: ViewOptions): Promise<void> {
    const left = this.openPiece && this.known.get(this.openPiece);
    const last = this.known.get(work.piece);
    try {
      if (last && isSameWork(last, { work, options })) this.markOpen(last);
      else await this.write(work, { ...options }, last);
      const hasLeftScene = left?.work.isReadyScene && left.work.piece !== work.piece;
      if (hasLeftScene) await this.remove(left.key);
      this.onChange();
    } catch {
      this.warn(UNKEPT);
    }
  }

  private async write(work: Work, options: ViewOptions, last?: StoredWork): Promise<void> {
    const { piece, draft, tuning, isReadyScene } = work;
    const key = newKey(work);
    const stored = { key, work, options };
    this.known.set(piece, stored);
    try {
      this.markOpen(stored);
      const wasThere = await this.swap(last?.key, key, {
        version: VERSION,
        draft: withoutFiles(draft),
        tuning,
        options,
      });
      if (last && !wasThere && !last.work.isReadyScene) this.warn(FORKED);
    } catch (error) {
      // The last record still stands, so the next try and a reload go on from it.
      this.known.delete(piece);
      if (last) this.known.set(piece, last);
      if (last) this.markOpen(last);
      throw error;
    }
    if (!isReadyScene) this.askToPersist();
    if (last && last.work.draft.source?.id !== draft.source?.id) await this.files.sweep();
    const isKept = !draft.source || (await this.files.keep(draft.source));
    if (!isKept && draft.source?.hasArt) this.warn(FILES_UNKEPT);
  }

  /** Returns whether `old` was there. It commits at once, since a closing page gets no answers. */
  private swap(old: WorkKey | undefined, key: WorkKey, record: WorkRecord): Promise<boolean> {
    return this.store('readwrite', async (records) => {
      records.add(record, key);
      const count = old && records.count(old);
      if (old) records.delete(old);
      records.transaction.commit();
      await promisifyRequest(records.transaction);
      return count?.result === 1;
    });
  }

  /** Else a browser may drop the work, as Safari does after seven days away. */
  private askToPersist(): void {
    // A page without HTTPS has no `navigator.storage`.
    if (!this.hasAskedToPersist) void navigator.storage?.persist();
    this.hasAskedToPersist = true;
  }

  private markOpen({ key, work }: StoredWork): void {
    this.openPiece = work.piece;
    sessionStorage.setItem(TAB_KEY, JSON.stringify(key));
  }

  private async keyToResume(): Promise<WorkKey | undefined> {
    const all = await this.newestFirst();
    const last = JSON.parse(sessionStorage.getItem(TAB_KEY) ?? 'null') as WorkKey | null;
    if (last && all.some((key) => isSameKey(key, last))) return last;
    if (last && !isSceneKey(last) && all.length > 0) this.warn(MOVED_ON);
    return all.at(0);
  }

  private findKnown(key: WorkKey): StoredWork | undefined {
    return [...this.known.values()].find((stored) => isSameKey(stored.key, key));
  }

  private async newestFirst(): Promise<WorkKey[]> {
    const all = await keys(this.store);
    return all.filter((key): key is WorkKey => key === FIRST_KEY || v.is(keySchema, key)).reverse();
  }
}
