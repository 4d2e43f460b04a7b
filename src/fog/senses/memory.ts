import { resized } from '../typed-arrays.js';
import type { Gaze } from './gaze.js';
import type { Contact, SenseEvent, Target, Watcher } from './types.js';

/** Keeps sums such as 30 × (1/30) from falling just short of 1. */
export const ROUNDING = 1e-9;
const CALM_SECONDS = 2;
const MEMORY_SECONDS = 5;

/** It is exact at both ends, and either end may be Infinity. */
export function mix(first: number, second: number, share: number): number {
  if (share <= 0) return first;
  return share >= 1 || first === second ? second : first * (1 - share) + second * share;
}

/** -1 if there is none. */
export function indexOfContact(contacts: readonly Contact[], target: Target): number {
  let index = contacts.length - 1;
  while (index >= 0 && contacts[index].id !== target.id) index--;
  return index;
}

/** Brings one watcher's contacts up to date: `see` for each target in sight, and then `fade`. */
export class Memory {
  /** The length of the tick. */
  seconds = 0.5;
  /** 1 for each contact that `see` has met since the last `fade`. */
  private isFresh = new Uint8Array(16);

  see<Own extends Watcher>(
    watcher: Own,
    target: Target,
    gaze: Gaze,
    events: SenseEvent<Own>[],
  ): void {
    const { contacts } = watcher;
    let index = indexOfContact(contacts, target);
    if (index < 0) {
      const { id, x, y, z } = target;
      const contact = { id, x, y, z, awareness: 0, isSeen: false, unseenSeconds: 0 };
      index = contacts.push(contact) - 1;
      events.push({ type: 'glimpsed', watcher, contact });
    }
    this.reserve(contacts.length);
    // Targets that share an id are points of one body, and the first in sight speaks for it.
    if (this.isFresh[index] === 1) return;
    this.isFresh[index] = 1;

    const contact = contacts[index];
    const wasTracked = contact.isSeen && contact.awareness === 1;
    const nearSeconds = watcher.noticeSeconds ?? 0;
    const needed = mix(nearSeconds, watcher.farNoticeSeconds ?? nearSeconds, gaze.farness);
    const awareness = needed > 0 ? contact.awareness + this.seconds / needed : 1;
    contact.awareness = awareness < 1 - ROUNDING ? awareness : 1;
    contact.x = target.x;
    contact.y = target.y;
    contact.z = target.z;
    contact.isSeen = true;
    contact.unseenSeconds = 0;
    if (contact.awareness === 1 && !wasTracked) events.push({ type: 'noticed', watcher, contact });
  }

  /** Ages the contacts that were not seen, and drops those that are over. */
  fade<Own extends Watcher>(watcher: Own, events: SenseEvent<Own>[]): void {
    const { contacts } = watcher;
    this.reserve(contacts.length);
    let kept = 0;
    for (let index = 0; index < contacts.length; index++) {
      const contact = contacts[index];
      const isKept = this.isFresh[index] === 1 || this.age(watcher, contact, events);
      this.isFresh[index] = 0;
      if (isKept) contacts[kept++] = contact;
      else events.push({ type: 'forgot', watcher, contact });
    }
    if (kept < contacts.length) contacts.length = kept;
  }

  /** Returns whether the contact is still remembered. */
  private age<Own extends Watcher>(
    watcher: Own,
    contact: Contact,
    events: SenseEvent<Own>[],
  ): boolean {
    const wasSeen = contact.isSeen;
    contact.isSeen = false;
    contact.unseenSeconds += this.seconds;
    if (contact.awareness === 1) {
      if (wasSeen) events.push({ type: 'lost', watcher, contact });
      return contact.unseenSeconds < (watcher.memorySeconds ?? MEMORY_SECONDS) - ROUNDING;
    }
    const calmSeconds = watcher.calmSeconds ?? CALM_SECONDS;
    const awareness = calmSeconds > 0 ? contact.awareness - this.seconds / calmSeconds : 0;
    contact.awareness = awareness > ROUNDING ? awareness : 0;
    return awareness > ROUNDING;
  }

  private reserve(count: number): void {
    if (this.isFresh.length < count) this.isFresh = resized(this.isFresh, 2 * count);
  }
}
