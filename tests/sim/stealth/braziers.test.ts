import { describe, expect, test } from 'vitest';
import { USE } from '../../../src/content/hero.js';
import { GATEHOUSE } from '../../../src/content/stages/gatehouse.js';
import { at, block, brazier, NORTH, SOUTH } from '../../../src/content/stages/masonry.js';
import { BRAZIER } from '../../../src/content/stealth.js';
import { Button } from '../../../src/protocol/command.js';
import { NO_SOLID } from '../../../src/protocol/player-view.js';
import { distanceBetween } from '../../../src/sim/movement/body.js';
import { Arena, husk } from '../../support/arena.js';
import { darkArena, duelLevel, mindsIn } from './setups.js';

const { lightRadius, douseTicks, relightTicks } = BRAZIER;

test.each([
  ['at the edge of its light', lightRadius - 0.1, [], true],
  ['just outside its light', lightRadius + 0.1, [], false],
  ['behind a wall', 3, [block('wall', 31, 29, 32, 31)], false],
  ['behind a low wall', 3, [block('lowWall', 31, 29, 32, 31)], true],
])('a dark hero %s is lit, and seen from afar, or is neither', (_, range, walls, isLit) => {
  const { view, enemy } = darkArena({
    solids: [brazier(30 + range, 30), ...walls],
    enemies: [husk(30, 13, SOUTH)],
  });
  expect([view.isByFire, enemy.sight.seesTarget]).toEqual([isLit, isLit]);
});

test('a dark hero sees a guard who stands in its light, and not one beside that', () => {
  const enemies = [husk(30, 19, NORTH), husk(27, 19, NORTH)];
  expect(darkArena({ solids: [brazier(33, 19)], enemies }).seenIds).toEqual([2]);
});

describe('putting one out', () => {
  const solids = [brazier(31.5, 30)];

  test('takes a moment, and leaves the hero in the dark', () => {
    const arena = darkArena({ solids });
    arena.press(Button.interact, douseTicks - 2);
    expect(arena.view).toMatchObject({ doused: [false], isByFire: true, brazierInReach: 0 });
    arena.run(2);
    expect(arena.view).toMatchObject({ doused: [true], isByFire: false, brazierInReach: NO_SOLID });
    expect(arena.heard).toEqual(['douse']);
  });

  test.each([
    ['out of reach', [brazier(30 + USE.reach + 0.1, 30)]],
    ['through a wall', [brazier(31.9, 30), block('wall', 30.7, 25, 31.1, 35)]],
  ])('cannot be done %s', (_, layout) => {
    const arena = darkArena({ solids: layout });
    arena.press(Button.interact, 2 * douseTicks);
    expect(arena.world.state.doused[0]).toBe(false);
  });

  test('is broken off by a roll', () => {
    const arena = darkArena({ solids });
    arena.press(Button.interact, 5);
    arena.press(Button.dodge, 2 * douseTicks, { moveX: 1 });
    expect(arena.world.state.doused).toEqual([false]);
  });

  test('can be done from afar with a smoke pot, and is known once the smoke clears', () => {
    const arena = darkArena({ solids: [brazier(30, 21)] });
    arena.press(Button.smoke, 30, { aimZ: -8 });
    expect([arena.world.state.doused, arena.view.doused]).toEqual([[true], [false]]);
    arena.until(() => arena.view.doused[0]);
    expect(arena.world.state.smokes[0].ticksLeft).toBeLessThan(60);
  });

  test('cannot be done in a skirmish, where nobody would light it again', () => {
    const arena = new Arena({ level: duelLevel(at(50, 70), { solids }) });
    arena.press(Button.interact, 2 * douseTicks);
    arena.press(Button.smoke, 30, { aimX: 1 });
    expect(arena.world.state.doused).toEqual([false]);
  });
});

describe('a cold brazier', () => {
  const FIRE = at(30, 10);

  function cold(enemies, walls = []) {
    const arena = darkArena({ solids: [brazier(FIRE.x, FIRE.z), ...walls], enemies });
    arena.world.state.doused[0] = true;
    return arena;
  }

  test('is lit again by the nearest guard alone, who then goes back to its post', () => {
    const arena = cold([husk(20, 10, NORTH), husk(37, 10, NORTH)]);
    const { body } = arena.enemies[1];
    arena.run(60);
    expect(mindsIn(arena)).toEqual(['patrol', 'relight']);
    arena.until(() => distanceBetween(body, FIRE) <= USE.reach);
    expect(arena.until(() => !arena.world.state.doused[0])).toBe(relightTicks);
    arena.until(() => arena.enemies[1].mind === 'patrol');
    expect(distanceBetween(body, at(37, 10))).toBeLessThan(0.5);
  });

  test.each([
    ['is far away', husk(50, 10, NORTH), []],
    ['is behind a wall', husk(36, 10, NORTH), [block('wall', 33, 5, 34, 15)]],
    ['has no way to it', husk(38, 10, NORTH), [block('bars', 34, 0, 34.3, 80)]],
  ])('stays cold if the only guard %s', (_, guard, walls) => {
    const arena = cold([guard], walls);
    arena.run(900);
    expect([arena.world.state.doused[0], arena.enemy.mind]).toEqual([true, 'patrol']);
  });

  test('is not lit through a wall by a guard who passes behind it', () => {
    const arena = cold([husk(30, 4, NORTH)], [block('wall', 26, 10.6, 34, 11)]);
    arena.until(() => arena.enemy.mind === 'relight');
    Object.assign(arena.enemy.body, at(30, 11.6));
    arena.until(() => !arena.world.state.doused[0]);
    expect(arena.enemy.body.z).toBeLessThan(10.6);
  });

  test('that is lit again out of sight stays cold in the view until it is seen', () => {
    const arena = cold([husk(35, 10, NORTH)]);
    arena.world.state.teams[0].dousedAsSeen[0] = true;
    arena.until(() => !arena.world.state.doused[0]);
    arena.run(10);
    expect([arena.view.doused, arena.heard]).toEqual([[true], []]);
    arena.until(() => !arena.view.doused[0], { moveZ: -1 });
    expect(distanceBetween(arena.hero, FIRE)).toBeCloseTo(arena.world.tuning.playerVisionRadius, 0);
  });
});

test('putting out the first braziers of the game, as its lesson says, draws no guard', () => {
  const arena = new Arena({ level: GATEHOUSE });
  const { start } = GATEHOUSE.scenery;
  const first = arena.world.braziers.filter((each) => distanceBetween(each, start) < 10);
  for (const { index } of first) arena.world.state.doused[index] = true;
  arena.run(60);
  expect(first).toHaveLength(2);
  expect(mindsIn(arena)).not.toContain('relight');
});
