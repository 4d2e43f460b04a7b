import { describe, expect, test } from 'vitest';
import { Telemetry } from '../../../src/app/telemetry.js';
import { HERO } from '../../../src/content/hero.js';
import { at, block, brazier, NORTH, SOUTH } from '../../../src/content/stages/masonry.js';
import { LANTERN, LENS_SIGHT, NOISE, STRIDE_TICKS } from '../../../src/content/stealth.js';
import { defaultTuning } from '../../../src/content/tuning.js';
import { Button } from '../../../src/protocol/command.js';
import { gazeOf } from '../../../src/sim/perception/enemy-senses.js';
import { Arena, arenaLevel, husk } from '../../support/arena.js';
import { arenaWith, darkArena, listen, openSession, play, workShutter } from './setups.js';

const { playerVisionRadius, enemyVisionRadius } = defaultTuning();
const JUST = 0.1;

describe.each([
  ['open', playerVisionRadius, enemyVisionRadius],
  ['shut', LANTERN.shutSight, LANTERN.shutSeenFrom],
])('with the lantern %s', (lantern, sight, seenFrom) => {
  test(`the hero sees an enemy within ${sight}, and none beyond`, () => {
    const enemies = [husk(30, 30 - sight + JUST, NORTH), husk(30, 30 + sight + JUST, SOUTH)];
    expect(arenaWith(lantern, { enemies }).seenIds).toEqual([2]);
  });

  test(`a guard notices the hero within ${seenFrom}, and never beyond`, () => {
    const alarms = [-JUST, JUST].map((beyond) => {
      const arena = arenaWith(lantern, { enemies: [husk(30, 30 - seenFrom - beyond, SOUTH)] });
      arena.run(240);
      return arena.world.state.teams[0].alarms;
    });
    expect(alarms).toEqual([1, 0]);
  });

  test('a cone is as long as that', () => {
    const { view } = arenaWith(lantern, { enemies: [husk(30, 25, NORTH)] });
    expect(view.enemies[0].gaze).toBe(seenFrom);
  });
});

test('a guard is slower to notice a dark hero', () => {
  const [open, shut] = ['open', 'shut'].map((lantern) => {
    const arena = arenaWith(lantern, { enemies: [husk(30, 25, SOUTH)] });
    arena.until(() => arena.enemy.mind === 'hunt');
    return arena.view.tick;
  });
  expect(shut).toBeGreaterThan(open * 1.2);
});

test.each([
  [LANTERN.shutHuntedFrom - 1, true],
  [LANTERN.shutHuntedFrom + 1, false],
])('a hunter %d away when the lantern is shut keeps the hero in sight: %s', (range, sees) => {
  const arena = new Arena({ enemies: [husk(30, 30 - range, SOUTH)] });
  arena.until(() => arena.enemy.mind === 'hunt');
  arena.press(Button.lantern);
  expect(arena.enemy.sight.seesTarget).toBe(sees);
});

test('a Stalker sees a dark hero from its full range', () => {
  const stalker = { kind: 'stalker', ...at(30, 30 - enemyVisionRadius + JUST), facing: SOUTH };
  const { world, enemy } = darkArena({ enemies: [stalker] });
  expect([enemy.sight.seesTarget, gazeOf(world, enemy, false)]).toEqual([true, enemyVisionRadius]);
});

describe('the shutter', () => {
  const isOpen = ({ view }) => view.hero.lanternOpen;

  test('answers on the tick of the press, and in the middle of a swing', () => {
    const arena = new Arena({});
    arena.press(Button.attack, 3);
    arena.press(Button.lantern);
    expect([isOpen(arena), arena.hero.action]).toEqual([false, 'slash']);
    arena.press(Button.lantern);
    expect(isOpen(arena)).toBe(true);
    expect(arena.heard).toEqual(['shutLantern', 'openLantern']);
  });

  test('stays open for over a second, and then shuts on a press that came too soon', () => {
    const arena = darkArena({});
    arena.press(Button.lantern);
    arena.press(Button.lantern);
    const ticksOpen = 1 + arena.until(() => !isOpen(arena));
    expect(ticksOpen).toBe(LANTERN.leastOpenTicks);
    expect(ticksOpen).toBeGreaterThan(60);
  });

  test.each([1, 3])('stays open for good after %d quick presses', (presses) => {
    const arena = darkArena({});
    for (let press = 0; press < presses; press++) arena.press(Button.lantern, 2);
    arena.run(3 * LANTERN.leastOpenTicks);
    expect(isOpen(arena)).toBe(true);
  });

  test('is as it was after a retry', () => {
    const session = openSession(arenaLevel({ fixtures: [{ kind: 'shrine', ...at(30, 25) }] }));
    workShutter(session);
    play(session, 90, { moveZ: -1 });
    workShutter(session);
    session.retry();
    expect([session.view.used, isOpen(session)]).toEqual([[true], false]);
  });
});

test.each([
  ['open', 1, HERO.speed, 3],
  ['open', 0.4, HERO.speed * 0.4, 0],
  ['shut', 1, LANTERN.walkSpeed, 0],
])('lantern %s, a push of %d goes at %d, and three strides make %d noises', (...row) => {
  const [lantern, push, speed, noises] = row;
  const arena = arenaWith(lantern, {});
  arena.run(STRIDE_TICKS, { moveZ: push });
  const from = arena.hero.z;
  const heard = listen(arena, 3 * STRIDE_TICKS, { moveZ: push });
  expect(((arena.hero.z - from) * 60) / (3 * STRIDE_TICKS)).toBeCloseTo(speed);
  expect(heard.map(({ reach }) => reach)).toEqual(Array(noises).fill(NOISE.running));
});

test.each([
  ['open', true],
  ['shut', false],
])('lantern %s, passing behind a guard disturbs it: %s', (lantern, isDisturbed) => {
  const arena = arenaWith(lantern, { enemies: [husk(36, 28, NORTH)] });
  const minds = new Set();
  arena.until(() => minds.add(arena.enemy.mind) && arena.hero.x > 42, { moveX: 1 });
  expect(minds.size > 1).toBe(isDisturbed);
});

test('a dark hero explores only as far as they see, and farther on opening the lantern', () => {
  const session = openSession(arenaLevel({ start: at(30, 5) }));
  workShutter(session);
  play(session, 800, { moveZ: 1 });
  const { hero } = session.view;
  const exploredAt = (ranges) =>
    ranges.map((range) => session.memory.explored.at(hero.x + range, hero.z));
  expect(exploredAt([LANTERN.shutSight - 2, LANTERN.shutSight + 2])).toEqual([255, 0]);
  workShutter(session);
  play(session, 4);
  expect(exploredAt([LANTERN.shutSight + 2, playerVisionRadius + 3])).toEqual([255, 0]);
});

test('telemetry gives the ranges in force', () => {
  const session = openSession(arenaLevel({ solids: [brazier(31.5, 22)] }));
  const dataset = {};
  const telemetry = new Telemetry(dataset, defaultTuning());
  const ranges = () => {
    telemetry.report('playing', { session }, 0, true);
    return [dataset.playerVisionRadius, dataset.enemyVisionRadius].map(Number);
  };
  expect(ranges()).toEqual([playerVisionRadius, enemyVisionRadius]);
  workShutter(session);
  expect(ranges()).toEqual([LANTERN.shutSight, LANTERN.shutSeenFrom]);
  play(session, 140, { moveZ: -1 });
  expect(ranges()).toEqual([LANTERN.shutSight, enemyVisionRadius]);
});

describe('the lens', () => {
  function withLens(count) {
    const arena = darkArena({
      solids: [block('wall', 34, 27, 35, 33)],
      enemies: [
        husk(30, 30 - LENS_SIGHT + 1, NORTH),
        husk(30, 30 + LENS_SIGHT + 1, SOUTH),
        husk(38, 30, NORTH),
      ],
    });
    arena.world.state.heroes[0].supplies.lens = count;
    arena.press(Button.lens);
    return arena;
  }

  test('shows enemies in the dark, but not beyond its range or behind a wall', () => {
    expect([withLens(1).seenIds, withLens(0).seenIds]).toEqual([[2], []]);
  });

  test('shows nothing while the hero moves, or once it is lowered', () => {
    const arena = withLens(1);
    arena.run(5, { moveZ: -1 });
    expect(arena.seenIds).toEqual([]);
    arena.run(20);
    expect(arena.seenIds).toEqual([2]);
    arena.press(Button.lens);
    expect([arena.seenIds, arena.view.isLensRaised]).toEqual([[], false]);
  });

  test('does not light the hero', () => {
    const arena = withLens(1);
    expect(arena.view.enemies[0].gaze).toBe(LANTERN.shutSeenFrom);
  });
});
