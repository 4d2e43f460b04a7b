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

/** One merged geometry under an SAH tree, asked directly for the first hit. */
export function meshBvh(solids, directions) {
  const tree = new MeshBVH(mergeGeometries(solids.map(geometryOf)), { strategy: SAH });
  const ray = new Ray();
  return queriesFrom((origin, directionX, directionZ, limit) => {
    ray.origin.copy(origin);
    ray.direction.set(directionX, 0, directionZ);
    return tree.raycastFirst(ray, FrontSide, 0, limit)?.distance ?? limit;
  }, directions);
}
