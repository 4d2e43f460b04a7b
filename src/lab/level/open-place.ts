import { SightWorld } from 'duskward/fog';
import { overlaps, type LabLevel } from './lab-level.js';
import { contains, type Point } from '../../protocol/level.js';

/** World units that the search goes out, and that a body needs round it. */
const REACH = 24;
const BODY_ROOM = 0.45;

/** The nearest place on the level where a body fits, or `wanted` if there is none near. */
export function openPlaceNear(
  wanted: Point,
  level: Pick<LabLevel, 'width' | 'depth' | 'blockers'>,
): Point {
  const near = {
    minX: wanted.x - REACH,
    minZ: wanted.z - REACH,
    maxX: wanted.x + REACH,
    maxZ: wanted.z + REACH,
  };
  const whole = { minX: 0, minZ: 0, maxX: level.width, maxZ: level.depth };
  const world = new SightWorld({ padding: BODY_ROOM });
  for (const blocker of level.blockers) if (overlaps(blocker, near)) world.add(blocker);
  for (let distance = 0; distance < REACH; distance += 0.5) {
    for (let step = 0; step < 16; step++) {
      const turn = (step * Math.PI) / 8;
      const place = {
        x: wanted.x + distance * Math.cos(turn),
        z: wanted.z + distance * Math.sin(turn),
      };
      const { visible } = world.perceive({ ...place, y: 0.5 }, { ...place, y: 1.5 }, Infinity);
      if (visible && contains(whole, place)) return place;
    }
  }
  return { x: wanted.x, z: wanted.z };
}
