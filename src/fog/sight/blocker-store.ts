import { checkBoolean, checkCoordinate, checkObject, checkSize, reject } from '../checks.js';
import { cosineOfTurns, sineOfTurns } from './trig.js';
import { nextCapacity, resized } from '../typed-arrays.js';
import type { Area, Blocker } from '../types.js';

// A record is eight doubles, one cache line, without padding. A wall is stored as a box.
export const RECORD = 8;
export const CENTRE_X = 0;
export const CENTRE_Z = 1;
/** A circle's radius. */
export const HALF_X = 2;
/** Negative for a circle. */
export const HALF_Z = 3;
export const COS = 4;
export const SIN = 5;
export const MIN_Y = 6;
export const MAX_Y = 7;

export const ACTIVE = 1;
const IN_USE = 2;
export const STOPS_EXPLORATION = 4;

const MAX_BLOCKERS = 1 << 22;
const FIRST_CAPACITY = 16;

function checkFootprint(blocker: Blocker): void {
  switch (blocker.shape) {
    case 'circle':
      checkCoordinate('x', blocker.x);
      checkCoordinate('z', blocker.z);
      checkSize('radius', blocker.radius);
      break;
    case 'box':
      checkCoordinate('x', blocker.x);
      checkCoordinate('z', blocker.z);
      checkSize('halfX', blocker.halfX);
      checkSize('halfZ', blocker.halfZ);
      if (blocker.angle !== undefined) checkCoordinate('angle', blocker.angle);
      break;
    case 'wall':
      checkCoordinate('x1', blocker.x1);
      checkCoordinate('z1', blocker.z1);
      checkCoordinate('x2', blocker.x2);
      checkCoordinate('z2', blocker.z2);
      checkSize('thickness', blocker.thickness);
      break;
    default:
      reject('shape', '"circle", "box" or "wall"', (blocker as { shape: unknown }).shape);
  }
}

function checkBlocker(blocker: Blocker): void {
  checkObject('blocker', blocker);
  checkFootprint(blocker);
  const { minY, maxY, active = true, seeThroughWithin = 0 } = blocker;
  checkCoordinate('minY', minY);
  checkCoordinate('maxY', maxY);
  if (maxY < minY) reject('maxY', `at least minY (${minY})`, maxY);
  checkBoolean('active', active);
  checkSize('seeThroughWithin', seeThroughWithin);
  const { stopsSight = true, stopsExploration = true } = blocker;
  checkBoolean('stopsSight', stopsSight);
  checkBoolean('stopsExploration', stopsExploration);
}

/** Blockers in typed arrays, by slot. An id is a slot plus how often that slot was reused. */
export class BlockerStore {
  records = new Float64Array(FIRST_CAPACITY * RECORD);
  seeThroughWithin = new Float64Array(FIRST_CAPACITY);
  flags = new Uint8Array(FIRST_CAPACITY);
  /** One past the highest slot ever used. */
  slotCount = 0;
  /** How many blockers can be seen into. While none can, queries skip that array. */
  seeThroughCount = 0;
  padding = 0.5;
  private generations = new Uint32Array(FIRST_CAPACITY);
  private readonly freeSlots: number[] = [];

  /** Returns the slot. Checks everything before it changes anything. */
  add(blocker: Blocker): number {
    checkBlocker(blocker);
    const slot = this.freeSlots.pop() ?? this.appendSlot();
    this.writeFootprint(slot * RECORD, blocker);
    this.records[slot * RECORD + MIN_Y] = blocker.minY;
    this.records[slot * RECORD + MAX_Y] = blocker.maxY;
    // What does not stop sight is seen through at any distance.
    this.seeThroughWithin[slot] =
      blocker.stopsSight === false ? Infinity : (blocker.seeThroughWithin ?? 0);
    if (this.seeThroughWithin[slot] > 0) this.seeThroughCount++;
    this.flags[slot] = blocker.stopsExploration === false ? IN_USE : IN_USE | STOPS_EXPLORATION;
    return slot;
  }

  remove(slot: number): void {
    if (this.seeThroughWithin[slot] > 0) this.seeThroughCount--;
    this.flags[slot] = 0;
    this.generations[slot]++;
    this.freeSlots.push(slot);
  }

  isActive(slot: number): boolean {
    return (this.flags[slot] & ACTIVE) !== 0;
  }

  /** Never 0, so that an id is always truthy. */
  idOf(slot: number): number {
    return this.generations[slot] * MAX_BLOCKERS + slot + 1;
  }

  slotOf(id: number): number {
    const slot = Number.isInteger(id) ? (id - 1) % MAX_BLOCKERS : -1;
    const inUse = slot >= 0 && slot < this.slotCount && (this.flags[slot] & IN_USE) !== 0;
    if (!inUse || this.idOf(slot) !== id) {
      reject('id', 'the id of a blocker that is in this world', id);
    }
    return slot;
  }

  /** The rectangle round the padded footprint. */
  boundsOf(slot: number, out: Area): void {
    const { records, padding } = this;
    const at = slot * RECORD;
    let reachX = records[at + HALF_X] + padding;
    let reachZ = reachX;
    if (records[at + HALF_Z] >= 0) {
      const halfX = reachX;
      const halfZ = records[at + HALF_Z] + padding;
      const cos = Math.abs(records[at + COS]);
      const sin = Math.abs(records[at + SIN]);
      reachX = halfX * cos + halfZ * sin;
      reachZ = halfX * sin + halfZ * cos;
    }
    out.minX = records[at + CENTRE_X] - reachX;
    out.maxX = records[at + CENTRE_X] + reachX;
    out.minZ = records[at + CENTRE_Z] - reachZ;
    out.maxZ = records[at + CENTRE_Z] + reachZ;
  }

  private appendSlot(): number {
    if (this.slotCount === MAX_BLOCKERS) {
      throw new RangeError(`blocker cannot be added: a world holds at most ${MAX_BLOCKERS}`);
    }
    if (this.slotCount === this.flags.length) {
      const capacity = nextCapacity(this.slotCount);
      this.records = resized(this.records, capacity * RECORD);
      this.seeThroughWithin = resized(this.seeThroughWithin, capacity);
      this.flags = resized(this.flags, capacity);
      this.generations = resized(this.generations, capacity);
    }
    return this.slotCount++;
  }

  private writeFootprint(at: number, blocker: Blocker): void {
    const { records } = this;
    if (blocker.shape === 'wall') {
      const alongX = blocker.x2 - blocker.x1;
      const alongZ = blocker.z2 - blocker.z1;
      const length = Math.sqrt(alongX * alongX + alongZ * alongZ);
      records[at + CENTRE_X] = (blocker.x1 + blocker.x2) / 2;
      records[at + CENTRE_Z] = (blocker.z1 + blocker.z2) / 2;
      records[at + HALF_X] = length / 2;
      records[at + HALF_Z] = blocker.thickness / 2;
      records[at + COS] = length > 0 ? alongX / length : 1;
      records[at + SIN] = length > 0 ? alongZ / length : 0;
      return;
    }
    const isBox = blocker.shape === 'box';
    const turns = isBox ? (blocker.angle ?? 0) / (2 * Math.PI) : 0;
    records[at + CENTRE_X] = blocker.x;
    records[at + CENTRE_Z] = blocker.z;
    records[at + HALF_X] = isBox ? blocker.halfX : blocker.radius;
    records[at + HALF_Z] = isBox ? blocker.halfZ : -1;
    records[at + COS] = cosineOfTurns(turns);
    records[at + SIN] = sineOfTurns(turns);
  }
}
