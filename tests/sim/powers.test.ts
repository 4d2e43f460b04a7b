// What upgrades, relics and the difficulty change in a fight.
import { describe, expect, test } from 'vitest';
import { NORTH, SOUTH } from '../../src/content/stages/masonry.js';
import { Button } from '../../src/protocol/command.js';
import { DIFFICULTIES } from '../../src/content/match.js';
import { Arena, husk } from '../support/arena.js';

function armed(supplies, enemies) {
  const arena = new Arena({ enemies });
  Object.assign(arena.world.state.heroes[0].supplies, supplies);
  return arena;
}
const ahead = { aimZ: -1 };
const isAboutToStrike =
  ({ enemy: { body } }, withinTicks = 6) =>
  () =>
    body.action === 'windUp' && body.actionTicks - body.actionTick < withinTicks;

describe.each([0, 1])('with %d of it', (count) => {
  const has = count === 1;

  test('the blade’s third blow reaches behind', () => {
    const arena = armed({ blade: count }, [husk(30, 20, NORTH)]);
    arena.until(() => arena.hero.action === 'smash' && arena.hero.actionTick === 11, {
      ...ahead,
      pressed: Button.attack,
    });
    Object.assign(arena.enemy.body, { x: arena.hero.x, z: arena.hero.z + 1.5 });
    arena.run(4, ahead);
    expect(arena.enemy.body.health < 40).toBe(has);
  });

  test('mail lets a swing go on through a blow', () => {
    const arena = armed({ mail: count }, [husk(30, 32, NORTH)]);
    arena.until(isAboutToStrike(arena));
    arena.press(Button.attack, 0, { aimX: 1 });
    arena.until(() => arena.hero.health < 100, {}, 20);
    expect(arena.hero.action).toBe(has ? 'slash' : 'stagger');
  });

  test('the bow’s bolt goes through a line, and strikes each once', () => {
    const brutes = [26, 23].map((z) => ({ kind: 'brute', x: 30, z, facing: NORTH }));
    const arena = armed({ bow: count }, brutes);
    arena.press(Button.shoot, 30, ahead);
    expect(arena.enemies.map(({ body }) => 130 - body.health)).toEqual(has ? [51, 51] : [32, 0]);
  });

  test('the cloak dazes one whose blow is rolled through', () => {
    const arena = armed({ cloak: count }, [husk(30, 28, SOUTH)]);
    arena.until(isAboutToStrike(arena, 3));
    arena.press(Button.dodge, 6, { moveZ: -1 });
    expect([arena.hero.health, arena.enemy.body.action === 'dazed']).toEqual([100, has]);
  });

  test('the censer’s pot dazes', () => {
    const arena = armed({ censer: count }, [husk(30, 24, NORTH)]);
    arena.press(Button.smoke, 15, { aimZ: -6 });
    expect(arena.enemy.body.action === 'dazed').toBe(has);
  });

  test('the quiver and the heart pay for an ambush', () => {
    const arena = armed({ quiver: count, heart: count }, [husk(30, 28, NORTH)]);
    arena.hero.health = 50;
    arena.press(Button.attack, 20, ahead);
    expect([arena.view.supplies.bolts, arena.hero.health]).toEqual(has ? [6, 56] : [5, 50]);
  });
});

test.each([
  ['charges', 13],
  ['runs up', 4.1],
  ['runs off', -6.4],
  ['is flung away', -13],
])('the steel bow strikes one who %s exactly once, from any distance', (_, speed) => {
  const hits = Array.from({ length: 12 }, (__, step) => {
    const arena = armed({ bow: 1 }, [{ kind: 'brute', x: 30, z: 22 + step / 20, facing: NORTH }]);
    arena.press(Button.shoot, 8, ahead);
    for (let tick = 0; tick < 30; tick++) {
      if (arena.enemy.body.frozenTicks === 0) arena.enemy.body.z += speed / 60;
      arena.tick(ahead);
    }
    return arena.heard.filter((type) => type === 'hit' || type === 'ambush').length;
  });
  expect(hits).toEqual(Array(12).fill(1));
});

test('on each harder difficulty a pack notices sooner, and fells the hero sooner', () => {
  const [easy, normal, hard] = DIFFICULTIES.map((difficulty) => {
    const arena = new Arena({ enemies: [27, 30, 33].map((x) => husk(x, 25, SOUTH)) });
    arena.world.difficulty = difficulty;
    return [
      arena.until(() => arena.enemy.mind === 'hunt'),
      arena.until(() => arena.hero.health === 0),
    ];
  });
  for (const measure of [0, 1]) {
    expect(easy[measure]).toBeGreaterThan(normal[measure] * 1.2);
    expect(normal[measure]).toBeGreaterThan(hard[measure] * 1.2);
  }
});
