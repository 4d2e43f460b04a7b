import { describe, expect, test } from 'vitest';
import { at, block, brazier, NORTH, SOUTH } from '../../../src/content/stages/masonry.js';
import { NOISE } from '../../../src/content/stealth.js';
import { Button } from '../../../src/protocol/command.js';
import { distanceBetween } from '../../../src/sim/movement/body.js';
import { Arena, husk } from '../../support/arena.js';
import { arenaWith, darkArena, mindsIn, sound } from './setups.js';

const listener = (x, z, facing = SOUTH) => ({ kind: 'listener', x, z, facing });

test('it has no cone, and does not notice an open lantern in front of it', () => {
  const arena = new Arena({ enemies: [listener(30, 27)] });
  arena.run(300);
  expect(arena.enemy.mind).toBe('patrol');
  expect(arena.view.enemies).toMatchObject([{ gaze: 0, earshot: 10, suspicion: 0 }]);
});

test.each([
  ['in the open', [], 1],
  ['behind a wall', [block('wall', 20, 27, 40, 28)], 0.5],
])('%s, it hears steps from exactly as far as its ring says', (_, solids, share) => {
  const { earshot } = new Arena({ enemies: [listener(30, 25)] }).view.enemies[0];
  const minds = [-0.1, 0.1].map((beyond) => {
    const arena = new Arena({ solids, enemies: [listener(30, 30 - earshot * share - beyond)] });
    sound(arena, arena.hero, NOISE.running);
    return arena.enemy.mind;
  });
  expect(minds).toEqual(['search', 'patrol']);
});

test('it runs down a hero who runs past, where a husk with its back turned hears nothing', () => {
  const arena = new Arena({ enemies: [listener(38, 24), husk(22, 10, NORTH)] });
  arena.run(80, { moveZ: -1 });
  expect(mindsIn(arena)).toEqual(['search', 'patrol']);
  expect(arena.heard.filter((type) => type === 'listen')).toHaveLength(1);
  arena.until(() => arena.hero.health < 100, {}, 240);
});

describe.each([
  ['shut', 1],
  ['open', 0.5],
])('walking with the lantern %s', (lantern, push) => {
  test('the hero passes it', () => {
    const arena = arenaWith(lantern, { enemies: [listener(32, 25)] });
    arena.until(() => arena.hero.z < 20, { moveZ: -push });
    expect(arena.enemy.mind).toBe('patrol');
  });

  test('the hero fells it from the front', () => {
    const arena = arenaWith(lantern, { enemies: [listener(30, 25)] });
    arena.until(() => arena.hero.z < 27.5, { moveZ: -push });
    arena.press(Button.attack, 20, { aimZ: -1 });
    expect([arena.enemy.body.health, arena.world.state.teams[0].alarms]).toEqual([0, 0]);
  });

  test('the hero is felt from behind, in a quarter of a second', () => {
    const arena = arenaWith(lantern, { enemies: [listener(30, 25, NORTH)] });
    arena.until(() => arena.hero.z < 26.5, { moveZ: -push });
    expect(arena.until(() => arena.enemy.mind === 'hunt')).toBe(14);
  });
});

test('it runs to a bolt, however many are nearer to it, and then goes home', () => {
  const enemies = [listener(30, 25), husk(43, 27, NORTH), husk(41, 27, NORTH)];
  const arena = darkArena({ solids: [block('wall', 42, 29, 43, 31)], enemies });
  arena.press(Button.shoot, 0, { aimX: 1 });
  arena.until(() => distanceBetween(arena.enemy.body, at(42, 30)) < 2, { aimX: 1 }, 180);
  arena.until(() => arena.enemy.mind === 'patrol');
  expect(distanceBetween(arena.enemy.body, at(30, 25))).toBeLessThan(0.5);
});

test('a hero who stops running and steps aside is lost', () => {
  const arena = new Arena({ enemies: [listener(30, 21)] });
  arena.until(() => arena.enemy.mind === 'search', { moveZ: -1 });
  arena.press(Button.lantern, 90, { moveX: 1 });
  arena.until(() => arena.enemy.mind === 'patrol');
  expect([arena.hero.health, arena.world.state.teams[0].alarms]).toEqual([100, 0]);
});

test('it leaves a cold brazier cold', () => {
  const arena = darkArena({ solids: [brazier(30, 15)], enemies: [listener(30, 10)] });
  arena.world.state.doused[0] = true;
  arena.run(120);
  expect(arena.enemy.mind).toBe('patrol');
});
