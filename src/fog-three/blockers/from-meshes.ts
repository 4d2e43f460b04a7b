import { type BatchedMesh, Matrix4, type Object3D, Vector3 } from 'three';
import type { MeshBlocker } from '../../fog/index.js';
import { headingOf, type Piece, piecesUnder } from './pieces.js';

/** The vertices at the corners of the triangles that a piece draws, three for each. */
function cornersOf({ mesh, geometryId }: Piece): number[] {
  const { index, attributes, drawRange } = mesh.geometry;
  const batch = mesh as BatchedMesh;
  const { start, count } =
    (geometryId !== undefined && batch.getGeometryRangeAt(geometryId)) || drawRange;
  const drawn = Math.min(count, ((index ?? attributes.position)?.count ?? 0) - start);
  return Array.from(
    { length: drawn - (drawn % 3) },
    (_, at) => index?.getX(start + at) ?? start + at,
  );
}

function blockerOf(piece: Piece, corners: number[]): MeshBlocker {
  const { mesh, matrix } = piece;
  const angle = headingOf(piece);
  const { x, y, z } = new Vector3().setFromMatrixPosition(matrix);
  // Scale and tilt go into the vertices. The place and the heading stay apart, so they can change.
  const toOwnSpace = new Matrix4()
    .makeRotationY(angle)
    .multiply(matrix.clone().setPosition(0, 0, 0));
  const first = corners.reduce((least, corner) => Math.min(least, corner));
  const last = corners.reduce((most, corner) => Math.max(most, corner));
  const positions = new Float32Array(3 * (last - first + 1));
  const vertex = new Vector3();
  for (let at = first; at <= last; at++)
    mesh
      .getVertexPosition(at, vertex)
      .applyMatrix4(toOwnSpace)
      .toArray(positions, 3 * (at - first));
  const indices = Uint32Array.from(corners, (corner) => corner - first);
  return { shape: 'mesh', positions, indices, x, y, z, angle };
}

/**
 * Returns a blocker with the very triangles of each mesh and each instance under `root`, in its
 * present place and pose. A blocker turns about its mesh's own origin, as a door does.
 */
export function blockersFromMeshes(root: Object3D): MeshBlocker[] {
  return piecesUnder(root).flatMap((piece) => {
    const corners = cornersOf(piece);
    return corners.length > 0 ? [blockerOf(piece, corners)] : [];
  });
}
