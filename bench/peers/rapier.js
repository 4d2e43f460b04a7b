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

/** The one collider is asked directly, which spares it the world's broad phase. */
function linesOf(shape) {
  const collider = new Rapier.World({ x: 0, y: 0, z: 0 }).createCollider(shape);
  const ray = new Rapier.Ray({ x: 0, y: 0, z: 0 }, { x: 1, y: 0, z: 0 });
  return {
    isClear(from, to) {
      ray.origin = from;
      ray.dir.x = to.x - from.x;
      ray.dir.y = to.y - from.y;
      ray.dir.z = to.z - from.z;
      return !collider.intersectsRay(ray, 1);
    },
  };
}

export const rapierTrimesh = ({ positions, indices }) =>
  linesOf(Rapier.ColliderDesc.trimesh(positions, indices));

/** For a square terrain at the origin. Rapier takes heights column by column, round their centre. */
export function rapierHeightfield({ heights, columns, cellSize }) {
  const byColumn = heights.map(
    (_, at) => heights[(at % columns) * columns + Math.floor(at / columns)],
  );
  const side = (columns - 1) * cellSize;
  const shape = Rapier.ColliderDesc.heightfield(columns - 1, columns - 1, byColumn, {
    x: side,
    y: 1,
    z: side,
  });
  return linesOf(shape.setTranslation(side / 2, 0, side / 2));
}
