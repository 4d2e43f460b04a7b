// The solid things in a scene graph: each mesh, and each instance of an instanced or batched one.
import { type BatchedMesh, type InstancedMesh, Matrix4, type Mesh, type Object3D } from 'three';
import { Vector3 } from 'three';
import { reject } from '../../fog/checks.js';
import { warnOnce } from '../../fog/unknown-options.js';

export interface Piece {
  mesh: Mesh;
  /** From the geometry to the world. */
  matrix: Matrix4;
  /** Of a batch: which of its geometries this is. */
  geometryId?: number;
}

/** three has no list of a batch's instances, and throws for one that was deleted. */
function geometryIdAt(batch: BatchedMesh, instance: number): number {
  try {
    return batch.getGeometryIdAt(instance);
  } catch {
    return -1;
  }
}

function piecesOfBatch(mesh: BatchedMesh): Piece[] {
  if (!mesh.getGeometryRangeAt) {
    warnOnce('To find the instances of a BatchedMesh, three must be 0.170 or later.');
    return [{ mesh, matrix: new Matrix4() }];
  }
  const pieces: Piece[] = [];
  for (let instance = 0; pieces.length < mesh.instanceCount; instance++) {
    const geometryId = geometryIdAt(mesh, instance);
    if (geometryId < 0) continue;
    pieces.push({ mesh, matrix: mesh.getMatrixAt(instance, new Matrix4()), geometryId });
  }
  return pieces;
}

function localPiecesOf(mesh: Mesh): Piece[] {
  if ((mesh as BatchedMesh).isBatchedMesh) return piecesOfBatch(mesh as BatchedMesh);
  const { isInstancedMesh, count, instanceMatrix } = mesh as InstancedMesh;
  if (!isInstancedMesh) return [{ mesh, matrix: new Matrix4() }];
  return Array.from({ length: count }, (_, instance) => ({
    mesh,
    matrix: new Matrix4().fromArray(instanceMatrix.array, 16 * instance),
  }));
}

export function piecesUnder(root: Object3D): Piece[] {
  if (!root?.isObject3D) reject('root', 'a three.js object', root);
  const pieces: Piece[] = [];
  root.updateWorldMatrix(true, true);
  root.traverse((object) => {
    if (!(object as Mesh).isMesh || object.name === 'FogOverlay') return;
    for (const piece of localPiecesOf(object as Mesh)) {
      // A scale of 0 is the usual way to put an instance away.
      if (piece.matrix.premultiply(object.matrixWorld).getMaxScaleOnAxis() > 0) pieces.push(piece);
    }
  });
  return pieces;
}

/** Which way a piece is turned about Y, in radians from +X toward +Z. */
export function headingOf({ matrix }: Piece): number {
  // Of a mesh that lies on its side, the X axis may be the one that points up.
  const axes = [0, 2].map((column) =>
    new Vector3().setFromMatrixColumn(matrix, column).normalize(),
  );
  const along = Math.abs(axes[0].y) <= Math.abs(axes[1].y) + 1e-6 ? axes[0] : axes[1];
  return Math.atan2(along.z, along.x);
}
