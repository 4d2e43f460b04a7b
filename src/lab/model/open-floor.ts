// Where the eye starts: on a floor with room round it, and with something there to hide behind.
import type { MeshBlocker } from 'duskward/fog';
import { Object3D, Triangle, Vector3 } from 'three';
import { above, type ModelWorld } from './model-world.js';

const SAMPLES = 400;
const RAYS = 24;
/** World units that a sample looks round it. */
const LOOK = 14;
/** The least upward part of a floor's normal. */
const FLAT = 0.8;
/** Steps to where there should be floor too, so that the eye does not start on a brink. */
const AROUND = [-2, 2].flatMap((by) => [new Vector3(by, 0, 0), new Vector3(0, 0, by)]);

/** An object that stands where a mesh blocker does. */
export function poseAs<Posed extends Object3D>(object: Posed, blocker: MeshBlocker): Posed {
  object.position.set(blocker.x ?? 0, blocker.y ?? 0, blocker.z ?? 0);
  object.rotation.y = -(blocker.angle ?? 0);
  object.updateMatrix();
  return object;
}

/** `facing` is 1 for triangles whose front is up, and -1 for those whose back is. */
function forEachFloor(
  { placed }: ModelWorld,
  facing: number,
  visit: (floor: Triangle, blocker: MeshBlocker) => void,
): void {
  const [triangle, normal] = [new Triangle(), new Vector3()];
  for (const { blocker } of placed.parts) {
    if (blocker.shape !== 'mesh') continue;
    const { positions, indices = [] } = blocker;
    for (let at = 0; at < indices.length; at += 3) {
      triangle.a.fromArray(positions, 3 * indices[at]);
      triangle.b.fromArray(positions, 3 * indices[at + 1]);
      triangle.c.fromArray(positions, 3 * indices[at + 2]);
      if (triangle.getNormal(normal).y * facing > FLAT) visit(triangle, blocker);
    }
  }
}

/** Multiples of these two fill a square evenly. */
const evenly = (index: number) => [(index * 0.7548777) % 1, (index * 0.5698403) % 1];

/** Points spread by area. The bottom of a solid faces down, so none is inside a thick base. */
function onTriangles(world: ModelWorld, facing: number): Vector3[] {
  let area = 0;
  forEachFloor(world, facing, (floor) => (area += floor.getArea()));
  const points: Vector3[] = [];
  let owed = 0.5;
  forEachFloor(world, facing, (floor, blocker) => {
    for (owed += (SAMPLES * floor.getArea()) / area; owed >= 1; owed--) {
      const [along, across] = evenly(points.length + 1);
      const point = floor.b
        .clone()
        .lerp(floor.c, across)
        .lerp(floor.a, 1 - Math.sqrt(along));
      points.push(point.applyMatrix4(poseAs(new Object3D(), blocker).matrix));
    }
  });
  return points;
}

function fromAbove(world: ModelWorld): Vector3[] {
  const { min, max } = world.placed.bounds;
  return Array.from({ length: SAMPLES }, (_, index) => {
    const [x, z] = evenly(index + 1);
    return world.surfaceAt(min.x + x * (max.x - min.x), min.z + z * (max.z - min.z)) ?? [];
  }).flat();
}

/** A roof scores low since nothing hides anything there, and the inside of a wall since all does. */
function scoreOf(world: ModelWorld, feet: Vector3, eyeHeight: number): number {
  const lengths = world.sight.fillDistances(above(feet, eyeHeight), LOOK, new Float32Array(RAYS));
  const openness = lengths.reduce((sum, length) => sum + length / LOOK, 0) / RAYS;
  const cover = lengths.filter((length) => length < LOOK).length / RAYS;
  const room = Math.min(2, ...lengths);
  const footing = AROUND.filter((step) => {
    const knee = above(feet, 1).add(step);
    return !world.sight.isClear(knee, above(knee, -2));
  }).length;
  const { bounds } = world.placed;
  const offCentre = bounds.getCenter(new Vector3()).setY(feet.y).distanceTo(feet);
  const nearness = 1 - offCentre / bounds.getSize(new Vector3()).length();
  return openness * room * (1 + footing ** 2) * nearness * (0.01 + Math.min(cover, 0.4));
}

/** Undefined if the model has nowhere to stand. */
export function openFloorOf(world: ModelWorld, eyeHeight: number): Vector3 | undefined {
  const ways = [() => onTriangles(world, 1), () => onTriangles(world, -1), () => fromAbove(world)];
  for (const sample of ways) {
    const scored = sample()
      .filter((feet) => world.headroomAt(feet) > eyeHeight)
      .map((feet) => ({ feet, score: scoreOf(world, feet, eyeHeight) }));
    if (scored.length > 0)
      return scored.sort((first, second) => second.score - first.score)[0].feet;
  }
  return undefined;
}
