import { expect, test } from 'vitest';
import { campaign } from '../../src/sim/modes/campaign.js';
import { COMBO, HERO, USE } from '../../src/content/hero.js';
import { CROSSBOW } from '../../src/sim/abilities/crossbow.js';
import { FLASK } from '../../src/sim/abilities/flask.js';
import { at, block, gateway, NORTH, SOUTH } from '../../src/content/stages/masonry.js';
import { Button } from '../../src/protocol/command.js';
import { Arena, husk } from '../support/arena.js';

test('running is as fast on a diagonal, however long the command', () => {
  for (const command of [{ moveX: 1 }, { moveX: 1, moveZ: 1 }, { moveZ: -50 }]) {
    const arena = new Arena({});
    arena.run(30, command);
    const { x, z } = arena.hero;
    arena.run(60, command);
    expect(Math.hypot(arena.hero.x - x, arena.hero.z - z)).toBeCloseTo(HERO.speed, 2);
  }
});

test.each([NaN, Infinity, 1e200])('a command with %d in it is a neutral one', (moveX) => {
  const arena = new Arena({});
  arena.run(5, { moveX });
  expect(arena.view.hero).toMatchObject({ x: 30, z: 30 });
});

test.each([
  ['wall', true],
  ['lowWall', true],
  ['arch', false],
])('running and dodging at a %s: stopped is %s', (kind, isStopped) => {
  const arena = new Arena({ solids: [block(kind, 20, 27, 40, 27.2)] });
  arena.run(120, { moveZ: -1, pressed: Button.dodge });
  expect(arena.hero.z > 27.2).toBe(isStopped);
});

test('three presses make the combo, and a pause starts it again', () => {
  const arena = new Arena({});
  const swings = [];
  for (const pause of [20, 20, 70, 70, 5]) {
    arena.press(Button.attack, 4);
    swings.push(arena.hero.action);
    arena.run(pause);
  }
  expect(swings).toEqual(['slash', 'backslash', 'smash', 'slash', 'slash']);
});

test('a press made in mid-swing waits its turn', () => {
  const arena = new Arena({});
  arena.press(Button.attack, 6);
  arena.press(Button.attack, COMBO[0].freeTick - 4);
  expect(arena.hero.action).toBe('backslash');
});

test('one blow fells an unaware husk, and only wounds a hunting one', () => {
  const unaware = new Arena({ enemies: [husk(30, 28, NORTH)] });
  unaware.press(Button.attack, 10);
  expect(unaware.enemy.body.health).toBe(0);

  const hunting = new Arena({ enemies: [husk(30, 28, SOUTH)] });
  hunting.until(() => hunting.enemy.mind === 'hunt');
  hunting.press(Button.attack, 10);
  expect(hunting.enemy.body.health).toBe(40 - COMBO[0].damage);
});

test('a dodge into a blow takes no harm, and standing there does', () => {
  const healthAfter = (pressed) => {
    const arena = new Arena({
      enemies: [husk(30, 27, SOUTH)],
      // Backed against a wall, so that only the invulnerable window can help.
      solids: [block('wall', 20, 30.5, 40, 31.5)],
    });
    arena.until(() => arena.enemy.body.action === 'windUp' && arena.enemy.body.actionTick > 30);
    arena.press(pressed, 20, { moveZ: 1 });
    return arena.hero.health;
  };
  expect([healthAfter(Button.dodge), healthAfter(0)]).toEqual([100, 84]);
});

test('the crossbow runs out', () => {
  const arena = new Arena({});
  for (let shot = 0; shot < 7; shot++) arena.press(Button.shoot, CROSSBOW.ticks + 2);
  expect(arena.heard.filter((type) => type === 'shoot')).toHaveLength(campaign.startsWith.bolts);
  expect(arena.view.supplies.bolts).toBe(0);
});

test('a flask heals, and is not wasted at full health', () => {
  const arena = new Arena({});
  arena.press(Button.flask, FLASK.ticks);
  expect(arena.view.supplies.flasks).toBe(2);
  arena.hero.health = 20;
  arena.press(Button.flask, FLASK.ticks);
  expect([arena.hero.health, arena.view.supplies.flasks]).toEqual([20 + FLASK.heals, 1]);
});

test('a lever opens its gate to feet, but cannot be pulled through a wall', () => {
  const fixtures = [{ kind: 'lever', ...at(31.5, 30), opens: 'door' }];
  const gate = gateway('door', 20, 26, 40, 27);
  const reached = (solids) => {
    const arena = new Arena({ fixtures, solids });
    arena.press(Button.interact, USE.slowTicks);
    arena.run(90, { moveZ: -1 });
    return arena.hero.z;
  };
  expect(reached(gate)).toBeLessThan(25);
  expect(reached([...gate, block('wall', 30.7, 28, 30.9, 32)])).toBeGreaterThan(26.5);
});

test('the stairs need the key', () => {
  const arena = new Arena({
    fixtures: [{ kind: 'stairs', ...at(30, 28), cost: { of: 'keys', count: 1 } }],
  });
  arena.press(Button.interact, USE.slowTicks);
  expect(arena.view.outcome).toBe('playing');
  arena.world.state.heroes[0].supplies.keys = 1;
  arena.press(Button.interact, USE.slowTicks);
  expect(arena.view.outcome).toBe('won');
});
