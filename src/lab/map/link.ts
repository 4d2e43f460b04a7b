// A piece of work in an address: `?lab&tuning=PRESET#level=CHECKSUM.DATA`, and then `&play` or not.
// The level is in the fragment, which is not sent to the server, and so meets none of its limits.
import fnv1a from '@sindresorhus/fnv1a';
import { readMap } from 'duskward/maps';
import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate';
import type { Tuning } from '../../content/tuning.js';
import { FileError } from '../../data/json-text.js';
import type { LevelPlan } from '../../world/level-plan.js';
import type { Draft } from '../level/draft.js';
import { writeLevel } from '../level/level-file.js';
import { draftOf } from './open-map.js';
import { writePreset } from '../panels/preset-file.js';

/** Characters of a packed level. Every browser takes far more, but a person must still paste it. */
const LONGEST_LEVEL = 32_000;
/** A level with more would be packed only to be refused. */
const MOST_BLOCKERS = 20_000;

const checksumOf = (data: string) => fnv1a(data, { size: 32 }).toString(36);

/** Every value is in it, so that it means the same if a default changes. */
export function tuningLink(page: string, tuning: Tuning): string {
  const query = new URLSearchParams({ tuning: JSON.stringify(JSON.parse(writePreset(tuning))) });
  return new URL(`?lab&${query}`, page).href;
}

/** Undefined if it is too large for a link. */
export function packLevel(level: LevelPlan): string | undefined {
  if (level.blockers.length > MOST_BLOCKERS) return undefined;
  const bytes = deflateSync(strToU8(writeLevel(level)), { level: 9 });
  const base64 = btoa(strFromU8(bytes, true));
  const data = base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
  const packed = `${checksumOf(data)}.${data}`;
  return packed.length <= LONGEST_LEVEL ? packed : undefined;
}

function bytesIn(packed: string): Uint8Array | undefined {
  // A sentence's full stop or bracket is often taken along with a link.
  const [, checksum, data = ''] = /^(\w+)\.([\w-]+)/.exec(packed) ?? [];
  if (data.length > LONGEST_LEVEL || checksum !== checksumOf(data)) return undefined;
  try {
    return inflateSync(strToU8(atob(data.replaceAll('-', '+').replaceAll('_', '/')), true));
  } catch {
    return undefined;
  }
}

/** Throws an error whose message is for the user. */
export async function unpackLevel(packed: string): Promise<Draft> {
  const bytes = bytesIn(packed);
  if (!bytes)
    throw new FileError('It was cut short or changed on its way. Ask for it again, or for a file.');
  return draftOf(await readMap(bytes));
}

/** What the page's address carries. That is taken out of it, so that a reload keeps later changes. */
export function takeLink(): { tuning: string | null; level: string | null; startsPlay: boolean } {
  const address = new URL(location.href);
  const fragment = new URLSearchParams(address.hash.slice(1));
  const [tuning, level] = [address.searchParams.get('tuning'), fragment.get('level')];
  address.searchParams.delete('tuning');
  if (level !== null) address.hash = '';
  if (tuning !== null || level !== null) history.replaceState(null, '', address);
  return { tuning, level, startsPlay: fragment.has('play') };
}
