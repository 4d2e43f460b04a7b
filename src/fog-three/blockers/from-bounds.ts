import { type BatchedMesh, Box3, Matrix4, type Object3D, Vector3 } from 'three';
import type { Blocker } from '../../fog/index.js';
import { headingOf, type Piece, piecesUnder } from './pieces.js';

function boundsOf({ mesh, geometryId }: Piece): Box3 | null {
  if (geometryId !== undefined)
    return (mesh as BatchedMesh).getBoundingBoxAt(geometryId, new Box3());
  if (!mesh.geometry.boundingBox) mesh.geometry.computeBoundingBox();
  return mesh.geometry.boundingBox;
}

/** The upright box round `bounds`, once the piece's matrix has put them in the world. */
function boxAround(bounds: Box3, piece: Piece): Blocker {
  const { matrix } = piece;
  const angle = headingOf(piece);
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
  return piecesUnder(root).flatMap((piece) => {
    const bounds = boundsOf(piece);
    return bounds && !bounds.isEmpty() ? [boxAround(bounds, piece)] : [];
  });
}
