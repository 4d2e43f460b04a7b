import { checkCoordinate, MAX_COORDINATE, reject } from '../checks.js';
import type { Crossing } from '../sight/crossing.js';
import { turnOf } from '../sight/trig.js';
import { MeshLine } from '../surfaces/mesh-line.js';
import { sliceMesh } from '../surfaces/mesh-slice.js';
import { checkList, copyCoordinates } from '../surfaces/number-list.js';
import type { Placement } from '../surfaces/placement.js';
import type { Slicer } from '../surfaces/slicer.js';
import { buildTree, exactBoxOf, type TriangleTree } from '../surfaces/triangle-tree.js';
import type { MeshBlocker } from '../types.js';
import type { BoundedShape, ShapeReader, Surface } from './shape.js';

const MAX_TRIANGLES = 1 << 23;
const LINE = /* @__PURE__ */ new MeshLine();

type MeshFields = Omit<MeshBlocker, 'shape'>;

/** What stays the same when a mesh moves. */
interface Triangles {
  tree: TriangleTree;
  box: number[];
  isIndexed: boolean;
}

/** Triangles that block from both sides. A mesh has no inside, and no padding. */
class Mesh implements Surface {
  readonly name = 'mesh';
  readonly isSurface = true;
  readonly isSolid = false;

  constructor(
    readonly triangles: Triangles,
    readonly placement: Placement,
  ) {}

  clip(line: Crossing): boolean {
    return LINE.clip(line, this.triangles.tree, this.placement);
  }

  buriesEye(): boolean {
    return false;
  }

  slice(slicer: Slicer): void {
    slicer.enter(this.placement);
    sliceMesh(slicer, this.triangles.tree);
  }

  changesToMove(x: number, z: number): Partial<MeshFields> {
    return { x, z };
  }
}

function cornersOf(indices: ArrayLike<number>, vertexCount: number): Uint32Array {
  if (indices.length % 3 !== 0) reject('indices.length', 'a multiple of 3', indices.length);
  const corners = new Uint32Array(indices.length);
  for (let corner = 0; corner < indices.length; corner++) {
    const vertex = indices[corner];
    if (!Number.isInteger(vertex) || vertex < 0 || vertex >= vertexCount) {
      reject(`indices[${corner}]`, `the number of one of the ${vertexCount} vertices`, vertex);
    }
    corners[corner] = vertex;
  }
  return corners;
}

function readTriangles(positions: ArrayLike<number>, indices?: ArrayLike<number>): Triangles {
  const isIndexed = indices !== undefined;
  checkList('positions', positions, 9 * MAX_TRIANGLES);
  if (isIndexed) checkList('indices', indices, 3 * MAX_TRIANGLES);
  const multiple = isIndexed ? 3 : 9;
  if (positions.length % multiple !== 0) {
    reject('positions.length', `a multiple of ${multiple}`, positions.length);
  }
  const coordinates = copyCoordinates('positions', positions);
  const vertexCount = positions.length / 3;
  const corners = isIndexed
    ? cornersOf(indices, vertexCount)
    : new Uint32Array(vertexCount).map((_, corner) => corner);
  const tree = buildTree(coordinates, corners);
  return { tree, box: exactBoxOf(tree), isIndexed };
}

function readPlacement({ x = 0, y = 0, z = 0, angle = 0 }: Partial<MeshFields>): Placement {
  checkCoordinate('x', x);
  checkCoordinate('y', y);
  checkCoordinate('z', z);
  const { cos, sin } = turnOf(angle);
  return { x, y, z, cos, sin };
}

function bounded(mesh: Mesh): BoundedShape {
  const [left, low, top, right, high, bottom] = mesh.triangles.box;
  const { x, y, z, cos, sin } = mesh.placement;
  if (y + low < -MAX_COORDINATE || y + high > MAX_COORDINATE) {
    reject('y', 'a height that keeps the mesh within ±1e9', y);
  }
  const middleX = (left + right) / 2;
  const middleZ = (top + bottom) / 2;
  return {
    shape: mesh,
    x: x + middleX * cos - middleZ * sin,
    z: z + middleX * sin + middleZ * cos,
    halfX: (right - left) / 2,
    halfZ: (bottom - top) / 2,
    cos,
    sin,
    minY: y + low,
    maxY: y + high,
  };
}

export const MESH_READER: ShapeReader<MeshFields, Mesh> = {
  fields: ['positions', 'indices', 'x', 'y', 'z', 'angle'],
  read(mesh) {
    const placement = readPlacement(mesh);
    return bounded(new Mesh(readTriangles(mesh.positions, mesh.indices), placement));
  },
  change(old, changes) {
    const was = old.shape.placement;
    const moved = readPlacement({ ...was, ...changes });
    const { cos, sin } = changes.angle === undefined ? was : moved;
    const { x, y, z } = moved;
    let { triangles } = old.shape;
    if ('positions' in changes || 'indices' in changes) {
      const { tree, isIndexed } = triangles;
      const { positions = tree.positions, indices = isIndexed ? tree.corners : undefined } =
        changes;
      triangles = readTriangles(positions, indices);
    } else if (x === was.x && y === was.y && z === was.z && cos === was.cos && sin === was.sin) {
      return old;
    }
    return bounded(new Mesh(triangles, { x, y, z, cos, sin }));
  },
};
