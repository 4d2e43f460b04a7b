import { DepthCaster } from '../sight/depth-caster.js';
import { type ExploredCells, LEAST_FADE } from './explored-cells.js';
import type { ExploredSettings } from './explored-settings.js';
import type { Vec3 } from '../types.js';

/** Reveals what level rays from an eye reach. */
export class LevelLook {
  /** The share of the map's distances that the look in hand has. */
  scale = 0.5;
  private readonly caster: DepthCaster;

  constructor(
    private readonly settings: ExploredSettings,
    private readonly cells: ExploredCells,
  ) {
    const { world, rays, reach, faceFade } = settings;
    this.caster = new DepthCaster(world.store, world.grid, rays, reach, faceFade);
  }

  /** Works within the cells' `range`. Returns how many bytes rose. */
  reveal(eye: Vec3): number {
    const { range } = this.cells;
    this.caster.cast(eye);
    let rises = 0;
    for (let row = range.top; row <= range.bottom; row++) rises += this.lookAlong(row, eye);
    return rises;
  }

  /** Comparisons stand in for Math.min and Math.max, which are several times slower on doubles. */
  private lookAlong(row: number, eye: Vec3): number {
    const { settings, scale } = this;
    const { data, cellSize, range, columns } = this.cells;
    const { wedgeEntries, wedgeExits } = this.caster;
    const { firstRayAt, stepsPerBearing } = this.caster.fan;
    const reach = settings.reach * scale;
    const senseOuter = settings.senseOuter * scale;
    const reachSlope = 255 / Math.max(settings.reachFade * scale, LEAST_FADE);
    const faceSlope = 255 / Math.max(settings.faceFade, LEAST_FADE);
    const senseSlope = 255 / Math.max(senseOuter - settings.senseClear * scale, LEAST_FADE);
    const offsetZ = settings.originZ + (row + 0.5) * cellSize - eye.z;
    const firstX = settings.originX + 0.5 * cellSize - eye.x;
    const farthest = Math.max(reach, senseOuter);
    const halfChord = Math.sqrt(Math.max(0, farthest * farthest - offsetZ * offsetZ));
    const left = Math.max(range.left, Math.ceil((-halfChord - firstX) / cellSize)) | 0;
    const right = Math.min(range.right, Math.floor((halfChord - firstX) / cellSize)) | 0;
    // This repeats `bearingOf`, because a call would allocate for its doubles.
    const middleStep = (offsetZ >= 0 ? 1 : 3) * stepsPerBearing;
    const stepsPerShare = offsetZ >= 0 ? -stepsPerBearing : stepsPerBearing;
    const sizeZ = Math.abs(offsetZ) + LEAST_FADE;
    const rowStart = row * columns;

    let rises = 0;
    for (let column = left; column <= right; column++) {
      const before = data[rowStart + column];
      if (before === 255) continue;
      const offsetX = firstX + column * cellSize;
      const distance = Math.sqrt(offsetX * offsetX + offsetZ * offsetZ);
      const share = offsetX / (Math.abs(offsetX) + sizeZ);
      const wedge = firstRayAt[(middleStep + share * stepsPerShare) | 0];
      let seen = (senseOuter - distance) * senseSlope;
      if (distance <= wedgeExits[wedge]) {
        const inFace = 255 - (distance - wedgeEntries[wedge]) * faceSlope;
        const inReach = (reach - distance) * reachSlope;
        const byRay = inFace < inReach ? inFace : inReach;
        if (byRay > seen) seen = byRay;
      }
      if (seen < before + 0.5) continue;
      data[rowStart + column] = seen < 255 ? (seen + 0.5) | 0 : 255;
      rises++;
    }
    return rises;
  }
}
