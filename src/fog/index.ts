export { ExploredMap } from './explored-map.js';
export type { ExploredMapOptions } from './explored-settings.js';
export { SightWorld } from './sight-world.js';
export type { Area, Blocker, Perception, SightWorldOptions, Vec3 } from './types.js';
