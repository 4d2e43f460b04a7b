import { expect, test } from 'vitest';
import { HERO } from '../../src/content/hero.js';
import { at, barrel, block } from '../../src/content/stages/masonry.js';
import { Arena } from '../support/arena.js';
import { failedWalks } from '../support/players/walks.js';
import { sized } from '../support/sweeps.js';

test.each([0.6, 0.75, 0.88, 0.92, 1.2])(
  'a gap of %d is planned through only if a body fits',
  (gap) => {
    const solids = [block('wall', 28, 20, 30 - gap / 2, 28), barrel(30.45 + gap / 2, 25)];
    const { terrain } = new Arena({ solids }).world;
    expect(terrain.canWalkStraight(at(30, 30), at(30, 18))).toBe(gap >= 2 * HERO.radius);
  },
);

test('the way out of a nook leads back, and not deeper in', () => {
  const arena = new Arena({
    start: at(25.5, 30),
    solids: [block('wall', 26, 15, 27, 55), barrel(24.8, 27)],
  });
  arena.run(60, { moveX: 0.6, moveZ: -0.8 });
  const waypoint = at(0, 0);
  arena.world.navigator.nextWaypoint(arena.hero, at(18, 19), waypoint);
  expect(waypoint.z).toBeGreaterThan(arena.hero.z);
});

test('an enemy gets from anywhere in a room to anywhere else in it, seed 1', () => {
  expect(failedWalks(sized(200, 600), 1)).toEqual([]);
});
