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

  /** Works within the cells' `range`. Returns whether any byte rose. */
  reveal(eye: Vec3): boolean {
    const { range } = this.cells;
    this.caster.cast(eye);
    let hasRisen = false;
    for (let row = range.top; row <= range.bottom; row++) {
      if (this.lookAlong(row, eye)) hasRisen = true;
    }
    return hasRisen;
  }

  /** Comparisons stand in for Math.min and Math.max, which are several times slower on doubles. */
  private lookAlong(row: number, eye: Vec3): boolean {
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
    const stepsPerShare = (offsetZ >= 0 ? -1 : 1) * stepsPerBearing;
    const sizeZ = Math.abs(offsetZ) + LEAST_FADE;
    const squareZ = offsetZ * offsetZ;
    const clear = reach - 255 / reachSlope;
    const last = (row * columns + right) | 0;

    let hasRisen = false;
    let offsetX = firstX + (left - 1) * cellSize;
    for (let cell = (row * columns + left) | 0; cell <= last; cell = (cell + 1) | 0) {
      offsetX += cellSize;
      const before = data[cell];
      if (before === 255) continue;
      const distance = Math.sqrt(offsetX * offsetX + squareZ);
      const share = offsetX / (Math.abs(offsetX) + sizeZ);
      const wedge = firstRayAt[(middleStep + share * stepsPerShare) | 0];
      const exit = wedgeExits[wedge];
      if (distance > exit && distance >= senseOuter) continue;
      const entry = wedgeEntries[wedge];
      let byte = 0;
      if (distance <= entry && distance <= clear) {
        byte = 255;
      } else if (distance <= exit) {
        const inFace = 255 - (distance - entry) * faceSlope;
        const inReach = (reach - distance) * reachSlope;
        const seen = inFace < inReach ? inFace : inReach;
        if (seen > 0) byte = (seen + 0.5) | 0;
      }
      if (byte < 255 && distance < senseOuter) {
        const sensed = (senseOuter - distance) * senseSlope;
        if (sensed > byte) byte = sensed < 255 ? (sensed + 0.5) | 0 : 255;
      }
      if (byte <= before) continue;
      data[cell] = byte;
      hasRisen = true;
    }
    return hasRisen;
  }
}
