import { checkCoordinate, checkObject, checkPoint, checkSize, reject } from '../checks.js';
import type { Contact, Noise, Target, Watcher } from './types.js';

// The checks that pass call nothing with a number, because V8 would allocate to pass it.

const AMOUNT = 'a number that is 0 or more';
const RANGES = ['range', 'darkRange', 'loseRange'] as const;
/** Infinity is allowed: a memory, for one, may never fade. */
const AMOUNTS = [
  'fieldOfView',
  'noticeSeconds',
  'farNoticeSeconds',
  'calmSeconds',
  'memorySeconds',
  'hearing',
] as const;

const isRange = (value: unknown) => typeof value === 'number' && !Number.isNaN(value);
const isAmount = (value: unknown) =>
  value === undefined || (typeof value === 'number' && value >= 0);

export function checkList(name: string, list: readonly unknown[]): void {
  if (!Array.isArray(list)) reject(name, 'an array', list);
}

function hasGoodNumbers(watcher: Watcher): boolean {
  return (
    isRange(watcher.range) &&
    (watcher.darkRange === undefined || isRange(watcher.darkRange)) &&
    (watcher.loseRange === undefined || isRange(watcher.loseRange)) &&
    isAmount(watcher.fieldOfView) &&
    isAmount(watcher.noticeSeconds) &&
    isAmount(watcher.farNoticeSeconds) &&
    isAmount(watcher.calmSeconds) &&
    isAmount(watcher.memorySeconds) &&
    isAmount(watcher.hearing)
  );
}

function rejectBadNumber(watcher: Watcher): void {
  for (const field of RANGES) {
    const isLeftOut = field !== 'range' && watcher[field] === undefined;
    if (!isLeftOut && !isRange(watcher[field]))
      reject(`watcher.${field}`, 'a number', watcher[field]);
  }
  for (const field of AMOUNTS) {
    if (!isAmount(watcher[field])) reject(`watcher.${field}`, AMOUNT, watcher[field]);
  }
}

function checkFacing(watcher: Watcher): void {
  const { facing } = watcher;
  if (facing === undefined) return;
  const isGood =
    typeof facing === 'object' && facing !== null
      ? Number.isFinite(facing.x) && Number.isFinite(facing.z)
      : Number.isFinite(facing);
  if (!isGood) reject('watcher.facing', 'an angle, or an { x, z } direction', watcher.facing);
}

/** Contacts may come from a saved game. */
function checkContact(contact: Contact): void {
  checkObject('contact', contact);
  if (!(Number.isFinite(contact.awareness) && contact.awareness >= 0 && contact.awareness <= 1)) {
    reject('contact.awareness', 'from 0 to 1', contact.awareness);
  }
  if (!Number.isFinite(contact.unseenSeconds)) {
    checkCoordinate('contact.unseenSeconds', contact.unseenSeconds);
  }
}

export function checkWatcher(watcher: Watcher): void {
  checkPoint('watcher', watcher);
  if (!hasGoodNumbers(watcher)) rejectBadNumber(watcher);
  checkFacing(watcher);
  const { contacts } = watcher;
  checkList('watcher.contacts', contacts);
  for (let index = 0; index < contacts.length; index++) checkContact(contacts[index]);
}

export function checkEar(ear: Pick<Watcher, 'x' | 'y' | 'z' | 'hearing'>): void {
  checkPoint('ear', ear);
  if (!isAmount(ear.hearing)) reject('ear.hearing', AMOUNT, ear.hearing);
}

export function checkTarget(target: Target): void {
  checkPoint('target', target);
  if (!Number.isFinite(target.id)) reject('target.id', 'a finite number', target.id);
  if (!isAmount(target.light)) reject('target.light', AMOUNT, target.light);
}

export function checkNoise(noise: Noise): void {
  checkPoint('noise', noise);
  if (!(Number.isFinite(noise.reach) && noise.reach >= 0)) checkSize('noise.reach', noise.reach);
}
