import Rapier from '@dimforge/rapier3d-compat';
import { queriesFrom } from './solids.js';

await Rapier.init();

/** Fixed cylinder and cuboid colliders. */
export function rapier(solids, directions) {
  const world = new Rapier.World({ x: 0, y: 0, z: 0 });
  for (const { x, y, z, radius, halfX, halfY, halfZ, angle = 0 } of solids) {
    const shape = radius
      ? Rapier.ColliderDesc.cylinder(halfY, radius)
      : Rapier.ColliderDesc.cuboid(halfX, halfY, halfZ);
    const rotation = { x: 0, y: Math.sin(-angle / 2), z: 0, w: Math.cos(angle / 2) };
    world.createCollider(shape.setTranslation(x, y, z).setRotation(rotation));
  }
  // A step builds the query tree.
  world.step();
  const ray = new Rapier.Ray({ x: 0, y: 0, z: 0 }, { x: 1, y: 0, z: 0 });
  return queriesFrom((origin, directionX, directionZ, limit) => {
    ray.origin = origin;
    ray.dir.x = directionX;
    ray.dir.z = directionZ;
    return world.castRay(ray, limit, true)?.timeOfImpact ?? limit;
  }, directions);
}
