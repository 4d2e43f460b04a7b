// Seeded scenes, shared by tests and benchmarks.
import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';

export const EYE_HEIGHT = 1.18;
export const RADIUS = 14;
export const PADDING = 0.08;

/** Returns (low, high) => a number between them. */
export function seededRange(seed) {
  const generator = xoroshiro128plus(seed);
  generator.jump();
  return (low, high) => low + (high - low) * uniformFloat64(generator);
}

function randomSpan(between) {
  const pick = between(0, 1);
  if (pick < 0.7) return { minY: 0, maxY: 3 };
  return pick < 0.9 ? { minY: 0, maxY: 0.8 } : { minY: 2.2, maxY: 3 };
}

/** Half circles, a quarter rotated boxes, a quarter thin walls; 5% inactive. */
export function randomBlocker(between, x, z) {
  const common = { ...randomSpan(between), active: between(0, 1) >= 0.05 };
  const pick = between(0, 1);
  const angle = between(0, 2 * Math.PI);
  if (pick < 0.5) return { shape: 'circle', x, z, radius: between(0.3, 0.8), ...common };
  if (pick < 0.75) {
    const halves = { halfX: between(0.3, 1), halfZ: between(0.3, 1) };
    return { shape: 'box', x, z, ...halves, angle, ...common };
  }
  const half = between(1, 2.5);
  const [alongX, alongZ] = [half * Math.cos(angle), half * Math.sin(angle)];
  const ends = { x1: x - alongX, z1: z - alongZ, x2: x + alongX, z2: z + alongZ };
  return { shape: 'wall', ...ends, thickness: 0.2, ...common };
}

/** `count` blockers, about `nearby` of them within the radius of an eye, and 1,024 sight lines. */
export function scatteredScene(count, nearby = 60, seed = 1) {
  const between = seededRange(seed);
  const side = Math.sqrt((count * Math.PI * RADIUS ** 2) / nearby);
  const blockers = Array.from({ length: count }, () =>
    randomBlocker(between, between(0, side), between(0, side)),
  );
  const lines = Array.from({ length: 1024 }, () => {
    const [x, z] = [between(RADIUS, side - RADIUS), between(RADIUS, side - RADIUS)];
    const [angle, length] = [between(0, 2 * Math.PI), between(2, RADIUS)];
    return {
      from: { x, y: EYE_HEIGHT, z },
      to: { x: x + length * Math.cos(angle), y: EYE_HEIGHT, z: z + length * Math.sin(angle) },
    };
  });
  return { blockers, lines };
}

/** Two rows of pillars along X, either side of z = 0. */
export function colonnade() {
  return Array.from({ length: 26 }, (_, index) => ({
    shape: 'circle',
    x: (index >> 1) * 3 - 18,
    z: index % 2 ? 3 : -3,
    radius: 0.5,
    minY: 0,
    maxY: 3,
  }));
}
