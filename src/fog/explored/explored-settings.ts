import { checkCoordinate, checkObject, checkPositive, checkSize, reject } from '../checks.js';
import { SightWorld } from '../sight/sight-world.js';

/** Distances are in world units. Their defaults are counted in grains. */
export interface ExploredMapOptions {
  world: SightWorld;
  width: number;
  depth: number;
  /** The corner with the least x and z. Default (0, 0). */
  originX?: number;
  originZ?: number;
  /** A cell is two grains wide. Default 1/3. */
  grain?: number;
  /** Rays in a look, from 8 to 4,096. Default 256. */
  rays?: number;
  /** How far a look goes. Default 48 grains. */
  reach?: number;
  /** The last part of the reach, over which it fades. Default 16 grains. */
  reachFade?: number;
  /** How far a look fades into a blocker's face. Default 8 grains. */
  faceFade?: number;
  /** A look shows this much in spite of walls. Default 12 grains. */
  senseClear?: number;
  /** Where that has faded to nothing. Default 24 grains. */
  senseOuter?: number;
  /** How far `revealArea` fades beyond its edge. Default 16 grains. */
  areaFade?: number;
}

export type ExploredSettings = Required<ExploredMapOptions>;

const DEFAULT_GRAINS = {
  reach: 48,
  reachFade: 16,
  faceFade: 8,
  senseClear: 12,
  senseOuter: 24,
  areaFade: 16,
};
const MAX_CELLS = 2 ** 28;

export function resolveExplored(options: ExploredMapOptions): ExploredSettings {
  checkObject('options', options);
  const { world, width, depth, originX = 0, originZ = 0, grain = 1 / 3, rays = 256 } = options;
  if (!(world instanceof SightWorld)) reject('world', 'a SightWorld', world);
  checkPositive('width', width);
  checkPositive('depth', depth);
  checkCoordinate('originX', originX);
  checkCoordinate('originZ', originZ);
  checkPositive('grain', grain);
  if (Math.ceil(width / (2 * grain)) * Math.ceil(depth / (2 * grain)) > MAX_CELLS) {
    reject('grain', `large enough for width and depth to fit in ${MAX_CELLS} cells`, grain);
  }
  if (!Number.isInteger(rays) || rays < 8 || rays > 4096) {
    reject('rays', 'a whole number from 8 to 4096', rays);
  }
  const distances = { ...DEFAULT_GRAINS };
  for (const name of Object.keys(distances) as (keyof typeof distances)[]) {
    const { [name]: distance = DEFAULT_GRAINS[name] * grain } = options;
    checkSize(name, distance);
    distances[name] = distance;
  }
  return { world, width, depth, originX, originZ, grain, rays, ...distances };
}
