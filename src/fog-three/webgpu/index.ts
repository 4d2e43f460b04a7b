export { blockersFromBounds } from '../blockers/from-bounds.js';
export { blockersFromMeshes } from '../blockers/from-meshes.js';
export { hideByLayers, restoreLayers } from '../layers.js';
export type { FogSettings } from '../settings.js';
export type { FogEye, FogLight } from '../sources.js';
export type { SurfaceFogMode } from '../surface/patches.js';
export type { SurfaceFogOptions, SurfaceFogSettings } from '../surface/surface-fog-base.js';
export { SurfaceFog } from './surface-fog.js';
