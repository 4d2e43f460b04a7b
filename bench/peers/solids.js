import { PADDING } from '../scenes.js';

/** What every peer is built from: padded cylinders and boxes, inactive blockers left out. */
export function solidsOf(blockers) {
  return blockers
    .filter((blocker) => blocker.active)
    .map((blocker) => {
      const span = {
        y: (blocker.minY + blocker.maxY) / 2,
        halfY: (blocker.maxY - blocker.minY) / 2 + PADDING,
      };
      const { x, z, x1, z1, x2, z2, angle } = blocker;
      if (blocker.shape === 'circle') return { ...span, x, z, radius: blocker.radius + PADDING };
      if (blocker.shape === 'box') {
        const halves = { halfX: blocker.halfX + PADDING, halfZ: blocker.halfZ + PADDING };
        return { ...span, x, z, angle, ...halves };
      }
      return {
        ...span,
        x: (x1 + x2) / 2,
        z: (z1 + z2) / 2,
        angle: Math.atan2(z2 - z1, x2 - x1),
        halfX: Math.hypot(x2 - x1, z2 - z1) / 2 + PADDING,
        halfZ: blocker.thickness / 2 + PADDING,
      };
    });
}

/**
 * Builds both queries from a peer's `cast(origin, directionX, directionZ, limit, directionY)`,
 * which returns a distance. A peer that is given only level lines may leave out the last.
 */
export function queriesFrom(cast, directions) {
  return {
    fill(eye, radius, out) {
      for (let ray = 0; ray < out.length; ray++) {
        out[ray] = cast(eye, directions[ray].x, directions[ray].z, radius, 0);
      }
    },
    isClear(from, to) {
      const [stepX, stepY, stepZ] = [to.x - from.x, to.y - from.y, to.z - from.z];
      const length = Math.sqrt(stepX * stepX + stepY * stepY + stepZ * stepZ);
      return cast(from, stepX / length, stepZ / length, length, stepY / length) >= length;
    },
  };
}
