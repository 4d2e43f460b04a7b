export { SightWorld } from './sight-world.js';
export type { Blocker, Perception, SightWorldOptions, Vec3 } from './types.js';
