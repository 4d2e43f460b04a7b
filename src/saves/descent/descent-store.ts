import { SaveError } from '../save-format.js';
import { merged, noRecords, readRecords, type Records, resultOf, withDay } from './records.js';
import { readDescent, type SavedDescent } from './run-format.js';
import { DESCENT_KEYS as KEYS } from './storage-keys.js';

type TextStorage = Pick<Storage, 'getItem' | 'setItem' | 'removeItem'>;

/**
 * The descent in progress, the last one that ended, and the records, each under its own key. They
 * are in localStorage because its writes are done at once, so no closed tab can outrun a death.
 */
export class DescentStore {
  /** What storage would not take, and why. It lasts as long as the page. */
  private readonly unstored = new Map<string, { text: string; trouble: 'full' | 'denied' }>();

  /** `storage` may throw, as `localStorage` does where it is denied. `tab` is unique to this page. */
  constructor(
    private readonly storage: () => TextStorage,
    private readonly tab: string,
  ) {}

  get trouble(): 'full' | 'denied' | undefined {
    return [...this.unstored.values()].at(0)?.trouble;
  }

  /** Readable or not. */
  has(part: 'run' | 'lastRun'): boolean {
    return this.get(KEYS[part]) !== undefined;
  }

  /** Throws a SaveError if it is damaged. */
  read(part: 'run' | 'lastRun'): SavedDescent | undefined {
    return this.has(part) ? readDescent(this.parse(KEYS[part])) : undefined;
  }

  /** Another tab has resumed the run, or begun another, since this one claimed it. */
  get isTakenOver(): boolean {
    return (this.get(KEYS.owner) ?? this.tab) !== this.tab;
  }

  /** From now on only this tab may write the run. */
  claim(): void {
    this.set(KEYS.owner, this.tab);
  }

  /** Stores the run, and what it has earned in the records. Returns false if it is another tab's. */
  write(run: SavedDescent): boolean {
    if (this.isTakenOver) {
      this.unstored.delete(KEYS.run);
      return false;
    }
    const isOver = run.stage === undefined;
    if (isOver) this.record(run);
    else if (run.outcome === 'choosing') this.countDay(run);
    // A full storage must not keep the hero alive.
    if (isOver) this.remove(KEYS.run);
    this.set(KEYS.run, JSON.stringify(run));
    // There may be room by now for what was refused before.
    for (const [key, { text }] of this.unstored) if (key !== KEYS.run) this.set(key, text);
    return true;
  }

  /** Puts a run in place of the stored one, which counts as given up unless it has the same seed. */
  replace(run: SavedDescent): void {
    const old = this.readIfSound();
    if (old && old.seed !== run.seed) this.record(old);
    this.claim();
    this.write(run);
  }

  /** Its end can then be shown, and shared, again. */
  keepAsLast(run: SavedDescent): void {
    this.set(KEYS.lastRun, JSON.stringify(run));
  }

  discard(): void {
    this.remove(KEYS.run);
  }

  /** Only the first result of a seed is kept, so a run may be recorded twice. */
  record(run: SavedDescent): void {
    this.addRecords({ results: [resultOf(run)] });
    this.countDay(run);
  }

  /** Damaged records read as none, with the cause in `problem`. */
  records(): { records: Records; problem?: string } {
    if (this.get(KEYS.records) === undefined) return { records: noRecords() };
    try {
      return { records: readRecords(this.parse(KEYS.records)) };
    } catch (error) {
      return { records: noRecords(), problem: (error as SaveError).message };
    }
  }

  addRecords(more: Partial<Records>): void {
    this.changeRecords((records) => merged(records, more));
  }

  /** The stored run, unless it is damaged. */
  readIfSound(): SavedDescent | undefined {
    try {
      return this.read('run');
    } catch {
      return undefined;
    }
  }

  private countDay({ day }: SavedDescent): void {
    if (day) this.changeRecords((records) => withDay(records, day));
  }

  private changeRecords(change: (records: Records) => Records): void {
    const { records, problem } = this.records();
    // They may be a newer version's, or be mended by hand.
    if (problem) this.set(KEYS.unreadRecords, this.get(KEYS.records) ?? '');
    this.set(KEYS.records, JSON.stringify(change(records)));
  }

  private parse(key: string): unknown {
    try {
      return JSON.parse(this.get(key) ?? '');
    } catch {
      throw new SaveError('It is truncated or corrupt: its JSON is broken.');
    }
  }

  private get(key: string): string | undefined {
    try {
      return this.unstored.get(key)?.text ?? this.storage().getItem(key) ?? undefined;
    } catch {
      return undefined;
    }
  }

  private set(key: string, text: string): void {
    try {
      this.storage().setItem(key, text);
      this.unstored.delete(key);
    } catch (error) {
      const trouble = (error as Error).name === 'QuotaExceededError' ? 'full' : 'denied';
      this.unstored.set(key, { text, trouble });
    }
  }

  private remove(key: string): void {
    this.unstored.delete(key);
    if (this.get(key) !== undefined) this.storage().removeItem(key);
  }
}
