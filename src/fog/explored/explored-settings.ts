import { checkCoordinate, checkObject, checkPositive, checkSize, reject } from '../checks.js';
import { MAX_DEPTH_RAYS } from '../sight/depth-caster.js';
import { SightWorld } from '../sight/sight-world.js';
import { warnOfUnknown } from '../unknown-options.js';

/** Distances are in world units. Their defaults are multiples of `grain`. */
export interface ExploredMapOptions {
  world: SightWorld;
  width: number;
  depth: number;
  /** The corner with the least x and z. Default (0, 0). */
  originX?: number;
  originZ?: number;
  /** Half the width of a cell. Default 1/3. */
  grain?: number;
  /** How many rays `look` casts, from 8 to 4,096. Default 256. */
  rays?: number;
  /** How far `look` reveals. Default 48 × `grain`. */
  reach?: number;
  /** The length of the fade at the end of `reach`. Default 16 × `grain`. */
  reachFade?: number;
  /** How deep `look` reveals into a blocker. Default 8 × `grain`. */
  faceFade?: number;
  /** Within this distance, `look` reveals the ground even behind walls. Default 12 × `grain`. */
  senseClear?: number;
  /** The distance at which `senseClear` has faded to nothing. Default 24 × `grain`. */
  senseOuter?: number;
  /** The width of the fade around `revealArea`. Default 16 × `grain`. */
  areaFade?: number;
  /**
   * Near a terrain, `look` reveals ground if it sees the point this high above it. Default
   * 3.5 × `grain`. If you give it, `look` works that way everywhere, which suits hills made of a mesh.
   */
  targetHeight?: number;
}

export type ExploredSettings = Required<ExploredMapOptions> & { alwaysSlopes: boolean };

const DEFAULT_GRAINS = {
  reach: 48,
  reachFade: 16,
  faceFade: 8,
  senseClear: 12,
  senseOuter: 24,
  areaFade: 16,
  targetHeight: 3.5,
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
  if (!Number.isInteger(rays) || rays < 8 || rays > MAX_DEPTH_RAYS) {
    reject('rays', `a whole number from 8 to ${MAX_DEPTH_RAYS}`, rays);
  }
  const distances = { ...DEFAULT_GRAINS };
  for (const name of Object.keys(distances) as (keyof typeof distances)[]) {
    const { [name]: distance = DEFAULT_GRAINS[name] * grain } = options;
    checkSize(name, distance);
    distances[name] = distance;
  }
  const settings = { world, width, depth, originX, originZ, grain, rays, ...distances };
  warnOfUnknown('ExploredMap', options, Object.keys(settings));
  return { ...settings, alwaysSlopes: options.targetHeight !== undefined };
}
