// The slow twin of SightWorld: every blocker, every time, by other geometry (polygon edges and
// the quadratic formula) than the library uses.
import { firstSurfaceHit } from './surface-oracle.js';

/** A box or wall as four corners, anticlockwise in (x, z). */
export function cornersOf(blocker, padding) {
  let { x, z, halfX, halfZ, angle = 0 } = blocker;
  if (blocker.shape === 'wall') {
    const { x1, z1, x2, z2, thickness } = blocker;
    [x, z] = [(x1 + x2) / 2, (z1 + z2) / 2];
    [halfX, halfZ] = [Math.hypot(x2 - x1, z2 - z1) / 2, thickness / 2];
    angle = Math.atan2(z2 - z1, x2 - x1);
  }
  const signs = [
    [-1, -1],
    [1, -1],
    [1, 1],
    [-1, 1],
  ];
  return signs.map(([signX, signZ], side) => {
    const alongX = signX * (halfX + padding);
    const alongZ = signZ * (halfZ + padding);
    const outward = angle + ((side - 1) * Math.PI) / 2;
    return {
      x: x + alongX * Math.cos(angle) - alongZ * Math.sin(angle),
      z: z + alongX * Math.sin(angle) + alongZ * Math.cos(angle),
      normalX: Math.cos(outward),
      normalZ: Math.sin(outward),
    };
  });
}

/** Keeps the part of [enter, exit] where `outside + rate * t <= 0`. */
function clip([enter, exit], outside, rate) {
  if (rate === 0) return outside <= 0 ? [enter, exit] : [1, 0];
  const crossing = -outside / rate;
  return rate > 0 ? [enter, Math.min(exit, crossing)] : [Math.max(enter, crossing), exit];
}

/** The fractions of the segment between which it is inside the blocker; enter > exit if never. */
export function insideSpan(blocker, from, to, padding) {
  const step = { x: to.x - from.x, y: to.y - from.y, z: to.z - from.z };
  let span = clip([0, 1], from.y - blocker.maxY - padding, step.y);
  span = clip(span, blocker.minY - padding - from.y, -step.y);

  if (blocker.shape !== 'circle') {
    for (const { x, z, normalX, normalZ } of cornersOf(blocker, padding)) {
      const outside = (from.x - x) * normalX + (from.z - z) * normalZ;
      span = clip(span, outside, step.x * normalX + step.z * normalZ);
    }
    return span;
  }

  if (blocker.radius + padding < 0) return [1, 0];
  const [offsetX, offsetZ] = [from.x - blocker.x, from.z - blocker.z];
  const quadratic = step.x ** 2 + step.z ** 2;
  const linear = 2 * (offsetX * step.x + offsetZ * step.z);
  const constant = offsetX ** 2 + offsetZ ** 2 - (blocker.radius + padding) ** 2;
  if (quadratic < 1e-200) return constant <= 0 ? span : [1, 0];
  const discriminant = linear ** 2 - 4 * quadratic * constant;
  if (discriminant < 0) return [1, 0];
  const root = Math.sqrt(discriminant);
  return [
    Math.max(span[0], (-linear - root) / (2 * quadratic)),
    Math.min(span[1], (-linear + root) / (2 * quadratic)),
  ];
}

/** Distance to the first blocked point of the segment, or Infinity. */
export function firstHit(blockers, from, to, padding) {
  const length = Math.hypot(to.x - from.x, to.y - from.y, to.z - from.z);
  let nearest = Infinity;
  for (const blocker of blockers) {
    if (blocker.active === false || blocker.stopsSight === false) continue;
    if (blocker.shape === 'mesh' || blocker.shape === 'terrain') {
      nearest = Math.min(nearest, firstSurfaceHit(blocker, from, to));
      continue;
    }
    const [enter, exit] = insideSpan(blocker, from, to, padding);
    const entry = Math.max(enter * length, blocker.seeThroughWithin ?? 0);
    if (enter <= exit && entry <= exit * length) nearest = Math.min(nearest, entry);
  }
  return nearest;
}

export function rayLength(blockers, eye, angle, radius, padding) {
  const end = {
    x: eye.x + radius * Math.cos(angle),
    y: eye.y,
    z: eye.z + radius * Math.sin(angle),
  };
  return Math.min(radius, firstHit(blockers, eye, end, padding));
}
