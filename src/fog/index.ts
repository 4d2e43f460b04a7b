export { ExploredMap } from './explored-map.js';
export type { ExploredMapOptions } from './explored-settings.js';
export { SightWorld } from './sight-world.js';
export type { CellMessage } from './cell-codec.js';
export { TeamGrid } from './team-grid.js';
export type { TeamGridOptions } from './team-layout.js';
export type { TeamViewer } from './team-viewer.js';
export { TeamVision, type TeamVisionOptions } from './team-vision.js';
export type { Area, Blocker, Perception, SightWorldOptions, Vec3 } from './types.js';
