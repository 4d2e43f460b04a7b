import { describe, expect, test } from 'vitest';
import { block, EAST, NORTH, SOUTH, WEST } from '../../../src/content/stages/masonry.js';
import { Button } from '../../../src/protocol/command.js';
import { refreshPerception } from '../../../src/sim/perception/refresh.js';
import { Arena, arenaLevel, husk } from '../../support/arena.js';
import { darkArena, fell, mindsIn, openSession, play } from './setups.js';

const bellman = (x, z, facing = SOUTH) => ({ kind: 'bellman', x, z, facing });
const isWindingUp = (arena) => () => arena.enemy.body.action === 'windUp';
const rings = ({ heard }) => heard.filter((type) => type === 'bell').length;

describe('his lamp', () => {
  test('shows him, and whoever is beside him, to a hero in the dark, until he falls', () => {
    const arena = darkArena({
      enemies: [bellman(30, 18, NORTH), husk(33, 18, NORTH), husk(35, 19, NORTH)],
    });
    expect(arena.view.enemies.map(({ x }) => x)).toEqual([30, 33]);
    fell(arena.enemy);
    arena.tick();
    expect(arena.seenIds).toEqual([]);
  });

  test.each([
    [3.9, true],
    [4.1, false],
  ])('from %d units, lights a shut lantern for a far guard: %s', (gap, isLit) => {
    const arena = darkArena({ enemies: [husk(30, 18, SOUTH), bellman(30 + gap, 30, EAST)] });
    arena.run(10);
    expect([arena.view.isByFire, arena.enemy.mind === 'notice']).toEqual([isLit, isLit]);
  });

  test('does not shine through a wall', () => {
    const solids = [block('wall', 31, 25, 32, 35)];
    expect(darkArena({ solids, enemies: [bellman(33, 30, EAST)] }).view.isByFire).toBe(false);
  });

  test('gives nothing away while he is hidden, though it lights a guard in the hero’s line', () => {
    const [near, far] = [33, 50].map((x) => {
      const enemies = [bellman(x, 19, NORTH), husk(30, 19, NORTH)];
      const arena = darkArena({ solids: [block('wall', 31, 21, 55, 22)], enemies });
      arena.run(5);
      return arena.view;
    });
    expect(near).toEqual(far);
  });
});

describe('his bell', () => {
  const FAR_GUARDS = [husk(58, 27, EAST), husk(12, 27, WEST), husk(2, 27, WEST)];
  const solids = [block('wall', 15, 22, 16, 32)];
  const meeting = (...others) =>
    new Arena({ solids, enemies: [bellman(30, 27.5), ...FAR_GUARDS, ...others] });

  test('calls guards from 40 units, or 20 through a wall, and until then he calls nobody', () => {
    const arena = meeting(husk(30, 20, NORTH));
    arena.until(isWindingUp(arena));
    arena.run(95);
    expect(mindsIn(arena)).toEqual(['hunt', 'patrol', 'patrol', 'patrol', 'patrol']);
    arena.tick();
    expect([rings(arena), ...mindsIn(arena)]).toEqual([
      1,
      'hunt',
      'search',
      'search',
      'patrol',
      'search',
    ]);
  });

  test('rings though the hero has hidden, and all run to where he last saw them', () => {
    const arena = meeting(husk(30, 20, NORTH));
    arena.until(isWindingUp(arena));
    Object.assign(arena.hero, { x: 30, z: 75 });
    refreshPerception(arena.world);
    arena.until(() => rings(arena) === 1);
    const called = arena.enemies.filter(({ mind }) => mind === 'search');
    expect(called.map(({ clue }) => clue)).toEqual(Array(4).fill({ x: 30, z: 30 }));
  });

  test('is stopped by a light hit at the last moment', () => {
    const arena = meeting();
    arena.until(isWindingUp(arena));
    arena.run(85);
    arena.press(Button.attack, 80, { aimZ: -1 });
    expect(arena.enemy.body.health).toBeGreaterThan(0);
    expect([rings(arena), ...mindsIn(arena)]).toEqual([0, 'hunt', 'patrol', 'patrol', 'patrol']);
  });

  test('rests for twelve seconds, in which he does little harm', () => {
    const arena = new Arena({ enemies: [bellman(30, 27)] });
    arena.until(() => rings(arena) === 1);
    expect(arena.until(() => rings(arena) === 2)).toBeGreaterThan(720);
    expect(arena.hero.health).toBeGreaterThanOrEqual(60);
    expect(arena.hero.health).toBeLessThan(100);
  });

  test('rings at the same tick after a save in mid-swing', () => {
    const level = arenaLevel({ enemies: [bellman(30, 25), ...FAR_GUARDS] });
    const session = openSession(level);
    play(session, 120);
    expect(session.view.enemies[0].action).toBe('windUp');
    const loaded = openSession(level, JSON.parse(JSON.stringify(session.save())));
    for (const each of [session, loaded]) play(each, 300);
    expect(loaded.hash()).toBe(session.hash());
  });
});
