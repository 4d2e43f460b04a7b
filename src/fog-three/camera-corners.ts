import { type Camera, Matrix4, Vector3 } from 'three';
import type { Vec3 } from '../fog/index.js';

const fourVectors = () => Array.from({ length: 4 }, () => new Vector3());

/**
 * Where the view rays through the screen's corners meet the level of the player's feet. Relative
 * to the feet, so that the GPU's floats stay precise far from the origin.
 */
export class CameraCorners {
  /** (x·w, z·w, w). w is not positive where the ray misses the ground. */
  readonly ground = fourVectors();
  /** The rays' directions. */
  readonly rays = fourVectors();
  /** How far above the feet the rays begin: without limit for an orthographic camera. */
  startHeight = Infinity;
  private readonly viewToWorld = new Matrix4();

  /** The camera's matrices must be up to date. */
  follow(camera: Camera, feet: Vec3): void {
    const unproject = camera.projectionMatrixInverse.elements;
    // Not `matrixWorld`, whose scale some versions of three leave out of the view.
    const toWorld = this.viewToWorld.copy(camera.matrixWorldInverse).invert().elements;
    const isPerspective = camera.projectionMatrix.elements[11] !== 0;
    this.startHeight = isPerspective ? toWorld[13] - feet.y : Infinity;

    for (let corner = 0; corner < 4; corner++) {
      const ray = this.rays[corner];
      // Any depth inside the frustum will do, and 0.5 is inside under every depth convention.
      const screenX = corner % 2 === 0 ? -1 : 1;
      const screenY = corner < 2 ? -1 : 1;
      const viewX =
        unproject[0] * screenX + unproject[4] * screenY + unproject[8] / 2 + unproject[12];
      const viewY =
        unproject[1] * screenX + unproject[5] * screenY + unproject[9] / 2 + unproject[13];
      const viewZ =
        unproject[2] * screenX + unproject[6] * screenY + unproject[10] / 2 + unproject[14];

      // Perspective rays share an origin; orthographic ones share a direction.
      const leanX = isPerspective ? -viewX / viewZ : 0;
      const leanY = isPerspective ? -viewY / viewZ : 0;
      const shiftX = isPerspective ? 0 : viewX;
      const shiftY = isPerspective ? 0 : viewY;
      ray.x = toWorld[0] * leanX + toWorld[4] * leanY - toWorld[8];
      ray.y = toWorld[1] * leanX + toWorld[5] * leanY - toWorld[9];
      ray.z = toWorld[2] * leanX + toWorld[6] * leanY - toWorld[10];
      const originX = toWorld[0] * shiftX + toWorld[4] * shiftY + toWorld[12] - feet.x;
      const originY = toWorld[1] * shiftX + toWorld[5] * shiftY + toWorld[13] - feet.y;
      const originZ = toWorld[2] * shiftX + toWorld[6] * shiftY + toWorld[14] - feet.z;

      const ground = this.ground[corner];
      ground.x = ray.x * originY - originX * ray.y;
      ground.y = ray.z * originY - originZ * ray.y;
      ground.z = -ray.y;
    }
  }
}
