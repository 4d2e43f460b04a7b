import { checkBoolean, checkObject, checkPoint, checkSize, reject } from '../checks.js';
import { SightWorld } from '../sight/sight-world.js';
import { cosineOfTurns, sineOfTurns } from '../sight/trig.js';
import type { Vec3 } from '../types.js';
import { checkList, checkNoise, checkTarget, checkWatcher } from './sense-checks.js';
import type { Contact, Noise, SenseEvent, SensesOptions, Target, Watcher } from './types.js';

const TURN = 2 * Math.PI;
/** Keeps sums such as 30 × (1/30) from falling just short of 1. */
const ROUNDING = 1e-9;

function contactWith({ contacts }: Watcher, id: number): Contact | undefined {
  for (const contact of contacts) if (contact.id === id) return contact;
  return undefined;
}

const areAllies = (watcher: Watcher, other: Target | Noise) =>
  watcher.team !== undefined && watcher.team === other.team;

/**
 * Sight and hearing for guards: cones, time to notice, light, noises and last-known places. It keeps
 * no state of its own. All that a watcher knows is in its `contacts`, so saving those saves it all.
 * The same calls give the same results in every JavaScript engine. A call that throws changes nothing.
 */
export class Senses {
  private readonly world: SightWorld;
  private readonly levelLines: boolean;
  private readonly muffling: number;
  // These are fields, because V8 allocates when it passes a non-integer number to a function.
  private readonly cone = { facingX: 0.5, facingZ: 0.5, leastCosine: 0.5, isWhole: true };
  private readonly end = { x: 0.5, y: 0.5, z: 0.5 };
  private readonly line = {
    distance: 0.5,
    withinRange: true,
    lineOfSightClear: true,
    visible: true,
  };

  constructor(options: SensesOptions) {
    checkObject('options', options);
    const { world, levelLines = false, muffling = 0.5 } = options;
    if (!(world instanceof SightWorld)) reject('world', 'a SightWorld', world);
    checkBoolean('levelLines', levelLines);
    checkSize('muffling', muffling);
    if (muffling > 1) reject('muffling', 'from 0 to 1', muffling);
    this.world = world;
    this.levelLines = levelLines;
    this.muffling = muffling;
  }

  /** Whether the target is in the watcher's range and cone, on a clear line. It changes nothing. */
  sees(watcher: Watcher, target: Target): boolean {
    checkWatcher(watcher);
    checkTarget(target);
    this.aim(watcher);
    return this.isInSight(watcher, target);
  }

  /** Whether a noise carries to an ear. It changes nothing. */
  hears(ear: Vec3 & Pick<Watcher, 'hearing'>, noise: Noise): boolean {
    checkPoint('ear', ear);
    checkNoise(noise);
    return this.isInEarshot(ear, noise);
  }

  /** Call once a tick. Updates each watcher's `contacts`, and returns what happened. */
  update<Own extends Watcher>(
    watchers: readonly Own[],
    targets: readonly Target[],
    deltaSeconds: number,
    noises: readonly Noise[] = [],
  ): SenseEvent<Own>[] {
    checkList('watchers', watchers);
    checkList('targets', targets);
    checkList('noises', noises);
    checkSize('deltaSeconds', deltaSeconds);
    watchers.forEach(checkWatcher);
    targets.forEach(checkTarget);
    noises.forEach(checkNoise);

    const events: SenseEvent<Own>[] = [];
    for (const watcher of watchers) {
      this.look(watcher, targets, deltaSeconds, events);
      for (const noise of noises) {
        if (!areAllies(watcher, noise) && this.isInEarshot(watcher, noise))
          events.push({ type: 'heard', watcher, noise });
      }
    }
    return events;
  }

  private look<Own extends Watcher>(
    watcher: Own,
    targets: readonly Target[],
    seconds: number,
    events: SenseEvent<Own>[],
  ): void {
    const { x, z, contacts, range, darkRange = range, loseRange = range } = watcher;
    const { noticeSeconds = 0, farNoticeSeconds = noticeSeconds } = watcher;
    const farthest = Math.max(range, darkRange) + (loseRange > range ? loseRange - range : 0);
    const seen: Contact[] = [];
    this.aim(watcher);
    for (const target of targets) {
      if (Math.abs(target.x - x) > farthest || Math.abs(target.z - z) > farthest) continue;
      if (target === (watcher as object) || areAllies(watcher, target)) continue;
      if (!this.isInSight(watcher, target)) continue;

      let contact = contactWith(watcher, target.id);
      if (!contact) {
        contact = {
          id: target.id,
          x: 0,
          y: 0,
          z: 0,
          awareness: 0,
          isSeen: false,
          unseenSeconds: 0,
        };
        contacts.push(contact);
        events.push({ type: 'glimpsed', watcher, contact });
      }
      const wasTracked = contact.isSeen && contact.awareness === 1;
      const farness = range > 0 ? Math.min(1, this.line.distance / range) : 0;
      const needed = mix(noticeSeconds, farNoticeSeconds, farness);
      const awareness = needed > 0 ? contact.awareness + seconds / needed : 1;
      contact.awareness = awareness < 1 - ROUNDING ? awareness : 1;
      contact.x = target.x;
      contact.y = target.y;
      contact.z = target.z;
      contact.isSeen = true;
      contact.unseenSeconds = 0;
      seen.push(contact);
      if (contact.awareness === 1 && !wasTracked)
        events.push({ type: 'noticed', watcher, contact });
    }
    if (seen.length < contacts.length) fade(watcher, seen, seconds, events);
  }

  private aim({ facing = 0, fieldOfView = TURN }: Watcher): void {
    const { cone } = this;
    cone.isWhole = fieldOfView >= TURN;
    if (cone.isWhole) return;
    cone.leastCosine = cosineOfTurns(fieldOfView / 2 / TURN) - ROUNDING;
    if (typeof facing === 'number') {
      cone.facingX = cosineOfTurns(facing / TURN);
      cone.facingZ = sineOfTurns(facing / TURN);
    } else {
      const length = Math.sqrt(facing.x * facing.x + facing.z * facing.z);
      cone.facingX = length > 0 ? facing.x / length : 1;
      cone.facingZ = length > 0 ? facing.z / length : 0;
    }
  }

  /** Call `aim` first. If it is true, `line` holds the distance. */
  private isInSight(watcher: Watcher, target: Target): boolean {
    const { cone } = this;
    const { range, darkRange = range, loseRange = range } = watcher;
    const offsetX = target.x - watcher.x;
    const offsetY = this.levelLines ? 0 : target.y - watcher.y;
    const offsetZ = target.z - watcher.z;
    const groundSquared = offsetX * offsetX + offsetZ * offsetZ;
    const ahead = offsetX * cone.facingX + offsetZ * cone.facingZ;
    if (!cone.isWhole && ahead < cone.leastCosine * Math.sqrt(groundSquared)) return false;

    let reach = mix(darkRange, range, target.light ?? 1);
    if (loseRange > range && contactWith(watcher, target.id)?.awareness === 1)
      reach += loseRange - range;
    return Math.sqrt(groundSquared + offsetY * offsetY) <= reach && this.isClear(watcher, target);
  }

  private isInEarshot(ear: Vec3 & Pick<Watcher, 'hearing'>, noise: Noise): boolean {
    const reach = noise.reach * (ear.hearing ?? 1);
    const offsetX = noise.x - ear.x;
    const offsetY = this.levelLines ? 0 : noise.y - ear.y;
    const offsetZ = noise.z - ear.z;
    const distance = Math.sqrt(offsetX * offsetX + offsetY * offsetY + offsetZ * offsetZ);
    if (!(reach > 0) || distance > reach) return false;
    return distance <= reach * this.muffling || this.isClear(ear, noise);
  }

  private isClear(from: Vec3, to: Vec3): boolean {
    const { end } = this;
    end.x = to.x;
    end.y = this.levelLines ? from.y : to.y;
    end.z = to.z;
    return this.world.perceive(from, end, 0, this.line).lineOfSightClear;
  }
}

/** It is exact at both ends, and either end may be Infinity. */
function mix(first: number, second: number, share: number): number {
  if (share <= 0) return first;
  return share >= 1 || first === second ? second : first * (1 - share) + second * share;
}

/** Ages the contacts that were not seen, and drops those that are over. */
function fade<Own extends Watcher>(
  watcher: Own,
  seen: Contact[],
  seconds: number,
  events: SenseEvent<Own>[],
): void {
  const { contacts, calmSeconds = 2, memorySeconds = 5 } = watcher;
  let kept = 0;
  for (const contact of contacts) {
    let isOver = false;
    if (!seen.includes(contact)) {
      contact.unseenSeconds += seconds;
      if (contact.awareness === 1) {
        if (contact.isSeen) events.push({ type: 'lost', watcher, contact });
        isOver = contact.unseenSeconds >= memorySeconds - ROUNDING;
        if (isOver) events.push({ type: 'forgot', watcher, contact });
      } else {
        contact.awareness -= calmSeconds > 0 ? seconds / calmSeconds : 1;
        isOver = contact.awareness <= ROUNDING;
      }
      contact.isSeen = false;
    }
    if (!isOver) contacts[kept++] = contact;
  }
  contacts.length = kept;
}
