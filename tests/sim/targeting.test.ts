import { describe, expect, test } from 'vitest';
import { block, EAST, gateway, NORTH, SOUTH, WEST } from '../../src/content/stages/masonry.js';
import { Button } from '../../src/protocol/command.js';
import { NO_ACTOR } from '../../src/protocol/player-view.js';
import { setStanding } from '../../src/sim/core/solids.js';
import { Arena, husk } from '../support/arena.js';

/** A husk within sword's reach, to the east, beyond a thin thing of this kind. */
const beyond = (kind) =>
  new Arena({ solids: [block(kind, 30.9, 25, 31.1, 35)], enemies: [husk(32, 30, EAST)] });

describe.each([
  ['wall', false],
  ['lowWall', true],
  ['arch', true],
])('an enemy beyond a %s: perceived is %s', (kind, isSeen) => {
  test('in the very first view', () => {
    expect(beyond(kind).seenIds).toEqual(isSeen ? [2] : []);
  });

  test.each(['lock', 'cycle'])('to the %s button', (button) => {
    const arena = beyond(kind);
    arena.press(Button[button]);
    expect(arena.view.lockedId).toBe(isSeen ? 2 : NO_ACTOR);
  });

  test('to the pointer', () => {
    const arena = beyond(kind);
    arena.tick({ aimX: 2 });
    expect(arena.view.pointedId).toBe(isSeen ? 2 : NO_ACTOR);
  });

  test('to aim assist', () => {
    const arena = beyond(kind);
    arena.press(Button.attack, 3, { assist: true });
    expect(arena.hero.facingX).toBeCloseTo(Number(isSeen));
  });

  test.each(['attack', 'shoot'])('to an aimed %s', (button) => {
    const arena = beyond(kind);
    arena.press(Button[button], 20, { aimX: 2 });
    expect(arena.enemy.body.health < 40).toBe(isSeen);
  });
});

test('range is measured on the ground, and the very edge is in range', () => {
  const arena = new Arena({ enemies: [husk(44, 30, EAST), husk(15.99, 30, WEST)] });
  expect(arena.seenIds).toEqual([2]);
});

test('cycling visits each perceived enemy, and no other', () => {
  const arena = new Arena({
    solids: [block('wall', 25, 33, 35, 34)],
    enemies: [husk(30, 25, NORTH), husk(30, 36, SOUTH), husk(38, 30, EAST), husk(21, 30, WEST)],
  });
  const locks = Array.from({ length: 4 }, () => {
    arena.press(Button.cycle);
    return arena.view.lockedId;
  });
  expect(locks).toEqual([2, 4, 5, 2]);
});

test('a lock clears on the tick that sight is lost', () => {
  const arena = new Arena({
    solids: [block('wall', 32, 26, 40, 27)],
    enemies: [husk(30, 22, NORTH)],
  });
  arena.press(Button.lock);
  while (arena.seenIds.length > 0) {
    expect(arena.view.lockedId).toBe(2);
    arena.tick({ moveX: 1 });
  }
  expect(arena.view.lockedId).toBe(NO_ACTOR);
});

test('a bolt lands on an enemy that has left sight since it was loosed, unseen and unheard', () => {
  const arena = new Arena({ enemies: [husk(30, 18, NORTH)] });
  arena.press(Button.shoot);
  arena.until(() => arena.heard.includes('shoot'));
  arena.world.tuning.playerVisionRadius = 3;
  arena.run(40);
  expect(arena.enemy.body.health).toBe(0);
  expect(arena.heard).toEqual(['shoot']);
  expect(arena.view.kills).toBe(0);
});

test('a bolt loosed blind finds no enemy beyond the range of sight', () => {
  const arena = new Arena({ enemies: [husk(30, 14, NORTH)] });
  arena.press(Button.shoot, 60);
  expect(arena.enemy.body.health).toBe(40);
});

test('an enemy that appears beside a motionless player is seen on that tick', () => {
  const arena = new Arena({ enemies: [husk(5, 5, NORTH)] });
  arena.run(10);
  expect(arena.seenIds).toEqual([]);
  Object.assign(arena.enemy.body, { x: 32, z: 30 });
  arena.tick();
  expect(arena.seenIds).toEqual([2]);
});

test('a gate opens while the player stands still: both sides see on that tick', () => {
  const arena = new Arena({
    solids: gateway('door', 25, 26, 35, 27),
    enemies: [husk(30, 22, SOUTH)],
  });
  arena.run(60);
  expect([arena.seenIds, arena.enemy.sight.seesTarget]).toEqual([[], false]);
  setStanding(arena.world, 0, false);
  arena.tick();
  expect([arena.seenIds, arena.enemy.sight.seesTarget]).toEqual([[2], true]);
  expect(arena.view.standing[0]).toBe(false);
});

test('a gate that opens unseen stays shut in the view until its place is seen', () => {
  const arena = new Arena({
    solids: [...gateway('door', 28, 20, 32, 21), block('wall', 26, 27, 34, 28)],
  });
  setStanding(arena.world, 0, false);
  arena.run(30);
  expect([arena.view.standing[0], arena.heard]).toEqual([true, []]);
  arena.run(80, { moveX: 1 });
  const told = arena.heard.filter((type) => type !== 'noise');
  expect([arena.view.standing[0], told]).toEqual([false, ['gate']]);
});
