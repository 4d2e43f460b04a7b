// Who this tab is to a host. Storage may be denied, and then it lasts until the page is closed.
import { customAlphabet, nanoid } from 'nanoid';
import { sanitizeName } from '../../net/wire/messages.js';

const NAME = 'duskward.name';
/** For the tab alone, so that a reload has the same seat and a second tab has another. */
const KEY = 'duskward.seat';

/** With no letter or digit that is easily taken for another. */
export const newRoomCode = customAlphabet('ABCDEFGHJKMNPQRSTUVWXYZ23456789', 6);

export function loadIdentity(): { key: string; name: string } {
  const key = nanoid();
  try {
    if (!sessionStorage.getItem(KEY)) sessionStorage.setItem(KEY, key);
    return {
      key: sessionStorage.getItem(KEY) ?? key,
      name: sanitizeName(localStorage.getItem(NAME) ?? ''),
    };
  } catch {
    return { key, name: '' };
  }
}

export function storeName(name: string): void {
  try {
    localStorage.setItem(NAME, name);
  } catch {
    // The host still has it for this room.
  }
}
