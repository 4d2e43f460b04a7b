// Whether a pointed place in a model is seen, by the rule that SurfaceFog shades it by.
import type { Vector3 } from 'three';
import { above, type Hit, type ModelWorld, type Part, SKIN } from './model-world.js';

/** A place on a surface, and the way from it to the camera. */
export interface PointedPlace extends Hit {
  toward: Vector3;
}

export interface Sighting {
  from: Vector3;
  to: Vector3;
  /** On ground, the question is whether someone who stood there would be seen. */
  isGround: boolean;
  distance: number;
  withinRange: boolean;
  stop: Hit | undefined;
  part: Part;
}

export function sightingOf(
  world: ModelWorld,
  feet: Vector3,
  { point, toward, part }: PointedPlace,
  { eyeHeight, range }: { eyeHeight: number; range: number },
): Sighting {
  const from = above(feet, eyeHeight);
  const spot = point.clone().addScaledVector(toward, SKIN);
  const isGround = world.isGround(spot);
  const lift = isGround ? eyeHeight : Math.min(from.y - spot.y, eyeHeight);
  // Under a low ceiling, a target would be in the storey above.
  const target = above(spot, Math.max(0, Math.min(lift, world.headroomAt(spot) - SKIN)));
  const to = [target, spot].find((end) => world.sight.isClear(from, end)) ?? target;
  const { distance, withinRange } = world.sight.perceive(from, to, range);
  return { from, to, isGround, distance, withinRange, stop: world.hit(from, to), part };
}

export function sightingInWords(sighting: Sighting, range: number) {
  const { from, isGround, distance, withinRange, stop, part } = sighting;
  const isTerrain = part.blocker.shape === 'terrain';
  const subject = isGround
    ? 'someone here'
    : isTerrain
      ? 'this slope'
      : `this side of ${part.name}`;
  const obstacles = [!withinRange && 'out of range', stop && `behind ${stop.part.name}`];
  const why = obstacles.filter(Boolean).join(', and ');
  const line = stop
    ? `The line stops after ${from.distanceTo(stop.point).toFixed(2)}, at ${stop.part.name}.`
    : 'The line is clear.';
  return {
    verdict: `${subject} is ${why ? `not seen: ${why}` : 'seen'}`,
    details: `Distance ${distance.toFixed(2)}, range ${range}. ${line}`,
  };
}
