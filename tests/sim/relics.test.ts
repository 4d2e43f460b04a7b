// Each relic is played twice, without it and with it. powers.test.ts has the campaign's four.
import { describe, expect, test } from 'vitest';
import { ITEMS, noSupplies, statOf } from '../../src/content/items.js';
import { RELIC_STYLES, RELICS } from '../../src/content/relics.js';
import { block, brazier, EAST, NORTH, SOUTH } from '../../src/content/stages/masonry.js';
import { DAZZLE } from '../../src/content/stealth.js';
import { defaultTuning } from '../../src/content/tuning.js';
import { Button } from '../../src/protocol/command.js';
import { Memory } from '../../src/session/memory.js';
import { daze } from '../../src/sim/combat/dazing.js';
import { Arena, husk } from '../support/arena.js';
import { darkArena, listen, mindsIn } from './stealth/setups.js';

const ahead = { aimZ: -1 };
const foe = (kind, x, z, facing = NORTH) => ({ kind, x, z, facing });

function holding(held, arena) {
  Object.assign(arena.world.state.heroes[0].supplies, held);
  for (const enemy of arena.enemies) enemy.contacts.length = 0;
  arena.tick();
  return arena;
}
const lit = (held, enemies, solids) => holding(held, new Arena({ enemies, solids }));
const dark = (held, enemies, solids) => holding(held, darkArena({ enemies, solids }));

/** Of one slash at an unaware Brute, which is 20 with no relic. */
function harmOf(open, held, { isDazed, solids } = {}) {
  const arena = open(held, [foe('brute', 30, 28)], solids);
  if (isDazed) daze(arena.world, arena.enemy.body, 60);
  arena.press(Button.attack, 10, ahead);
  return 130 - arena.enemy.body.health;
}
const harmsByLight = (held) => [
  harmOf(lit, held),
  harmOf(dark, held, { solids: [brazier(32, 32)] }),
  harmOf(dark, held),
];
const reachesOf = (noises) => [...new Set(noises.map(({ reach }) => reach))];

/** What is measured, and its result without the relic and with it. */
const EFFECTS = {
  owl: [
    (held) => {
      const arena = dark(held, [husk(30, 20, NORTH), husk(41, 30, EAST)]);
      const memory = new Memory(arena.world.level.scenery, defaultTuning());
      memory.follow(arena.view, true);
      return [arena.seenIds.length, memory.explored.at(30, 21) > 128];
    },
    [0, false],
    [1, true],
  ],
  veil: [
    (held) => {
      const arena = dark(held, [husk(30, 25, SOUTH)]);
      arena.run(200);
      return [dark(held, [husk(30, 25, NORTH)]).view.enemies[0].gaze, arena.enemy.mind];
    },
    [6, 'hunt'],
    [4, 'patrol'],
  ],
  paws: [
    (held) => {
      const arena = dark(held);
      const noises = listen(arena, 122, { moveZ: 1 });
      return [Math.round(arena.hero.z - 30), noises];
    },
    [6, []],
    [9, []],
  ],
  mirror: [
    (held) => {
      const enemies = [
        husk(30, 26, NORTH),
        husk(30, 24, NORTH),
        husk(34, 30, EAST),
        foe('listener', 27, 30),
      ];
      const arena = dark(held, enemies, [block('wall', 32, 28, 33, 32)]);
      const { canDazzle } = arena.view;
      arena.press(Button.lantern);
      return [canDazzle, ...arena.enemies.map(({ body }) => body.action)];
    },
    [false, 'none', 'none', 'none', 'none'],
    [true, 'dazed', 'none', 'none', 'none'],
  ],
  brand: [harmsByLight, [20, 20, 20], [28, 28, 20]],
  thorn: [harmsByLight, [20, 20, 20], [20, 20, 32]],
  hearth: [
    (held) =>
      [33, 35].map((x) => {
        const arena = lit(held, [], [brazier(x, 30)]);
        arena.hero.health = 20;
        arena.run(600);
        return arena.hero.health;
      }),
    [20, 20],
    [50, 20],
  ],
  shell: [
    (held) => dark(held, [husk(30.5, 17, NORTH), husk(45, 30, EAST)]).view.marks,
    [],
    [{ x: 31, z: 17, suspicion: 0 }],
  ],
  felt: [
    (held) => {
      const arena = lit(held, [foe('listener', 38, 30)]);
      const { earshot } = arena.view.enemies[0];
      const run = { moveZ: 1 };
      const noises = [...listen(arena, 40, run), ...listen(arena, 1, { pressed: Button.dodge })];
      return [earshot, reachesOf(noises), arena.enemy.mind];
    },
    [10, [5, 8], 'search'],
    [0, [], 'patrol'],
  ],
  whistle: [
    (held) => {
      const enemies = [husk(40, 20, EAST), husk(44, 20, EAST)];
      const arena = dark(held, enemies, [block('wall', 29, 17, 31, 18)]);
      arena.press(Button.shoot, 0, ahead);
      const noises = listen(arena, 60, ahead);
      const result = [reachesOf(noises), arena.seenIds.length, ...mindsIn(arena)];
      arena.run(300);
      return [...result, arena.seenIds.length];
    },
    [[8], 0, 'patrol', 'patrol', 0],
    [[12], 1, 'investigate', 'patrol', 0],
  ],
  muffler: [
    (held) => {
      const arena = lit(held, [foe('brute', 30, 28), husk(39, 28, EAST)]);
      arena.press(Button.attack, 0, ahead);
      return [reachesOf(listen(arena, 90, ahead)), arena.enemies[1].mind !== 'patrol'];
    },
    [[12, 13], true],
    [[6, 6.5], false],
  ],
  hare: [
    (held) => {
      const arena = lit(held);
      arena.press(Button.dodge);
      return arena.until(() => arena.view.rolls === 2);
    },
    100,
    50,
  ],
  fang: [(held) => [harmOf(lit, held), harmOf(lit, held, { isDazed: true })], [20, 20], [20, 40]],
};

test.each(Object.entries(EFFECTS))('%s', (name, [measure, without, withIt]) => {
  expect(measure({})).toEqual(without);
  expect(measure({ [name]: 1 })).toEqual(withIt);
});

test('every relic is tested, and has an icon of its own and a style with three others', () => {
  const tested = [...Object.keys(EFFECTS), 'cloak', 'censer', 'quiver', 'heart'];
  expect(tested.toSorted()).toEqual(RELICS.toSorted());
  const icons = Object.values(ITEMS).map(({ icon }) => icon);
  for (const name of RELICS) {
    expect(icons.filter((icon) => icon === ITEMS[name].icon)).toHaveLength(1);
    const kin = RELICS.filter((other) => RELIC_STYLES[other] === RELIC_STYLES[name]);
    expect(kin.length).toBeGreaterThanOrEqual(4);
  }
});

describe('together', () => {
  test('their factors multiply', () => {
    expect(harmOf(lit, { blade: 1, brand: 1, fang: 1 }, { isDazed: true })).toBe(78);
  });

  test('a second copy adds nothing', () => {
    expect(statOf({ ...noSupplies(), brand: 2 }, 'litHarm')).toBe(1.4);
  });

  test('a flash feeds the ember heart in a fight', () => {
    const arena = dark({ mirror: 1, heart: 1 }, [husk(30, 26, SOUTH)]);
    arena.until(() => arena.enemy.body.action === 'windUp');
    arena.hero.health = 50;
    arena.press(Button.lantern);
    arena.press(Button.attack, 20, ahead);
    expect([arena.hero.health, arena.enemy.body.health]).toEqual([56, 20]);
  });
});

test('the mirror is spent only when it catches someone, and then for eight seconds', () => {
  const peek = (arena) => {
    arena.press(Button.lantern);
    arena.press(Button.lantern);
    return 1 + arena.until(() => arena.view.canDazzle);
  };
  expect(peek(dark({ mirror: 1 }))).toBe(72);
  expect(peek(dark({ mirror: 1 }, [husk(30, 26, NORTH)]))).toBe(DAZZLE.recoveryTicks);
});
