import { Box3, type InstancedMesh, Matrix4, type Mesh, type Object3D, Vector3 } from 'three';
import { reject } from '../fog/checks.js';
import type { Blocker } from '../fog/index.js';

/** The upright box round `bounds`, once `matrix` has put them in the world. */
function boxAround(bounds: Box3, matrix: Matrix4): Blocker {
  // Of a mesh that lies on its side, the X axis may be the one that points up.
  const axes = [0, 2].map((column) =>
    new Vector3().setFromMatrixColumn(matrix, column).normalize(),
  );
  const along = Math.abs(axes[0].y) <= Math.abs(axes[1].y) + 1e-6 ? axes[0] : axes[1];
  const angle = Math.atan2(along.z, along.x);
  const unturned = bounds.clone().applyMatrix4(new Matrix4().makeRotationY(angle).multiply(matrix));
  const { x, z } = bounds.getCenter(new Vector3()).applyMatrix4(matrix);
  const { min, max } = unturned;
  return {
    shape: 'box',
    x,
    z,
    halfX: (max.x - min.x) / 2,
    halfZ: (max.z - min.z) / 2,
    angle,
    minY: min.y,
    maxY: max.y,
  };
}

/**
 * Returns a box for each mesh and each instance under `root`, at its present world position. A mesh
 * that is turned around Y gets a turned box. A tilted mesh gets the upright box that contains it.
 */
export function blockersFromBounds(root: Object3D): Blocker[] {
  if (!root?.isObject3D) reject('root', 'a three.js object', root);
  const blockers: Blocker[] = [];
  root.updateWorldMatrix(true, true);
  root.traverse((object) => {
    const { isMesh, geometry, matrixWorld } = object as Mesh;
    if (!isMesh || object.name === 'FogOverlay') return;
    if (!geometry.boundingBox) geometry.computeBoundingBox();
    const bounds = geometry.boundingBox ?? new Box3();
    if (bounds.isEmpty()) return;
    const instanced = object as InstancedMesh;
    const matrix = new Matrix4();
    for (let index = 0; index < (instanced.isInstancedMesh ? instanced.count : 1); index++) {
      if (instanced.isInstancedMesh) instanced.getMatrixAt(index, matrix);
      blockers.push(boxAround(bounds, matrix.premultiply(matrixWorld)));
    }
  });
  return blockers;
}
