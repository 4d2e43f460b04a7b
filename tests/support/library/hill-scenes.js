// Seeded hills with things on them, and the plain ways to ask about them.
import { randomBlocker } from '../../../src/lab/scenes/seeded.js';
import { firstHit } from './sight-oracle.js';
import { groundOf, trianglesOf } from './surface-oracle.js';

export const SIDE = 18;
export const PADDING = 0.08;

export function randomHills(between) {
  const heights = Array.from({ length: 36 }, () => between(0, 4));
  return { shape: 'terrain', heights, columns: 6, cellSize: 4, originX: -1.1, originZ: -0.7 };
}

export const meshOf = (terrain) => ({
  shape: 'mesh',
  positions: trianglesOf(terrain)
    .filter((corners) => corners.every(([, y]) => y > -1000))
    .flat(2),
});

/** An upright rectangle, 4 wide and 3 high. */
export const PANEL = {
  shape: 'mesh',
  positions: [-2, 0, 0, 2, 0, 0, -2, 3, 0, 2, 3, 0],
  indices: [0, 1, 2, 1, 3, 2],
};

/** Two panels and three upright blockers that stand on the hills. */
export function randomProps(between, hills) {
  return Array.from({ length: 5 }, (_, index) => {
    const [x, z] = [between(1, SIDE - 1), between(1, SIDE - 1)];
    const y = groundOf(hills, x, z) - 0.3;
    if (index < 2) return { ...PANEL, x, y, z, angle: between(0, 7) };
    const blocker = randomBlocker(between, x, z);
    return { ...blocker, minY: blocker.minY + y, maxY: blocker.maxY + y };
  });
}

export const isClearOf = (blockers, from, to) => firstHit(blockers, from, to, PADDING) === Infinity;
