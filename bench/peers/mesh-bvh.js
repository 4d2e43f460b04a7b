import { BoxGeometry, CylinderGeometry, FrontSide, Ray } from 'three';
import { MeshBVH, SAH } from 'three-mesh-bvh';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';
import { queriesFrom } from './solids.js';

/** The fewest sides that keep its answers near the true circle's. */
const CYLINDER_SIDES = 12;

function geometryOf({ x, y, z, radius, halfX, halfY, halfZ, angle }) {
  const geometry = radius
    ? new CylinderGeometry(radius, radius, 2 * halfY, CYLINDER_SIDES, 1, true)
    : new BoxGeometry(2 * halfX, 2 * halfY, 2 * halfZ).rotateY(-angle);
  return geometry.deleteAttribute('normal').deleteAttribute('uv').translate(x, y, z);
}

export const geometryOfSolids = (solids) => mergeGeometries(solids.map(geometryOf));

/** One geometry under an SAH tree, asked directly for the first hit. */
export function meshBvhOf(geometry, side, directions) {
  const tree = new MeshBVH(geometry, { strategy: SAH });
  const ray = new Ray();
  return queriesFrom((origin, directionX, directionZ, limit, directionY) => {
    ray.origin.copy(origin);
    ray.direction.set(directionX, directionY, directionZ);
    return tree.raycastFirst(ray, side, 0, limit)?.distance ?? limit;
  }, directions);
}

export const meshBvh = (solids, directions) =>
  meshBvhOf(geometryOfSolids(solids), FrontSide, directions);
