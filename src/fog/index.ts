export { ExploredMap } from './explored/explored-map.js';
export type { ExploredMapOptions } from './explored/explored-settings.js';
export { SightWorld } from './sight/sight-world.js';
export type { CellMessage } from './team/cell-codec.js';
export { TeamGrid } from './team/team-grid.js';
export type { TeamGridOptions } from './team/team-layout.js';
export type { TeamViewer } from './team/team-viewer.js';
export { TeamVision, type TeamVisionOptions } from './team/team-vision.js';
export type { Area, Blocker, Perception, SightWorldOptions, Vec3 } from './types.js';
