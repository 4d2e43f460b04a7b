import { DepthCaster, wedgeEntries, wedgeExits } from '../sight/depth-caster.js';
import { type ExploredCells, LEAST_FADE } from './explored-cells.js';
import type { ExploredSettings } from './explored-settings.js';
import type { Fades } from './fades.js';
import type { Vec3 } from '../types.js';

/** Reveals what level rays from an eye reach. */
export class LevelLook {
  private readonly depths: DepthCaster;

  constructor(
    settings: ExploredSettings,
    private readonly cells: ExploredCells,
    private readonly fades: Fades,
  ) {
    const { world, rays, reach, faceFade } = settings;
    this.depths = new DepthCaster(world.store, world.grid, rays, reach, faceFade);
  }

  /** Works within the cells' `range`. Returns whether any byte rose. */
  reveal(eye: Vec3): boolean {
    const { range } = this.cells;
    this.depths.cast(eye);
    let hasRisen = false;
    for (let row = range.top; row <= range.bottom; row++) {
      if (this.lookAlong(row)) hasRisen = true;
    }
    return hasRisen;
  }

  /** Comparisons stand in for Math.min and Math.max, which are several times slower on doubles. */
  private lookAlong(row: number): boolean {
    const { data, cellSize, range, columns, originX, originZ } = this.cells;
    const { eyeX, eyeZ } = this.depths.caster;
    const { firstRayAt, stepsPerBearing } = this.depths.fan;
    const { reach, clear, senseOuter, reachSlope, faceSlope, senseSlope } = this.fades;
    const offsetZ = originZ + (row + 0.5) * cellSize - eyeZ;
    const firstX = originX + 0.5 * cellSize - eyeX;
    const squareZ = offsetZ * offsetZ;
    const farthest = reach > senseOuter ? reach : senseOuter;
    if (squareZ > farthest * farthest) return false;
    const halfChord = Math.sqrt(farthest * farthest - squareZ);
    const left = Math.max(range.left, Math.ceil((-halfChord - firstX) / cellSize)) | 0;
    const right = Math.min(range.right, Math.floor((halfChord - firstX) / cellSize)) | 0;
    // This repeats `bearingOf`, because a call would allocate for its doubles.
    const middleStep = (offsetZ >= 0 ? 1 : 3) * stepsPerBearing;
    const stepsPerShare = (offsetZ >= 0 ? -1 : 1) * stepsPerBearing;
    const sizeZ = Math.abs(offsetZ) + LEAST_FADE;
    const last = (row * columns + right) | 0;

    let hasRisen = false;
    let nextX = firstX + left * cellSize;
    let share = nextX / (Math.abs(nextX) + sizeZ);
    let nextWedge = firstRayAt[(middleStep + share * stepsPerShare) | 0];
    for (let cell = (row * columns + left) | 0; cell <= last; cell = (cell + 1) | 0) {
      // A wedge is slow to find, so the next is begun before this cell's branches.
      const offsetX = nextX;
      const wedge = nextWedge;
      nextX += cellSize;
      share = nextX / (Math.abs(nextX) + sizeZ);
      nextWedge = firstRayAt[(middleStep + share * stepsPerShare) | 0];
      const before = data[cell];
      if (before === 255) continue;
      const distance = Math.sqrt(offsetX * offsetX + squareZ);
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
