import { reject } from '../checks.js';
import { nextCapacity, resized } from '../typed-arrays.js';
import type { Area } from '../types.js';
import { Box } from '../shapes/box.js';
import type { CheckedBlocker } from './checked-blocker.js';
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
  type Shape,
} from '../shapes/shape.js';

export const ACTIVE = 1;
const IN_USE = 2;
export const STOPS_EXPLORATION = 4;

const MAX_BLOCKERS = 1 << 22;
const FIRST_CAPACITY = 16;
/** Fills a free slot, so that the data of a removed shape can be collected. */
const NO_SHAPE = new Box('box');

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
  terrainCount = 0;
  padding = 0.5;
  /** Each `seeThroughWithin` as it was given, which counts again when `stopsSight` comes back on. */
  private readonly ownSeeThrough = new Map<number, number>();
  private generations = new Uint32Array(FIRST_CAPACITY);
  private readonly freeSlots: number[] = [];

  /** Returns the slot. The blocker is not active yet. */
  add(blocker: CheckedBlocker): number {
    const slot = this.freeSlots.pop() ?? this.appendSlot();
    this.write(slot, blocker);
    return slot;
  }

  remove(slot: number): void {
    this.setSeeThrough(slot, 0);
    this.ownSeeThrough.delete(slot);
    this.setShape(slot, NO_SHAPE);
    this.flags[slot] = 0;
    this.generations[slot]++;
    this.freeSlots.push(slot);
  }

  read(slot: number): CheckedBlocker {
    const { records } = this;
    const at = slot * RECORD;
    return {
      bounded: {
        shape: this.shapes[slot],
        x: records[at + CENTRE_X],
        z: records[at + CENTRE_Z],
        halfX: records[at + HALF_X],
        halfZ: records[at + HALF_Z],
        cos: records[at + COS],
        sin: records[at + SIN],
        minY: records[at + MIN_Y],
        maxY: records[at + MAX_Y],
      },
      active: this.isActive(slot),
      seeThroughWithin: this.ownSeeThrough.get(slot) ?? 0,
      stopsSight: this.seeThroughWithin[slot] !== Infinity,
      stopsExploration: (this.flags[slot] & STOPS_EXPLORATION) !== 0,
    };
  }

  /** It leaves the blocker inactive. */
  write(slot: number, blocker: CheckedBlocker): void {
    const { bounded, seeThroughWithin } = blocker;
    const { records } = this;
    const at = slot * RECORD;
    this.setShape(slot, bounded.shape);
    records[at + CENTRE_X] = bounded.x;
    records[at + CENTRE_Z] = bounded.z;
    records[at + HALF_X] = bounded.halfX;
    records[at + HALF_Z] = bounded.halfZ;
    records[at + COS] = bounded.cos;
    records[at + SIN] = bounded.sin;
    records[at + MIN_Y] = bounded.minY;
    records[at + MAX_Y] = bounded.maxY;
    // A blocker that does not stop sight can be seen through at any distance.
    this.setSeeThrough(slot, blocker.stopsSight ? seeThroughWithin : Infinity);
    if (seeThroughWithin > 0) this.ownSeeThrough.set(slot, seeThroughWithin);
    else this.ownSeeThrough.delete(slot);
    this.flags[slot] = blocker.stopsExploration ? IN_USE | STOPS_EXPLORATION : IN_USE;
  }

  isActive(slot: number): boolean {
    return (this.flags[slot] & ACTIVE) !== 0;
  }

  /** Never 0, so that an id is always truthy. */
  idOf(slot: number): number {
    return this.generations[slot] * MAX_BLOCKERS + slot + 1;
  }

  slotOf(id: number, name = 'id'): number {
    const slot = Number.isInteger(id) ? (id - 1) % MAX_BLOCKERS : -1;
    const inUse = slot >= 0 && slot < this.slotCount && (this.flags[slot] & IN_USE) !== 0;
    if (!inUse || this.idOf(slot) !== id) {
      reject(name, 'the id of a blocker that is in this world', id);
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

  private setShape(slot: number, shape: Shape): void {
    if (this.shapes[slot]?.name === 'terrain') this.terrainCount--;
    if (shape.name === 'terrain') this.terrainCount++;
    this.shapes[slot] = shape;
  }

  private setSeeThrough(slot: number, distance: number): void {
    this.seeThroughCount += Number(distance > 0) - Number(this.seeThroughWithin[slot] > 0);
    this.seeThroughWithin[slot] = distance;
  }
}
