import { describe, expect, test } from 'vitest';
import { USE } from '../../../src/content/hero.js';
import { at, block, EAST, gateway, NORTH, SOUTH } from '../../../src/content/stages/masonry.js';
import { CALL, FOOTSTEPS, GUARD, NOISE } from '../../../src/content/stealth.js';
import { Button } from '../../../src/protocol/command.js';
import { NO_ACTOR } from '../../../src/protocol/player-view.js';
import { distanceBetween } from '../../../src/sim/movement/body.js';
import { archer, Arena, husk } from '../../support/arena.js';
import { darkArena, fell, listen, mindsIn, sound } from './setups.js';

/** Far from the hero, who plays no part. */
const SPOT = at(30, 60);

test.each([
  [8, 7.9, 'nothing', true],
  [8, 8.1, 'nothing', false],
  [8, 3.9, 'wall', true],
  [8, 4.1, 'wall', false],
  [12, 5.9, 'wall', true],
  [12, 6.1, 'wall', false],
  [8, 7.9, 'lowWall', true],
])('a noise of reach %d, from %d away with %s between, is heard: %s', (...row) => {
  const [reach, range, between, isHeard] = row;
  const arena = darkArena({
    solids: between === 'nothing' ? [] : [block(between, 31, 55, 32, 65)],
    enemies: [husk(SPOT.x + range, SPOT.z, EAST)],
  });
  sound(arena, SPOT, reach);
  expect(arena.enemy.mind).toBe(isHeard ? 'investigate' : 'patrol');
});

test.each([
  ['a roll', {}, Button.dodge, NOISE.roll],
  ['a bolt', { solids: [block('wall', 25, 20, 35, 21)] }, Button.shoot, NOISE.bolt],
  ['digging', { solids: [block('rubble', 29, 28, 31, 29)] }, Button.attack, NOISE.digging],
  ['a takedown', { enemies: [archer(30, 28.5, NORTH)] }, Button.attack, NOISE.takedown],
  [
    'a blow that does not fell',
    { enemies: [{ kind: 'brute', ...at(30, 28.3), facing: NORTH }] },
    Button.attack,
    NOISE.fight,
  ],
  [
    'a gate',
    {
      solids: gateway('door', 28, 26, 32, 27),
      fixtures: [{ kind: 'lever', ...at(31, 30), opens: 'door' }],
    },
    Button.interact,
    NOISE.gate,
  ],
])('%s makes a noise of its own reach, in the dark too', (_, layout, pressed, reach) => {
  const arena = darkArena(layout);
  const noises = [...listen(arena, 1, { pressed, aimZ: -1 }), ...listen(arena, USE.slowTicks)];
  expect(noises[0]).toMatchObject({ actorId: arena.hero.id, reach });
});

test('a guard stares toward a noise, walks there, looks about, and goes back', () => {
  const post = at(37, 60);
  const arena = darkArena({ enemies: [husk(post.x, post.z, EAST)] });
  const { body } = arena.enemy;
  sound(arena, SPOT, NOISE.bolt);
  arena.run(GUARD.stareTicks - 1);
  expect([distanceBetween(body, post), body.facingX < -0.9]).toEqual([0, true]);
  arena.until(() => arena.enemy.mind === 'return');
  expect(distanceBetween(body, SPOT)).toBeLessThan(2.1);
  arena.until(() => arena.enemy.mind === 'patrol');
  expect(distanceBetween(body, post)).toBeLessThan(0.5);
  expect(arena.world.state.teams[0].alarms).toBe(0);
});

test('a bolt at a far wall draws a guard out of a doorway, and the hero walks through', () => {
  const alarmsAfter = (pressed) => {
    const arena = darkArena({
      solids: [
        block('wall', 0, 18, 29, 19),
        block('wall', 31, 18, 60, 19),
        block('wall', 37, 19, 38, 25),
      ],
      enemies: [husk(30, 20.5, SOUTH)],
    });
    arena.press(pressed, 160, { aimX: 7, aimZ: -8 });
    arena.run(330, { moveZ: -1 });
    return [arena.world.state.teams[0].alarms, arena.hero.z < 17];
  };
  expect(alarmsAfter(Button.shoot)).toEqual([0, true]);
  expect(alarmsAfter(0)[0]).toBe(1);
});

describe('of four who hear a noise', () => {
  const posts = [at(36, 60), at(30, 64), at(23, 60), at(30, 55)];
  const guards = () => darkArena({ enemies: posts.map(({ x, z }) => husk(x, z, EAST)) });
  const goers = ({ enemies }) =>
    enemies.map(({ body }, index) => distanceBetween(body, posts[index]) > 1);

  test('only the two nearest go, and the others turn their heads', () => {
    const arena = guards();
    sound(arena, SPOT, NOISE.bolt);
    arena.run(GUARD.stareTicks - 1);
    expect(arena.enemy.body.facingX).toBeLessThan(-0.9);
    arena.run(120);
    expect(goers(arena)).toEqual([false, true, false, true]);
  });

  test('no more go if it comes again', () => {
    const arena = guards();
    for (let again = 0; again < 3; again++) {
      sound(arena, SPOT, NOISE.bolt);
      arena.run(GUARD.stareTicks + 40);
    }
    expect(goers(arena)).toEqual([false, true, false, true]);
  });
});

describe('a fallen guard', () => {
  function withFallen(guards, solids = []) {
    const arena = darkArena({ solids, enemies: [husk(SPOT.x, SPOT.z, NORTH), ...guards] });
    fell(arena.enemy);
    return arena;
  }

  test('is walked up to by one who sees it, who then calls another to it, once', () => {
    const arena = withFallen([husk(25, 60, EAST), husk(38, 62, EAST)]);
    const [fallen, finder, other] = arena.enemies;
    arena.run(60);
    expect([finder.mind, other.mind]).toEqual(['investigate', 'patrol']);
    arena.until(() => fallen.isFound);
    expect(distanceBetween(finder.body, SPOT)).toBeLessThan(3);
    expect([finder.mind, other.mind, other.clue]).toEqual(['search', 'investigate', SPOT]);
    arena.until(() => finder.mind === 'patrol' && other.mind === 'patrol');
    arena.run(120);
    expect([finder.mind, arena.world.state.teams[0].alarms]).toEqual(['patrol', 0]);
  });

  test.each([
    ['behind its back', husk(35, 60, EAST), [], 'patrol'],
    ['behind a wall', husk(25, 60, EAST), [block('wall', 27, 55, 28, 65)], 'patrol'],
    ['far off in the dark', husk(18, 60, EAST), [], 'patrol'],
    ['far off by a fire', husk(18, 60, EAST), [block('brazier', 30, 62, 31, 63)], 'investigate'],
  ])('%s is noticed only if it can be seen', (_, guard, solids, mind) => {
    const arena = withFallen([guard], solids);
    arena.run(60);
    expect(arena.enemies[1].mind).toBe(mind);
  });

  test('behind bars does not hold a guard there for ever', () => {
    const arena = withFallen([husk(24.5, 60, EAST)], [block('bars', 26.5, 0, 26.8, 80)]);
    arena.until(() => arena.enemies[1].mind !== 'patrol');
    arena.until(() => arena.enemies[1].mind === 'patrol');
    arena.run(120);
    expect([arena.enemy.isFound, arena.enemies[1].mind]).toEqual([true, 'patrol']);
  });
});

describe('a guard who finds the hero', () => {
  const finder = husk(30, 22, SOUTH);
  function afterCall(others, solids = []) {
    const arena = new Arena({ solids, enemies: [finder, ...others] });
    arena.until(() => arena.enemy.mind === 'hunt');
    return arena;
  }

  test('calls all who are in earshot to where it saw them, and that is one alarm', () => {
    const ranges = [4, 7, CALL.reach - 0.1, CALL.reach + 0.1];
    const arena = afterCall(ranges.map((range) => husk(30, 22 - range, NORTH)));
    expect(mindsIn(arena)).toEqual(['hunt', 'search', 'search', 'search', 'patrol']);
    expect(arena.enemies[3].clue).toEqual(at(30, 30));
    arena.until(() => arena.enemies[3].mind === 'hunt');
    expect(arena.world.state.teams[0].alarms).toBe(1);
  });

  test('is heard half as far through a wall', () => {
    const others = [-0.5, 0.5].map((beyond) => husk(30, 22 - CALL.reach / 2 - beyond, NORTH));
    const arena = afterCall(others, [block('wall', 25, 19, 35, 20)]);
    expect(mindsIn(arena)).toEqual(['hunt', 'search', 'patrol']);
  });

  test('from out of sight is heard by the hero, who learns a rough place and no more', () => {
    const stalker = { kind: 'stalker', ...at(30.3, 18.4), facing: SOUTH };
    const arena = darkArena({ enemies: [stalker] });
    arena.until(() => arena.enemy.mind === 'hunt');
    expect(arena.view.events).toEqual([
      { type: 'noise', actorId: NO_ACTOR, x: 31, z: 19, reach: CALL.reach },
    ]);
  });
});

describe('a hidden enemy', () => {
  const solids = [block('wall', 20, 27, 40, 28)];
  const pacing = (x, z) => husk(x, z, EAST, [at(x + 1.2, z)]);
  /** Those with a route have just set out on it. */
  function underWay(enemies) {
    const arena = new Arena({ solids, enemies });
    arena.until(() => arena.enemies.some(({ body }) => body.velocityX > 0));
    expect(arena.seenIds).toEqual([]);
    return arena;
  }
  const marksOf = (enemies) => underWay(enemies).view.marks;

  test('that moves nearby is a mark in the middle of its cell', () => {
    expect(marksOf([pacing(30.1, 24.2)])).toEqual([{ x: 31, z: 25, suspicion: 0 }]);
  });

  test('that stands still, or moves farther off, is not heard', () => {
    expect(marksOf([husk(30, 25, EAST), pacing(30, 30 - FOOTSTEPS.range - 0.1)])).toEqual([]);
  });

  test('cannot be counted or put in order by its marks', () => {
    const enemies = [pacing(30.1, 24.2), pacing(27.1, 25), pacing(30.1, 25.6)];
    expect(marksOf(enemies)).toHaveLength(2);
    expect(marksOf(enemies)).toEqual(marksOf([enemies[1], enemies[0]]));
  });

  test('gives no lock by its mark', () => {
    const arena = underWay([pacing(30.1, 24.2)]);
    arena.press(Button.lock, 2, { aimZ: -5 });
    expect(arena.view).toMatchObject({ marks: [{}], lockedId: NO_ACTOR, pointedId: NO_ACTOR });
  });

  test('that starts to notice the hero is a mark that fills, for over half a second', () => {
    const arena = new Arena({ enemies: [husk(30.4, 13.5, SOUTH)] });
    const fills = [];
    while (arena.enemy.mind !== 'hunt') {
      fills.push(...arena.view.marks.map(({ suspicion }) => suspicion));
      arena.tick();
    }
    expect(fills.length).toBeGreaterThan(30);
    expect(fills).toEqual(fills.toSorted((first, second) => first - second));
    expect([fills[0] < 0.1, fills.at(-1), arena.seenIds]).toEqual([true, 1, []]);
  });
});
