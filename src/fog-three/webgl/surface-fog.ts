import { SurfaceFogBase, type SurfaceFogOptions } from '../surface/surface-fog-base.js';
import { patcherFor } from './material-patch.js';
import { CHUNK } from './shader-source.js';

/**
 * Draws fog in the scene's own materials, for a WebGLRenderer. It suits any camera, hills and
 * meshes, and adds no draw call. For your game's rules, ask the SightWorld.
 */
export class SurfaceFog extends SurfaceFogBase {
  /** GLSL for a ShaderMaterial. Put it where `gl_FragColor` holds linear light, before tone mapping. */
  static readonly chunk: string = CHUNK;

  constructor(options: SurfaceFogOptions) {
    super(options, patcherFor);
  }
}
