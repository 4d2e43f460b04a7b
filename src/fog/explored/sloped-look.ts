import type { ExploredCells } from './explored-cells.js';
import type { ExploredSettings } from './explored-settings.js';
import type { Fades } from './fades.js';
import { GroundFinder } from './ground-finder.js';
import { SightLine } from '../sight/sight-line.js';
import type { Vec3 } from '../types.js';

/** Reveals uneven ground, with a line from the eye to `targetHeight` above each cell. */
export class SlopedLook {
  private readonly ground: GroundFinder;
  private readonly line: SightLine;
  private readonly target: Vec3 = { x: 0.5, y: 0.5, z: 0.5 };
  /** After `reaches` was true: how far the line went into a wall. */
  private depth = 0.5;

  constructor(
    private readonly settings: ExploredSettings,
    private readonly cells: ExploredCells,
    private readonly fades: Fades,
  ) {
    const { world } = settings;
    this.ground = new GroundFinder(world);
    this.line = new SightLine(world.store, world.grid);
    this.line.isExploring = true;
  }

  /** Call before `reveal`. Returns whether the cells' `area` needs sloped lines. */
  survey(): boolean {
    const { world, alwaysSlopes } = this.settings;
    if (!alwaysSlopes && world.store.terrainCount === 0) return false;
    this.ground.survey(this.cells.area);
    return alwaysSlopes || this.ground.terrainCount > 0;
  }

  /** Works within the cells' `range`. Returns whether any byte rose. */
  reveal(eye: Vec3): boolean {
    const { range } = this.cells;
    let rises = 0;
    for (let row = range.top; row <= range.bottom; row++) rises += this.lookAlong(row, eye);
    return rises > 0;
  }

  private lookAlong(row: number, eye: Vec3): number {
    const { settings, target } = this;
    const { data, cellSize, range, columns } = this.cells;
    const { reach, senseOuter, reachSlope, faceSlope, senseSlope } = this.fades;
    target.z = settings.originZ + (row + 0.5) * cellSize;
    const offsetZ = target.z - eye.z;

    let rises = 0;
    for (let column = range.left; column <= range.right; column++) {
      const before = data[row * columns + column];
      if (before === 255) continue;
      target.x = settings.originX + (column + 0.5) * cellSize;
      const offsetX = target.x - eye.x;
      const distance = Math.sqrt(offsetX * offsetX + offsetZ * offsetZ);
      const inReach = Math.min(255, (reach - distance) * reachSlope);
      let seen = Math.min(255, (senseOuter - distance) * senseSlope);
      if (inReach > seen && inReach >= before + 0.5 && this.reaches(eye)) {
        seen = Math.max(seen, Math.min(inReach, 255 - this.depth * faceSlope));
      }
      if (seen < before + 0.5) continue;
      data[row * columns + column] = (seen + 0.5) | 0;
      rises++;
    }
    return rises;
  }

  private reaches(eye: Vec3): boolean {
    const { ground, target, line } = this;
    ground.probe.x = target.x;
    ground.probe.y = eye.y;
    ground.probe.z = target.z;
    const hasGround = ground.find();
    target.y = hasGround ? ground.height + this.settings.targetHeight : eye.y;
    this.depth = 0;
    line.set(eye, target);
    if (line.isClear()) return true;
    if (!ground.hasOthers) return false;
    if (this.endsInFace(eye)) return true;
    // A low ceiling or an arch may hide the target, and not the ground under it.
    if (target.y <= eye.y || ground.height >= eye.y) return false;
    target.y = eye.y;
    line.set(eye, target);
    return line.isClear();
  }

  /** Whether the target is inside the first blocker on the line. If so, it sets `depth`. */
  private endsInFace(eye: Vec3): boolean {
    const { target, line } = this;
    line.set(target, target);
    if (line.isClear()) return false;
    line.set(eye, target);
    if (!line.findNearest()) return false;
    const depth = line.length - line.distance;
    const slot = line.blocker;
    line.set(target, target);
    if (!line.isBlockedBy(slot)) return false;
    this.depth = depth;
    return true;
  }
}
