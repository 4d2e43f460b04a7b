// The floors over and under the one on which the eye stands.
import { Object3D, Ray, Triangle, Vector3 } from 'three';
import { above, type Hit, type ModelWorld, SKIN } from './model-world.js';
import { poseAs } from './open-floor.js';

export interface Storeys {
  up: Vector3 | undefined;
  down: Vector3 | undefined;
}

/** Whether the front of a triangle that lies there is up. It tells a floor from a solid's bottom. */
function facesUp({ point, part: { blocker } }: Hit): boolean {
  if (blocker.shape !== 'mesh') return true;
  const { positions, indices = [] } = blocker;
  const from = poseAs(new Object3D(), blocker).worldToLocal(above(point, SKIN));
  const ray = new Ray(from, new Vector3(0, -1, 0));
  const [{ a, b, c }, met] = [new Triangle(), new Vector3()];
  const sideOf = (corner: number) => Math.sign(positions[3 * indices[corner]] - from.x);
  for (let at = 0; at < indices.length; at += 3) {
    if (Math.abs(sideOf(at) + sideOf(at + 1) + sideOf(at + 2)) === 3) continue;
    a.fromArray(positions, 3 * indices[at]);
    b.fromArray(positions, 3 * indices[at + 1]);
    c.fromArray(positions, 3 * indices[at + 2]);
    if (ray.intersectTriangle(a, b, c, true, met) && from.y - met.y < 2 * SKIN) return true;
  }
  return false;
}

/** `way` is 1 for up, and -1 for down. */
function nextFloor(world: ModelWorld, feet: Vector3, way: number, eyeHeight: number) {
  const { min, max } = world.placed.bounds;
  const end = feet.clone().setY(way > 0 ? max.y + 1 : min.y - 1);
  const own = world.hit(above(feet, SKIN), above(feet, -SKIN));
  // Under a terrain all is solid.
  if (own?.part.blocker.shape !== 'mesh') return undefined;
  const beyond = (point: Vector3) => world.hit(above(point, way * SKIN), end);
  for (let hit = beyond(feet); hit; hit = beyond(hit.point)) {
    // Some models have all their floors face down.
    if (world.headroomAt(hit.point) > eyeHeight && (facesUp(hit) || !facesUp(own)))
      return hit.point;
  }
  return undefined;
}

export function storeysBeside(world: ModelWorld, feet: Vector3, eyeHeight: number): Storeys {
  return { up: nextFloor(world, feet, 1, eyeHeight), down: nextFloor(world, feet, -1, eyeHeight) };
}
