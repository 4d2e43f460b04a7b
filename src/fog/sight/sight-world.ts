import { BlockerGrid } from './blocker-grid.js';
import { ACTIVE, BlockerStore } from './blocker-store.js';
import { ChangeLog } from './change-log.js';
import {
  checkBoolean,
  checkCoordinate,
  checkObject,
  checkPoint,
  checkRange,
  MAX_COORDINATE,
  reject,
} from '../checks.js';
import { checkBlocker, checkChanges } from './checked-blocker.js';
import { Outliner } from '../outline/outliner.js';
import { RayCaster } from './ray-caster.js';
import { SightLine } from './sight-line.js';
import {
  type AnyBlocker,
  type Area,
  type BlockerChanges,
  emptyArea,
  type Perception,
  type RaycastHit,
  type SightWorldOptions,
  type Vec3,
} from '../types.js';
import { warnOfUnknown } from '../unknown-options.js';
import { RECORD, CENTRE_X, CENTRE_Z } from '../shapes/shape.js';

const DEFAULT_PADDING = 0.08;
const MAX_RAYS = 65_536;
const EVERYWHERE: Area = { minX: -Infinity, minZ: -Infinity, maxX: Infinity, maxZ: Infinity };

/**
 * Holds blockers, and answers questions about sight among them. The same calls give exactly the
 * same results in every JavaScript engine. A call that throws changes nothing.
 */
export class SightWorld {
  /** @internal */
  readonly store = new BlockerStore();
  /** @internal */
  readonly grid = new BlockerGrid(this.store);
  /** @internal */
  readonly changes = new ChangeLog(this.store);
  private readonly line = new SightLine(this.store, this.grid);
  private readonly caster = new RayCaster(this.store, this.grid);
  private readonly outliner = new Outliner(this.store, this.grid);
  private readonly bounds = emptyArea();

  constructor(options: SightWorldOptions = {}) {
    checkObject('options', options);
    warnOfUnknown('SightWorld', options, ['padding']);
    const { padding = DEFAULT_PADDING } = options;
    checkCoordinate('padding', padding);
    this.store.padding = Math.max(0, padding);
  }

  /** Increases with every change that could alter an answer. */
  get version(): number {
    return this.changes.version;
  }

  /** World units added to each blocker on every side. Setting it indexes all blockers again. */
  get padding(): number {
    return this.store.padding;
  }

  set padding(padding: number) {
    checkCoordinate('padding', padding);
    if (Math.max(0, padding) === this.store.padding) return;
    this.store.padding = Math.max(0, padding);
    this.grid.rebuild();
    this.changes.record(EVERYWHERE);
  }

  /** Adds a copy of the blocker, and returns its id. */
  add(blocker: AnyBlocker): number {
    const checked = checkBlocker(blocker);
    const slot = this.store.add(checked);
    if (checked.active) this.activate(slot);
    return this.store.idOf(slot);
  }

  /** Changes any fields of a blocker but its shape. The others, and its id, stay as they are. */
  change(id: number, changes: BlockerChanges): void {
    const slot = this.store.slotOf(id);
    const old = this.store.read(slot);
    const changed = checkChanges(old, changes);
    if (changed === old) return;
    if (old.active) this.deactivate(slot);
    this.store.write(slot, changed);
    if (changed.active) this.activate(slot);
  }

  setActive(id: number, active: boolean): void {
    const slot = this.store.slotOf(id);
    checkBoolean('active', active);
    if (active === this.store.isActive(slot)) return;
    if (active) this.activate(slot);
    else this.deactivate(slot);
  }

  /**
   * Moves the blocker's centre to (x, z). The centre of a wall is halfway between its ends. For a
   * mesh it sets `x` and `z`, and for a terrain `originX` and `originZ`.
   */
  move(id: number, x: number, z: number): void {
    const slot = this.store.slotOf(id);
    checkCoordinate('x', x);
    checkCoordinate('z', z);
    const shape = this.store.shapes[slot];
    if (shape.isSurface) {
      this.change(id, shape.changesToMove(x, z));
      return;
    }
    const { records } = this.store;
    const at = slot * RECORD;
    if (records[at + CENTRE_X] === x && records[at + CENTRE_Z] === z) return;
    const isActive = this.store.isActive(slot);
    if (isActive) this.deactivate(slot);
    records[at + CENTRE_X] = x;
    records[at + CENTRE_Z] = z;
    if (isActive) this.activate(slot);
  }

  /** Removes a blocker. Its id is never valid again. */
  remove(id: number): void {
    const slot = this.store.slotOf(id);
    if (this.store.isActive(slot)) this.deactivate(slot);
    this.store.remove(slot);
  }

  /** Whether no blocker crosses the line, leaving out those in `ignore`. The fastest query. */
  isClear(from: Vec3, to: Vec3, ignore?: number | readonly number[]): boolean {
    checkPoint('from', from);
    checkPoint('to', to);
    const { line } = this;
    line.set(from, to);
    if (ignore !== undefined) line.ignore(ignore);
    return line.isClear();
  }

  /**
   * The first blocker on the line, or null exactly when `isClear` is true. A distance of 0 means
   * that `from` is inside that blocker or its padding. If you pass `out`, it writes a hit there.
   */
  raycast(
    from: Vec3,
    to: Vec3,
    ignore?: number | readonly number[],
    out?: RaycastHit,
  ): RaycastHit | null {
    checkPoint('from', from);
    checkPoint('to', to);
    if (out !== undefined) checkObject('out', out);
    const { line } = this;
    line.set(from, to);
    if (ignore !== undefined) line.ignore(ignore);
    if (!line.findNearest()) return null;
    const id = this.store.idOf(line.blocker);
    if (!out) return { id, distance: line.distance };
    out.id = id;
    out.distance = line.distance;
    return out;
  }

  /**
   * Whether a level ray from the eye reaches any part of the blocker within `range`. The blocker
   * does not hide itself, and is seen even while it is inactive, as an open door is.
   */
  seesBlocker(eye: Vec3, id: number, range: number): boolean {
    checkPoint('eye', eye);
    const slot = this.store.slotOf(id);
    checkRange(range);
    this.outliner.radius = Math.max(0, range);
    return this.outliner.reaches(eye, slot);
  }

  /**
   * Tests whether an eye at `from` sees the point `to`. A negative range counts as 0, and Infinity
   * means no limit. If you pass `out`, it writes the answer there and allocates nothing.
   */
  perceive(from: Vec3, to: Vec3, range: number, out?: Perception): Perception {
    checkPoint('from', from);
    checkPoint('to', to);
    checkRange(range);
    if (out !== undefined) checkObject('out', out);

    const { line } = this;
    line.set(from, to);
    const withinRange = line.length <= Math.max(0, range) + line.skin;
    const lineOfSightClear = line.isClear();
    const visible = withinRange && lineOfSightClear;
    if (!out) return { distance: line.length, withinRange, lineOfSightClear, visible };
    out.distance = line.length;
    out.withinRange = withinRange;
    out.lineOfSightClear = lineOfSightClear;
    out.visible = visible;
    return out;
  }

  /**
   * Casts horizontal rays in all directions from the eye, and writes their lengths into `out`. No
   * ray is longer than `radius`. Ray i has the angle 2π × i / out.length. It allocates only the
   * first time that it meets a new `out.length`.
   */
  fillDistances(eye: Vec3, radius: number, out: Float32Array): Float32Array {
    checkPoint('eye', eye);
    if (!Number.isFinite(radius)) reject('radius', 'a finite number', radius);
    if (!(out instanceof Float32Array)) reject('out', 'a Float32Array', out);
    if (out.length > MAX_RAYS) reject('out.length', `at most ${MAX_RAYS}`, out.length);
    this.caster.radius = Math.max(0, radius);
    this.caster.fill(eye, out);
    return out;
  }

  /**
   * The polygon that level sight reaches from the eye, as x0, z0, x1, z1 and so on, in order of
   * angle from +X toward +Z. Corners are exact, and arcs are within 0.02 units. It is empty if the
   * eye is inside a blocker or the radius is 0. If you pass `out`, it refills and returns that.
   */
  outline(eye: Vec3, radius: number, out: number[] = []): number[] {
    checkPoint('eye', eye);
    const isInBounds = Number.isFinite(radius) && radius <= MAX_COORDINATE;
    if (!isInBounds) reject('radius', 'a finite number up to 1e9', radius);
    if (!Array.isArray(out)) reject('out', 'an array', out);
    this.outliner.radius = Math.max(0, radius);
    this.outliner.trace(eye, out);
    return out;
  }

  private activate(slot: number): void {
    this.store.flags[slot] |= ACTIVE;
    this.grid.insert(slot);
    this.recordChange(slot);
  }

  private deactivate(slot: number): void {
    this.grid.remove(slot);
    this.store.flags[slot] &= ~ACTIVE;
    this.recordChange(slot);
  }

  private recordChange(slot: number): void {
    this.store.boundsOf(slot, this.bounds);
    this.changes.record(this.bounds);
  }
}
