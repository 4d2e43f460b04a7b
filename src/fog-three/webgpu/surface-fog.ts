import { SurfaceFogBase, type SurfaceFogOptions } from '../surface/surface-fog-base.js';
import { patcherFor } from './node-patch.js';

/**
 * Draws fog in the scene's own materials, for a WebGPURenderer of three 0.188 or later. It suits
 * any camera, hills and meshes, and adds no draw call. For your game's rules, ask the SightWorld.
 */
export class SurfaceFog extends SurfaceFogBase {
  constructor(options: SurfaceFogOptions) {
    super(options, patcherFor);
  }
}
