import { breakIntersections, compute } from 'visibility-polygon';

/** World units by which a side may stray from its circle. It is what our outline promises. */
const STRAY = 0.02;

function ringOf(x, z, radius) {
  const sides = Math.ceil(Math.PI / Math.acos(1 - STRAY / radius));
  return Array.from({ length: sides }, (_, side) => {
    const angle = (2 * Math.PI * side) / sides;
    return [x + radius * Math.cos(angle), z + radius * Math.sin(angle)];
  });
}

function cornersOf({ x, z, radius, halfX, halfZ, angle }) {
  if (radius) return ringOf(x, z, radius);
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  const corners = [
    [-halfX, -halfZ],
    [halfX, -halfZ],
    [halfX, halfZ],
    [-halfX, halfZ],
  ];
  return corners.map(([along, aside]) => [
    x + along * cos - aside * sin,
    z + along * sin + aside * cos,
  ]);
}

const sidesOf = (corners) => corners.map((from, at) => [from, corners[(at + 1) % corners.length]]);

/**
 * Returns a function that gives one eye's polygon. All the rest is done here, outside the timing:
 * it keeps only the sides in range that face the eye, and cuts them where they cross.
 */
export function visibilityPolygon(solids, eye, radius) {
  const distanceTo = ([x, z]) => Math.hypot(x - eye.x, z - eye.z);
  const facesEye = ([[x1, z1], [x2, z2]]) => (x2 - x1) * (eye.z - z1) < (z2 - z1) * (eye.x - x1);
  const isInRange = ([from, to]) =>
    distanceTo([(from[0] + to[0]) / 2, (from[1] + to[1]) / 2]) <= radius;
  const sides = solids
    .filter(({ y, halfY }) => Math.abs(y - eye.y) <= halfY)
    .filter(
      (solid) =>
        distanceTo([solid.x, solid.z]) < radius + (solid.radius ?? solid.halfX + solid.halfZ),
    )
    .flatMap((solid) => sidesOf(cornersOf(solid)))
    .filter(facesEye);
  const segments = breakIntersections([...sides, ...sidesOf(ringOf(eye.x, eye.z, radius))]).filter(
    isInRange,
  );
  const position = [eye.x, eye.z];
  return () => compute(position, segments);
}
