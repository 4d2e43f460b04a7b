import { checkBoolean, checkCoordinate, checkObject, checkSize, reject } from '../checks.js';
import { nextCapacity, resized } from '../typed-arrays.js';
import type { Area, Blocker } from '../types.js';
import { readShape } from '../shapes/table.js';
import {
  RECORD,
  CENTRE_X,
  CENTRE_Z,
  HALF_X,
  HALF_Z,
  COS,
  SIN,
  MIN_Y,
  MAX_Y,
  type BoundedShape,
  type Shape,
} from '../shapes/shape.js';

export const ACTIVE = 1;
const IN_USE = 2;
export const STOPS_EXPLORATION = 4;

const MAX_BLOCKERS = 1 << 22;
const FIRST_CAPACITY = 16;

/** Checks what all shapes have in common. */
function checkTraits(blocker: Blocker, { minY, maxY }: BoundedShape): void {
  const { active = true, seeThroughWithin = 0 } = blocker;
  checkCoordinate('minY', minY);
  checkCoordinate('maxY', maxY);
  if (maxY < minY) reject('maxY', `at least minY (${minY})`, maxY);
  checkBoolean('active', active);
  checkSize('seeThroughWithin', seeThroughWithin);
  const { stopsSight = true, stopsExploration = true } = blocker;
  checkBoolean('stopsSight', stopsSight);
  checkBoolean('stopsExploration', stopsExploration);
}

/** Blockers in typed arrays, by slot. An id encodes a slot and how often it was reused. */
export class BlockerStore {
  records = new Float64Array(FIRST_CAPACITY * RECORD);
  readonly shapes: Shape[] = [];
  seeThroughWithin = new Float64Array(FIRST_CAPACITY);
  flags = new Uint8Array(FIRST_CAPACITY);
  /** One past the highest slot ever used. */
  slotCount = 0;
  /** How many blockers have a `seeThroughWithin`. While none has, queries skip that array. */
  seeThroughCount = 0;
  padding = 0.5;
  private generations = new Uint32Array(FIRST_CAPACITY);
  private readonly freeSlots: number[] = [];

  /** Returns the slot. Checks everything before it changes anything. */
  add(blocker: Blocker): number {
    checkObject('blocker', blocker);
    const bounded = readShape(blocker.shape, blocker);
    checkTraits(blocker, bounded);
    const slot = this.freeSlots.pop() ?? this.appendSlot();
    this.write(slot, bounded);
    // A blocker that does not stop sight can be seen through at any distance.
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
    const halfX = records[at + HALF_X] + padding;
    const halfZ = records[at + HALF_Z] + padding;
    const cos = Math.abs(records[at + COS]);
    const sin = Math.abs(records[at + SIN]);
    const reachX = halfX * cos + halfZ * sin;
    const reachZ = halfX * sin + halfZ * cos;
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

  private write(slot: number, bounded: BoundedShape): void {
    const { records } = this;
    const at = slot * RECORD;
    this.shapes[slot] = bounded.shape;
    records[at + CENTRE_X] = bounded.x;
    records[at + CENTRE_Z] = bounded.z;
    records[at + HALF_X] = bounded.halfX;
    records[at + HALF_Z] = bounded.halfZ;
    records[at + COS] = bounded.cos;
    records[at + SIN] = bounded.sin;
    records[at + MIN_Y] = bounded.minY;
    records[at + MAX_Y] = bounded.maxY;
  }
}
