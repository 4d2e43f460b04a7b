import { checkCoordinate, checkPoint, checkSize, reject } from '../checks.js';
import type { Noise, Target, Watcher } from './types.js';

/** Infinity is allowed: a range may have no limit, and a memory may never fade. */
function checkAmount(name: string, value: number | undefined): void {
  if (value !== undefined && !(typeof value === 'number' && value >= 0))
    reject(name, 'a number that is 0 or more', value);
}

export function checkList(name: string, list: readonly unknown[]): void {
  if (!Array.isArray(list)) reject(name, 'an array', list);
}

export function checkWatcher(watcher: Watcher): void {
  checkPoint('watcher', watcher);
  checkList('watcher.contacts', watcher.contacts);
  checkAmount('watcher.range', watcher.range ?? NaN);
  checkAmount('watcher.darkRange', watcher.darkRange);
  checkAmount('watcher.loseRange', watcher.loseRange);
  checkAmount('watcher.fieldOfView', watcher.fieldOfView);
  checkAmount('watcher.noticeSeconds', watcher.noticeSeconds);
  checkAmount('watcher.farNoticeSeconds', watcher.farNoticeSeconds);
  checkAmount('watcher.calmSeconds', watcher.calmSeconds);
  checkAmount('watcher.memorySeconds', watcher.memorySeconds);
  checkAmount('watcher.hearing', watcher.hearing);
  const { facing = 0 } = watcher;
  if (typeof facing !== 'object' || facing === null) checkCoordinate('watcher.facing', facing);
  else if (!Number.isFinite(facing.x + facing.z))
    reject('watcher.facing', 'an angle, or an { x, z } direction', facing);
}

export function checkTarget(target: Target): void {
  checkPoint('target', target);
  if (!Number.isFinite(target.id)) reject('target.id', 'a finite number', target.id);
  checkAmount('target.light', target.light);
}

export function checkNoise(noise: Noise): void {
  checkPoint('noise', noise);
  checkSize('noise.reach', noise.reach);
}
