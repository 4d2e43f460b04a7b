import type { BlockerStore } from '../sight/blocker-store.js';
import { fanOf } from '../sight/ray-fan.js';
import { SightLine } from '../sight/sight-line.js';
import type { SightWorld } from '../sight/sight-world.js';
import { cosineOfTurns } from '../sight/trig.js';
import type { Vec3 } from '../types.js';
import { indexOfContact, mix, ROUNDING } from './memory.js';
import type { Target, Watcher } from './types.js';

const TURN = 2 * Math.PI;
/** Directions in the table that stands in for Math.sin, which differs between engines. */
const STEPS = 256;
const OCCLUDERS = 4096;
/** World units. Widens the search for targets, so that its rounding loses none. */
const MARGIN = 1e-4;

/** The sight of one watcher at a time. `Crossing` explains why the numbers are fields. */
export class Gaze {
  readonly eye = { x: 0.5, y: 0.5, z: 0.5 };
  /** No target beyond this can be seen. */
  farthest = 0.5;
  /** After `reaches` was true: the target's distance as a share of the range, at most 1. */
  farness = 0.5;
  private range = 0.5;
  private darkRange = 0.5;
  /** How much farther it sees a target that it has noticed. */
  private extraRange = 0.5;
  facingX = 0.5;
  facingZ = 0.5;
  /** Most watchers share a field of view, so its cosine is kept from one to the next. */
  private fieldOfView = -0.5;
  leastCosine = 0.5;
  private readonly end = { x: 0.5, y: 0.5, z: 0.5 };
  private readonly directions = fanOf(STEPS).directions;
  private readonly line: SightLine;
  private readonly store: BlockerStore;
  /** Slots of blockers, by a hash of eye and target. They are hints, and never change an answer. */
  private readonly occluders = new Int32Array(OCCLUDERS);

  constructor(
    world: SightWorld,
    readonly levelLines: boolean,
  ) {
    this.store = world.store;
    this.line = new SightLine(world.store, world.grid);
  }

  moveTo(eye: Vec3): void {
    this.eye.x = eye.x;
    this.eye.y = eye.y;
    this.eye.z = eye.z;
  }

  /** Call it before `reaches`. */
  begin(watcher: Watcher): void {
    this.moveTo(watcher);
    const range = watcher.range > 0 ? watcher.range : 0;
    const darkRange = watcher.darkRange ?? range;
    const loseRange = watcher.loseRange ?? 0;
    this.range = range;
    this.darkRange = darkRange > 0 ? darkRange : 0;
    this.extraRange = loseRange > range ? loseRange - range : 0;
    this.farthest = (darkRange > range ? darkRange : range) + this.extraRange + MARGIN;
    this.aim(watcher);
  }

  reaches(watcher: Watcher, target: Target): boolean {
    const { eye, range } = this;
    const offsetX = target.x - eye.x;
    const offsetY = this.levelLines ? 0 : target.y - eye.y;
    const offsetZ = target.z - eye.z;
    const groundSquared = offsetX * offsetX + offsetZ * offsetZ;
    const distance = Math.sqrt(groundSquared + offsetY * offsetY);
    const reach = mix(this.darkRange, range, target.light ?? 1) + ROUNDING;
    if (distance > reach && (distance > reach + this.extraRange || !hasNoticed(watcher, target))) {
      return false;
    }

    const ahead = offsetX * this.facingX + offsetZ * this.facingZ;
    if (ahead < this.leastCosine * Math.sqrt(groundSquared)) return false;
    this.farness = range > 0 ? Math.min(1, distance / range) : 0;

    // What hid a target in the last tick most likely still does, and one test saves a search.
    const { line, occluders } = this;
    const pair =
      (Math.imul(eye.x | 0, 7919) + Math.imul(eye.z | 0, 104_729) + (target.id | 0)) &
      (OCCLUDERS - 1);
    this.drawLineTo(target);
    if (this.store.isActive(occluders[pair]) && line.isBlockedBy(occluders[pair])) return false;
    if (line.isClear()) return true;
    occluders[pair] = line.blocker;
    return false;
  }

  hasLineTo(place: Vec3): boolean {
    this.drawLineTo(place);
    return this.line.isClear();
  }

  private drawLineTo(place: Vec3): void {
    const { eye, end, line } = this;
    end.x = place.x;
    end.y = this.levelLines ? eye.y : place.y;
    end.z = place.z;
    line.set(eye, end);
  }

  private aim(watcher: Watcher): void {
    const fieldOfView = Math.min(watcher.fieldOfView ?? TURN, TURN);
    if (fieldOfView !== this.fieldOfView) {
      this.fieldOfView = fieldOfView;
      this.measureCone();
    }
    const { facing } = watcher;
    if (fieldOfView === TURN || facing === undefined) {
      this.facingX = 1;
      this.facingZ = 0;
    } else if (typeof facing === 'number') {
      // The nearest direction of a table is turned by the small angle that is left.
      const steps = Math.floor(facing * (STEPS / TURN) + 0.5);
      const rest = (facing * (STEPS / TURN) - steps) * (TURN / STEPS);
      const squared = rest * rest;
      const cos = 1 - squared * (1 / 2 - squared * (1 / 24));
      const sin = rest * (1 - squared * (1 / 6 - squared * (1 / 120)));
      const at = (steps & (STEPS - 1)) * 2;
      const { directions } = this;
      this.facingX = directions[at] * cos - directions[at + 1] * sin;
      this.facingZ = directions[at] * sin + directions[at + 1] * cos;
    } else {
      const length = Math.sqrt(facing.x * facing.x + facing.z * facing.z);
      this.facingX = length > 0 ? facing.x / length : 1;
      this.facingZ = length > 0 ? facing.z / length : 0;
    }
  }

  private measureCone(): void {
    this.leastCosine = cosineOfTurns(this.fieldOfView / 2 / TURN) - ROUNDING;
  }
}

function hasNoticed({ contacts }: Watcher, target: Target): boolean {
  const index = indexOfContact(contacts, target);
  return index >= 0 && contacts[index].awareness === 1;
}
