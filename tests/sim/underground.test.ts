// Digging, building, machines, smoke, water and bars.
import { expect, test } from 'vitest';
import { USE } from '../../src/content/hero.js';
import { at, block, floor, NORTH, SOUTH } from '../../src/content/stages/masonry.js';
import { Button } from '../../src/protocol/command.js';
import { NO_ACTOR } from '../../src/protocol/player-view.js';
import { SMOKE } from '../../src/world/smoke.js';
import { Arena, husk } from '../support/arena.js';

const across = (kind, group) => ({ ...block(kind, 0, 28, 60, 29), group });

test.each([
  ['rubble', 2, 0],
  ['cracked', 4, 0],
  ['ore', 3, 1],
])('%s breaks at blow %d, and sight and paths change on that tick', (kind, blows, ore) => {
  const arena = new Arena({ solids: [across(kind)], enemies: [husk(30, 22, NORTH)] });
  const isOpen = () => arena.world.terrain.canWalkStraight(arena.hero, at(30, 24));
  while (arena.world.state.standing[0]) {
    expect([arena.seenIds, isOpen()]).toEqual([[], false]);
    arena.tick({ pressed: Button.attack });
  }
  expect([arena.seenIds, isOpen(), arena.view.standing[0]]).toEqual([[2], true, false]);
  expect(arena.heard.filter((type) => type === 'chip')).toHaveLength(blows);
  expect(arena.view.supplies.ore).toBe(ore);
  arena.run(70, { moveZ: -1 });
  expect(arena.hero.z).toBeLessThan(28);
});

test('rock cannot be dug, nor rubble behind it or behind the hero', () => {
  const solids = [
    block('rock', 0, 29.3, 60, 29.5),
    block('rubble', 0, 28, 60, 29.2),
    block('rubble', 0, 30.8, 60, 32),
  ];
  const arena = new Arena({ solids });
  arena.run(300, { pressed: Button.attack });
  expect(arena.world.state.standing).toEqual([true, true, true]);
});

test('a barricade costs ore, hides and stops a husk, and can be cut down and built again', () => {
  const arena = new Arena({
    solids: [across('barricade', 'here')],
    fixtures: [{ kind: 'site', ...at(30, 28.5), raises: 'here', cost: { of: 'ore', count: 1 } }],
    enemies: [husk(30, 16, SOUTH)],
  });
  arena.press(Button.interact, 32);
  expect(arena.view.standing).toEqual([false]);
  arena.world.state.heroes[0].supplies.ore = 2;
  arena.press(Button.interact, 600);
  expect([arena.view.standing, arena.seenIds, arena.hero.health]).toEqual([[true], [], 100]);
  arena.until(() => !arena.view.standing[0], { pressed: Button.attack });
  arena.enemy.body.action = 'dead';
  arena.run(60, { moveZ: 0.05 });
  arena.press(Button.interact, 32);
  expect([arena.view.standing, arena.view.supplies.ore]).toEqual([[true], 0]);
});

test.each([
  ['winch', 'grate'],
  ['pump', 'deepWater'],
])('a %s clears the %s, which stopped feet but not sight', (kind, solid) => {
  const arena = new Arena({
    solids: [across(solid, 'way')],
    fixtures: [{ kind, ...at(31, 30), opens: 'way' }],
    enemies: [husk(30, 18, NORTH)],
  });
  arena.run(30, { moveZ: -1 });
  expect([arena.seenIds, arena.hero.z > 29]).toEqual([[2], true]);
  arena.press(Button.interact, USE.slowTicks + 40, { moveZ: -1 });
  expect(arena.hero.z).toBeLessThan(28);
});

test('a bolt flies between bars', () => {
  const arena = new Arena({ solids: [across('bars')], enemies: [husk(30, 22, NORTH)] });
  arena.press(Button.shoot, 40);
  expect(arena.enemy.body.health).toBe(0);
});

test('shallow water slows', () => {
  const [dry, wet] = [[], [floor('water', 0, 0, 60, 80)]].map((floors) => {
    const arena = new Arena({ floors });
    arena.run(60, { moveX: 1 });
    return arena.hero.x - 30;
  });
  expect(wet / dry).toBeCloseTo(0.55);
});

test('a mould takes three ore once, and the blade cuts deeper', () => {
  const mould = {
    kind: 'mould',
    ...at(31, 30),
    cost: { of: 'ore', count: 3 },
    holds: { blade: 1 },
  };
  const arena = new Arena({ fixtures: [mould], enemies: [husk(30, 16, SOUTH)] });
  arena.world.state.heroes[0].supplies.ore = 7;
  arena.press(Button.interact, 32);
  arena.press(Button.interact, 32);
  expect(arena.view.supplies).toMatchObject({ ore: 4, blade: 1 });
  arena.until(() => arena.enemy.sight.distance < 2.4);
  arena.press(Button.attack, 10, { assist: true });
  expect(arena.enemy.body.health).toBe(40 - 14);
});

test('mail turns part of a blow, and a steel bow hits harder', () => {
  const arena = new Arena({ enemies: [husk(30, 20, SOUTH)] });
  Object.assign(arena.world.state.heroes[0].supplies, { mail: 1, bow: 1 });
  arena.run(40);
  arena.press(Button.shoot, 40);
  arena.until(() => arena.hero.health < 100);
  expect([arena.hero.health, arena.enemy.body.health]).toEqual([89, 14]);
});

test('smoke lands on a locked enemy: the lock clears on that tick, and aim assist lets go', () => {
  const arena = new Arena({ enemies: [husk(37, 30, NORTH)] });
  arena.press(Button.lock);
  arena.press(Button.smoke);
  while (!arena.heard.includes('smoke')) {
    expect(arena.view.lockedId).toBe(2);
    arena.tick();
  }
  expect([arena.view.lockedId, arena.seenIds]).toEqual([NO_ACTOR, []]);
  arena.run(30, { moveZ: -0.2 });
  arena.press(Button.shoot, 10, { assist: true });
  expect(arena.hero.facingZ).toBeCloseTo(-1);
  arena.run(SMOKE.ticks);
  expect(arena.seenIds).toEqual([2]);
});

test('within two units smoke hides nothing, from either side, and it stops no feet', () => {
  const arena = new Arena({ enemies: [husk(30, 28.2, SOUTH), husk(30, 34, NORTH)] });
  Object.assign(arena.world.state.smokes[0], { x: 30, z: 30, ticksLeft: 400 });
  arena.tick();
  expect([arena.seenIds, arena.enemies.map(({ sight }) => sight.seesTarget)]).toEqual([
    [2],
    [true, false],
  ]);
  arena.run(60, { moveX: 1 });
  expect(arena.hero.x).toBeGreaterThan(35);
});

test('a pot stops at a wall', () => {
  const arena = new Arena({ solids: [across('wall')] });
  arena.press(Button.smoke, 20, { aimZ: -8 });
  expect(arena.view.smokes[0].z).toBeGreaterThan(29);
});
