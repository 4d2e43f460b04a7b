// What keeps the dark from being armour, and rolling past from being a plan.
import { describe, expect, test } from 'vitest';
import { REVEAL } from '../../../src/content/allies.js';
import { ENEMY_KINDS, enemyRulesOf } from '../../../src/content/enemies.js';
import { ROLLS, USE } from '../../../src/content/hero.js';
import { at, block, brazier, gateway, NORTH, SOUTH } from '../../../src/content/stages/masonry.js';
import { LANTERN } from '../../../src/content/stealth.js';
import { Button } from '../../../src/protocol/command.js';
import { setMind, summon } from '../../../src/sim/enemies/enemy-mind.js';
import { archer, Arena, husk } from '../../support/arena.js';
import { darkArena, fell } from './setups.js';

/** Ticks for which the enemy has been in view, without a break, when it first winds up. */
function warningIn(arena) {
  let ticks = 0;
  arena.until(() => {
    ticks = arena.seenIds.length > 0 ? ticks + 1 : 0;
    return arena.enemy.body.action === 'windUp';
  });
  return ticks;
}

describe('against a dark hero who is lit by a brazier', () => {
  const solids = [brazier(30, 33)];

  test('an archer in the dark is revealed before it draws, and hits', () => {
    const arena = darkArena({ solids, enemies: [archer(30, 19, SOUTH)] });
    expect(arena.seenIds).toEqual([]);
    expect(warningIn(arena)).toBeGreaterThanOrEqual(REVEAL.leadTicks);
    expect(arena.enemy.sight.distance).toBeGreaterThan(LANTERN.shutSight);
    arena.until(() => arena.hero.health < 100);
  });

  test.each(ENEMY_KINDS)('a %s is in view when it winds up', (kind) => {
    const arena = darkArena({ solids, enemies: [{ kind, ...at(30, 14), facing: SOUTH }] });
    if (enemyRulesOf(kind).touch) summon(arena.enemy, arena.hero);
    const warning = warningIn(arena);
    const isInDark = arena.enemy.sight.distance > LANTERN.shutSight;
    expect(warning).toBeGreaterThanOrEqual(isInDark ? REVEAL.leadTicks : 1);
  });
});

describe('rolls', () => {
  const countRolls = ({ heard }) => heard.filter((type) => type === 'dodge').length;
  function winded() {
    const arena = new Arena({});
    for (let roll = 0; roll <= ROLLS.most; roll++) arena.press(Button.dodge, 26, { moveZ: 1 });
    return arena;
  }

  test('two are in hand, and a third is refused', () => {
    expect(new Arena({}).view.rolls).toBe(2);
    const arena = winded();
    expect([countRolls(arena), arena.heard.includes('empty')]).toEqual([2, true]);
    expect(arena.view.rolls).toBeLessThan(1);
  });

  test('they come back one at a time, and no more than two', () => {
    const arena = winded();
    arena.until(() => arena.view.rolls >= 1);
    expect(arena.view.tick).toBe(1 + ROLLS.recoveryTicks);
    expect(arena.until(() => arena.view.rolls >= 2)).toBe(ROLLS.recoveryTicks);
    arena.run(3 * ROLLS.recoveryTicks);
    expect(arena.view.rolls).toBe(2);
  });

  test('pressing all the time gets only those that come back', () => {
    const arena = new Arena({});
    arena.run(5 * ROLLS.recoveryTicks, { pressed: Button.dodge });
    expect(countRolls(arena)).toBe(ROLLS.most + 4);
  });
});

describe.each([
  { kind: 'lever', opens: 'door' },
  { kind: 'winch', opens: 'door' },
  { kind: 'pump', opens: 'door' },
  { kind: 'cage', opens: 'door' },
  { kind: 'stairs' },
])('using the $kind', (fixture) => {
  /** The bars keep a hunter `range` away, where it can do no harm. */
  function watchedFrom(range) {
    const z = 30 - range;
    return new Arena({
      solids: [...gateway('door', 28, 40, 32, 41), block('bars', 0, z + 0.5, 60, z + 0.7)],
      fixtures: [{ ...fixture, ...at(31, 30) }],
      enemies: [husk(30, z, SOUTH)],
    });
  }
  const hunted = (range) => {
    const arena = watchedFrom(range);
    arena.until(() => arena.enemy.mind === 'hunt');
    return arena;
  };

  test('is refused with a hunter near, and allowed once it has fallen', () => {
    const arena = hunted(USE.peace - 1);
    arena.press(Button.interact, USE.slowTicks);
    expect(arena.view).toMatchObject({ used: [false], isFixtureRefused: true });
    expect(arena.heard).toContain('refused');
    fell(arena.enemy);
    arena.press(Button.interact, USE.slowTicks);
    expect(arena.view.used).toEqual([true]);
  });

  test('takes long, and is allowed with a hunter far off', () => {
    const arena = hunted(USE.peace + 1);
    arena.press(Button.interact);
    expect(arena.until(() => arena.view.used[0])).toBe(USE.slowTicks - 1);
  });

  test('is broken off when a guard nearby finds the hero', () => {
    const arena = watchedFrom(USE.peace - 1);
    arena.press(Button.interact, 5);
    expect(arena.hero.action).toBe('use');
    arena.run(USE.slowTicks);
    expect([arena.view.used, arena.heard.includes('refused')]).toEqual([[false], true]);
  });
});

test('a hunted hero can still open a chest', () => {
  const arena = new Arena({
    solids: [block('bars', 0, 26, 60, 26.2)],
    fixtures: [{ kind: 'chest', ...at(31, 30), holds: { keys: 1 } }],
    enemies: [husk(30, 25, SOUTH)],
  });
  arena.until(() => arena.enemy.mind === 'hunt');
  arena.press(Button.interact, USE.ticks);
  expect(arena.view.supplies.keys).toBe(1);
});

test('a hunter behind a wall does not give itself away by a refusal', () => {
  const arena = new Arena({
    solids: [block('wall', 0, 27, 60, 28)],
    fixtures: [{ kind: 'stairs', ...at(31, 30) }],
    enemies: [husk(30, 26, NORTH)],
  });
  setMind(arena.enemy, 'hunt');
  const contact = { id: 1, x: 30, y: 0, z: 30, awareness: 1, isSeen: false, unseenSeconds: 0 };
  arena.enemy.contacts.push(contact);
  arena.press(Button.interact, 2);
  expect([arena.enemy.mind, arena.hero.action]).toEqual(['hunt', 'use']);
  expect(arena.view.isFixtureRefused).toBe(false);
});
