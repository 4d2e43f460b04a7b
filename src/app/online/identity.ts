// Who this tab is to a host.
import { customAlphabet, nanoid } from 'nanoid';
import { SECRET, type JoinOptions } from '../../net/wire/messages.js';
import { sanitizeName } from '../../net/wire/names.js';
import { readStored, store } from './storage.js';

const NAME = 'duskward.name';
/** For the tab alone, so that a reload has the same seat and a second tab can have another. */
const TAB = 'duskward.seat';
/** For all tabs, so that a new one gets the seat of one that was closed. */
const BROWSER = 'duskward.browser';

/** With no letter or digit that is easily taken for another. */
export const newRoomCode = customAlphabet('ABCDEFGHJKMNPQRSTUVWXYZ23456789', 6);

function secretIn(storage: 'localStorage' | 'sessionStorage', key: string): string {
  const stored = readStored(storage, key);
  const secret = SECRET.test(stored) ? stored : nanoid();
  store(storage, key, secret);
  return secret;
}

export function loadIdentity(): Pick<JoinOptions, 'key' | 'browser' | 'name'> {
  return {
    key: secretIn('sessionStorage', TAB),
    browser: secretIn('localStorage', BROWSER),
    name: sanitizeName(readStored('localStorage', NAME)),
  };
}

/** For a second player. A duplicated tab starts with a copy of the first one's key. */
export function newTabKey(): string {
  const key = nanoid();
  store('sessionStorage', TAB, key);
  return key;
}

export const storeName = (name: string) => store('localStorage', NAME, name);
