import { rayLength } from './sight-oracle.js';

/** World units by which an arc may stray, and by which anything else may. */
const STRAY = 0.02;
const DOUBT = 1e-4;

export const pointsOf = (outline) =>
  Array.from({ length: outline.length / 2 }, (_, at) => ({
    x: outline[at * 2],
    z: outline[at * 2 + 1],
  }));

const edgesOf = (points) => points.map((point, at) => [point, points[(at + 1) % points.length]]);

function isInside(edges, { x, z }) {
  const crossed = edges.filter(
    ([a, b]) => a.z > z !== b.z > z && x < a.x + ((z - a.z) / (b.z - a.z)) * (b.x - a.x),
  );
  return crossed.length % 2 === 1;
}

function distanceToEdge([a, b], { x, z }) {
  const [alongX, alongZ] = [b.x - a.x, b.z - a.z];
  const share = ((x - a.x) * alongX + (z - a.z) * alongZ) / (alongX ** 2 + alongZ ** 2);
  const clamped = Math.min(1, Math.max(0, share));
  return Math.hypot(a.x + alongX * clamped - x, a.z + alongZ * clamped - z);
}

/** What is wrong with the world's outline, as the oracle judges it. Empty if nothing is. */
export function outlineFaults(world, blockers, eye, radius, rays = 48) {
  const outline = world.outline(eye, radius);
  if (!outline.every(Number.isFinite)) return ['a number is not finite'];
  const points = pointsOf(outline).map(({ x, z }) => ({ x: x - eye.x, z: z - eye.z }));
  const edges = edgesOf(points);
  const reach = (angle, extra) => rayLength(blockers, eye, angle, radius, world.padding + extra);
  const faults = [];

  let lastAngle = 0;
  for (const [at, { x, z }] of points.entries()) {
    const distance = Math.hypot(x, z);
    if (distance < 0.01) continue;
    const signed = Math.atan2(z, x);
    const angle = signed < lastAngle - Math.PI || signed < -1e-6 ? signed + 2 * Math.PI : signed;
    if (angle < lastAngle - 1e-6) faults.push(`point ${at} is out of order`);
    lastAngle = angle;
    const nearby = [-1e-6, -1e-8, 0, 1e-8, 1e-6].map((turn) => angle + turn);
    const shortest = Math.min(...nearby.map((each) => reach(each, DOUBT)));
    const longest = Math.max(...nearby.map((each) => reach(each, -DOUBT)));
    if (distance < shortest - DOUBT || distance > longest + DOUBT) {
      faults.push(`point ${at} is ${distance} away, not ${shortest} to ${longest}`);
    }
  }

  for (let ray = 0; ray < rays; ray++) {
    const angle = (2 * Math.PI * (ray + 0.31)) / rays;
    const samples = [
      [reach(angle, DOUBT) - DOUBT, true],
      [reach(angle, -DOUBT) + DOUBT, false],
    ];
    for (const [distance, isLit] of samples) {
      const point = { x: distance * Math.cos(angle), z: distance * Math.sin(angle) };
      if (distance <= 0 || isInside(edges, point) === isLit) continue;
      if (edges.some((edge) => distanceToEdge(edge, point) <= STRAY)) continue;
      faults.push(`ray ${ray} should be ${isLit ? 'lit' : 'dark'} at ${distance}`);
    }
  }
  return faults;
}
