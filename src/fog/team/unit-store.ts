import type { Disc } from './cell-window.js';
import { reject } from '../checks.js';
import { NO_CELL } from './team-layout.js';
import { nextCapacity, resized } from '../typed-arrays.js';

const MAX_UNITS = 1 << 20;
const FIRST_CAPACITY = 16;
export const NO_SLOT = -1;

/** Units by slot. An id is a slot plus how often that slot was reused, and is never 0. */
export class UnitStore {
  /** The cell in which each unit stands, and that from which it looks. */
  homes = new Int32Array(FIRST_CAPACITY);
  cells = new Int32Array(FIRST_CAPACITY);
  teams = new Uint8Array(FIRST_CAPACITY);
  /** 1 for a flyer. */
  flies = new Uint8Array(FIRST_CAPACITY);
  /** The slots of the flyers. */
  readonly flyers: number[] = [];
  /** Pairs of (x, z). */
  places = new Float64Array(2 * FIRST_CAPACITY);
  /** The cache's epoch when the unit last looked. */
  epochs = new Int32Array(FIRST_CAPACITY);
  /** The cells that each unit has added to the counts, so that exactly those can be subtracted. */
  shares: Int32Array;
  readonly discs: Disc[] = [];
  /** Negative while the slot is free. */
  private ids = new Float64Array(FIRST_CAPACITY);
  private readonly freeSlots: number[] = [];

  constructor(private readonly words: number) {
    this.shares = new Int32Array(FIRST_CAPACITY * words);
  }

  /** Returns the slot, which is off the map. */
  add(team: number, disc: Disc, isFlying: boolean): number {
    const slot = this.freeSlots.pop() ?? this.appendSlot();
    this.ids[slot] = this.ids[slot] === 0 ? slot + 1 : MAX_UNITS - this.ids[slot];
    this.homes[slot] = this.cells[slot] = NO_CELL;
    this.teams[slot] = team;
    this.flies[slot] = Number(isFlying);
    if (isFlying) this.flyers.push(slot);
    this.discs[slot] = disc;
    return slot;
  }

  remove(slot: number): void {
    this.ids[slot] = -this.ids[slot];
    if (this.flies[slot] === 1) this.flyers.splice(this.flyers.indexOf(slot), 1);
    this.freeSlots.push(slot);
  }

  idOf(slot: number): number {
    return this.ids[slot];
  }

  find(unit: number): number {
    if (typeof unit !== 'number' || unit < 1) return NO_SLOT;
    const slot = (unit - 1) & (MAX_UNITS - 1);
    return slot < this.discs.length && this.ids[slot] === unit ? slot : NO_SLOT;
  }

  slotOf(name: string, unit: number): number {
    const slot = this.find(unit);
    if (slot === NO_SLOT) reject(name, 'a unit that was added and not removed', unit);
    return slot;
  }

  private appendSlot(): number {
    const slot = this.discs.length;
    if (slot === MAX_UNITS) throw new RangeError(`unit cannot be added: the most is ${MAX_UNITS}`);
    if (slot === this.ids.length) {
      const capacity = nextCapacity(slot);
      this.ids = resized(this.ids, capacity);
      this.homes = resized(this.homes, capacity);
      this.cells = resized(this.cells, capacity);
      this.teams = resized(this.teams, capacity);
      this.flies = resized(this.flies, capacity);
      this.places = resized(this.places, 2 * capacity);
      this.epochs = resized(this.epochs, capacity);
      this.shares = resized(this.shares, capacity * this.words);
    }
    return slot;
  }
}
