import { expect, test } from 'vitest';
import { ENEMIES } from '../../src/content/enemies.js';
import { GUARD } from '../../src/content/stealth.js';
import { at, block, EAST, gateway, NORTH, SOUTH } from '../../src/content/stages/masonry.js';
import { setStanding } from '../../src/sim/core/solids.js';
import { refreshPerception } from '../../src/sim/perception/refresh.js';
import { archer, arenaLevel, Arena, husk } from '../support/arena.js';

const apart = (first, second) => Math.hypot(first.x - second.x, first.z - second.z);

test('a patrol walks its route unseen, and comes back to its post', () => {
  const arena = new Arena({ enemies: [husk(5, 5, EAST, [at(12, 5)])] });
  arena.until(() => apart(arena.enemy.body, at(12, 5)) < 0.5);
  arena.until(() => apart(arena.enemy.body, at(5, 5)) < 0.5);
  expect([arena.enemy.mind, arena.seenIds, arena.heard]).toEqual(['patrol', [], []]);
});

test.each([
  [59, 10, 'hunt'],
  [61, 10, 'patrol'],
  [0, 18, 'hunt'],
  [0, 18.1, 'patrol'],
])('a hero %d° off its gaze, at %d units, leaves it in %s', (degrees, range, mind) => {
  const angle = (degrees * Math.PI) / 180;
  const place = [30 + range * Math.sin(angle), 30 - range * Math.cos(angle)];
  const arena = new Arena({ enemies: [husk(...place, SOUTH)] });
  arena.run(GUARD.farNoticeTicks + 10);
  expect(arena.enemy.mind).toBe(mind);
});

test.each([1, 10, 18])('noticing takes longer from farther away: %d units', (range) => {
  const arena = new Arena({ enemies: [husk(30, 30 - range, SOUTH)] });
  const { noticeTicks, farNoticeTicks } = GUARD;
  const expected = noticeTicks + ((farNoticeTicks - noticeTicks) * range) / 18;
  const ticksLate = arena.until(() => arena.enemy.mind === 'hunt') - expected;
  // It acts on the tick after its cone is full.
  expect(ticksLate).toBeGreaterThanOrEqual(0);
  expect(ticksLate).toBeLessThanOrEqual(2);
});

test.each([husk, archer])('with the player at range 0, it acquires but never attacks', (spawn) => {
  const arena = new Arena({ tuning: { playerVisionRadius: 0 }, enemies: [spawn(30, 20, SOUTH)] });
  arena.run(600);
  expect(arena.enemy.mind).toBe('hunt');
  expect(apart(arena.enemy.body, arena.hero)).toBeLessThan(3);
  // Its calls are heard, but nothing that takes sight.
  expect([arena.hero.health, arena.seenIds, new Set(arena.heard)]).toEqual([
    100,
    [],
    new Set(['noise']),
  ]);
});

test('an archer sees from 18, and closes in to be seen before it draws', () => {
  const arena = new Arena({ enemies: [archer(30, 12.5, SOUTH)] });
  arena.until(() => arena.enemy.mind === 'hunt');
  expect(arena.seenIds).toEqual([]);
  arena.until(() => arena.enemy.body.action === 'windUp');
  expect(arena.seenIds).toEqual([2]);
  arena.until(() => arena.hero.health < 100);
  expect(arena.hero.health).toBe(100 - ENEMIES.archer.attacks[0].damage);
});

test('a husk finds its way round cover that it sees over', () => {
  const arena = new Arena({
    solids: [
      block('lowWall', 24, 26, 36, 27),
      block('lowWall', 24, 18, 25, 26),
      block('lowWall', 35, 18, 36, 26),
    ],
    enemies: [husk(30, 24, SOUTH)],
  });
  arena.until(() => arena.hero.health < 100, {}, 700);
  expect(arena.enemy.body.z).toBeGreaterThan(27);
});

test('a pack spreads out to surround the hero', () => {
  const arena = new Arena({ enemies: [29, 30, 31].map((x) => husk(x, 20, SOUTH)) });
  arena.until(() => arena.hero.health < 100);
  const [first, second, third] = arena.enemies.map(({ body }) => body);
  expect(Math.max(apart(first, second), apart(first, third), apart(second, third))).toBeGreaterThan(
    3,
  );
});

test.each([
  [husk, 28],
  [archer, 22],
])('a line broken during the wind-up stops the strike', (spawn, z) => {
  const arena = new Arena({
    solids: gateway('door', 20, 28.6, 40, 29.6),
    enemies: [spawn(30, z, SOUTH)],
  });
  setStanding(arena.world, 0, false);
  arena.until(() => arena.enemy.body.action === 'windUp');
  setStanding(arena.world, 0, true);
  arena.until(() => arena.enemy.body.action !== 'windUp');
  expect(arena.enemy.body.action).toBe('none');
  arena.run(60);
  expect(arena.hero.health).toBe(100);
});

test('stepping out of reach during the wind-up makes a blow miss', () => {
  const arena = new Arena({ enemies: [husk(30, 26, SOUTH)] });
  arena.until(() => arena.enemy.body.action === 'windUp');
  arena.until(() => arena.enemy.body.action === 'strike', { moveZ: 1 });
  arena.run(10);
  expect(arena.hero.health).toBe(100);
});

test('it searches where it last saw the hero, not where they are, then goes home', () => {
  const arena = new Arena({ enemies: [husk(30, 18, SOUTH)] });
  arena.until(() => arena.enemy.mind === 'hunt');
  Object.assign(arena.hero, at(55, 75));
  refreshPerception(arena.world);
  arena.until(() => arena.enemy.mind === 'search');
  arena.until(() => arena.enemy.mind === 'return', {}, GUARD.longestSearchTicks);
  expect(apart(arena.enemy.body, at(30, 30))).toBeLessThan(2);
  expect(arena.enemy.returnReason).toBe('lost sight');
  arena.until(() => arena.enemy.mind === 'patrol');
  expect(apart(arena.enemy.body, at(30, 18))).toBeLessThan(0.5);
});

test('it gives up at the end of its leash, though it still sees the hero', () => {
  const arena = new Arena({ enemies: [husk(30, 25, SOUTH)] });
  arena.until(() => arena.enemy.mind === 'return', { moveZ: 0.8 });
  expect(arena.enemy.returnReason).toBe('too far from home');
  arena.run(60);
  expect(arena.enemy.mind).toBe('return');
});

test('it goes home when its target is dead', () => {
  const arena = new Arena({ enemies: [husk(30, 25, SOUTH), husk(5, 5, NORTH)] });
  arena.until(() => arena.view.outcome === 'dead');
  expect(arena.enemies.map(({ returnReason }) => returnReason)).toEqual(['target dead', '']);
});

test('enemies and several heroes share a level: each has its own id, and the nearer hero is hunted', () => {
  const level = arenaLevel({ enemies: [archer(40, 20, SOUTH)] });
  const arena = new Arena({ level: { ...level, starts: [at(10, 60), at(40, 28)] } });
  const [first, second] = arena.world.state.heroes.map(({ body }) => body);
  expect([first.id, second.id, arena.enemy.body.id]).toEqual([1, 2, 3]);
  arena.until(() => second.health < 100);
  expect([first.health, second.health]).toEqual([100, 100 - ENEMIES.archer.attacks[0].damage]);
});
