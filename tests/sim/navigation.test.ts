import { expect, test } from 'vitest';
import { HERO } from '../../src/content/hero.js';
import { STAGES } from '../../src/content/stages/campaign.js';
import { at, barrel, block, NORTH } from '../../src/content/stages/masonry.js';
import { travel } from '../../src/sim/enemies/enemy-steering.js';
import { distanceBetween, moveActor } from '../../src/sim/movement/body.js';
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

/** Sends an enemy to a place. Returns every place that it passed. */
function walk(world, enemy, goal) {
  const { body } = enemy;
  const trail = [];
  enemy.replanTicks = 0;
  while (trail.length < 1500 && !travel(world, enemy, goal, 'run')) {
    moveActor(body, world.terrain);
    body.velocityX = body.velocityZ = 0;
    trail.push(at(body.x, body.z));
  }
  return trail;
}

test.each([
  ['husk', 1.2, 'through'],
  ['brute', 1.2, 'round'],
  ['brute', 1.4, 'through'],
  ['warden', 1.4, 'round'],
  ['warden', 1.6, 'through'],
])('a %s that meets a gap of %d goes %s', (kind, gap, way) => {
  const { world, enemy } = new Arena({
    solids: [block('wall', 24, 20, 30 - gap / 2, 21), block('wall', 30 + gap / 2, 20, 36, 21)],
    enemies: [{ kind, x: 30, z: 25, facing: NORTH }],
  });
  const trail = walk(world, enemy, at(30, 16));
  expect(distanceBetween(enemy.body, at(30, 16))).toBeLessThan(0.5);
  expect(trail.some(({ x }) => Math.abs(x - 30) > 6) ? 'round' : 'through').toBe(way);
});

test('wide ways follow a gate, whether it moved before or after they were made', () => {
  const { terrain } = new Arena({ solids: [block('wall', 24, 20, 36, 21)] }).world;
  const isOpen = (radius) => {
    const ways = terrain.waysFor(radius);
    const closedBy = ways.walkGrid.closedBy[ways.walkGrid.cellAt(at(30, 20.5))];
    return [ways.canWalkStraight(at(30, 25), at(30, 16)), closedBy === 0];
  };
  expect(isOpen(0.65)).toEqual([false, false]);
  terrain.setStanding(0, false);
  expect([...isOpen(0.65), ...isOpen(0.75)]).toEqual([true, true, true, true]);
  terrain.setStanding(0, true);
  expect([...isOpen(0.65), ...isOpen(0.75)]).toEqual([false, false, false, false]);
});

test.each(STAGES.slice(1).map((level) => [level.scenery.id, level]))(
  'in the %s, each wide enemy walks its route and gets about its room',
  (_, level) => {
    const { world, enemies } = new Arena({ level });
    const wide = enemies.filter(({ body }) => body.radius > HERO.radius);
    expect(wide.length).toBeGreaterThan(0);
    for (const enemy of wide) {
      const home = at(enemy.body.x, enemy.body.z);
      const { walkGrid } = world.terrain.waysFor(enemy.body.radius);
      const steps = [-6, -3, -1, 0, 1, 3, 6];
      // Its room: the places nearby that are wide enough, and to which a hero could walk straight.
      const places = steps
        .flatMap((across) => steps.map((down) => at(home.x + across, home.z + down)))
        .map((place) => walkGrid.centreOf(walkGrid.cellAt(place), place))
        .filter((place) => walkGrid.closedBy[walkGrid.cellAt(place)] === 0)
        .filter((place) => world.terrain.canWalkStraight(home, place));
      expect(places.length).toBeGreaterThan(2);
      const { route = [] } = level.enemies[enemies.indexOf(enemy)];
      const missed = [...route, ...places, home].filter((goal) => {
        walk(world, enemy, goal);
        return distanceBetween(enemy.body, goal) > 0.5;
      });
      expect({ home, missed }).toEqual({ home, missed: [] });
    }
  },
);
