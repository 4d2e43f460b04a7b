// Keeps a match's explored map in the browser, for a reload or a new tab. The host never sends it,
// so it holds only what this browser was shown for that team.
import type { ExploredMap } from 'duskward/fog';
import * as v from 'valibot';
import { decodeBytes, encodeBytes } from '../../saves/save-format.js';
import { readStoredJson, store } from './storage.js';

const KEY = 'duskward.matches';
/** Each is 15 kB. There are several, since each tab may be a player. */
const MOST_KEPT = 4;

const keptSchema = v.array(
  v.object({ match: v.string(), team: v.number(), explored: v.pipe(v.string(), v.base64()) }),
);

const readKept = () => readStoredJson('localStorage', KEY, keptSchema) ?? [];

export class ExploredStore {
  private savedVersion = -1;

  /** Loads what was kept into `map`. */
  constructor(
    private readonly match: string,
    private readonly team: number,
    private readonly map: ExploredMap,
  ) {
    const kept = readKept().find((each) => this.isOwn(each));
    const bytes = decodeBytes(kept?.explored ?? '');
    if (bytes.length === map.data.length) map.load(bytes);
  }

  save(): void {
    const { match, team, map } = this;
    if (map.version === this.savedVersion) return;
    this.savedVersion = map.version;
    const others = readKept().filter((each) => !this.isOwn(each));
    const kept = [{ match, team, explored: encodeBytes(map.data) }, ...others];
    store('localStorage', KEY, JSON.stringify(kept.slice(0, MOST_KEPT)));
  }

  private isOwn({ match, team }: { match: string; team: number }): boolean {
    return match === this.match && team === this.team;
  }
}
