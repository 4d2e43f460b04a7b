// The Stalker, the Brute and the Warden.
import { describe, expect, test } from 'vitest';
import { attackOf } from '../../src/content/fighters.js';
import { ENEMIES } from '../../src/content/enemies.js';
import { CROSSBOW } from '../../src/sim/abilities/crossbow.js';
import { at, block, SOUTH } from '../../src/content/stages/masonry.js';
import { WORKS } from '../../src/content/stages/hall-works.js';
import { WARDENS_HALL } from '../../src/content/stages/wardens-hall.js';
import { Button } from '../../src/protocol/command.js';
import { beginAction } from '../../src/sim/movement/body.js';
import { isNamedStanding, setNamed } from '../../src/sim/core/solids.js';
import { Arena, husk } from '../support/arena.js';
import { shelterFromFlare } from '../support/players/reflexes.js';

const facingSouth = (kind, x, z) => ({ kind, x, z, facing: SOUTH });

describe('a Stalker', () => {
  const cover = [
    block('wall', 24, 19, 28, 20),
    block('wall', 26.5, 23, 29, 24),
    block('wall', 32, 26, 35, 27),
  ];

  /** Of the ticks between finding the hero and winding up, the share for which it is out of sight. */
  function hiddenShare(kind) {
    const arena = new Arena({ solids: cover, enemies: [facingSouth(kind, 31, 17)] });
    arena.until(() => arena.enemy.mind === 'hunt');
    let hidden = 0;
    const ticks = arena.until(() => {
      hidden += Number(arena.seenIds.length === 0);
      return arena.enemy.body.action === 'windUp';
    });
    return hidden / ticks;
  }

  test('comes through places that the hero cannot see, where a husk comes straight', () => {
    expect(hiddenShare('husk')).toBe(0);
    expect(hiddenShare('stalker')).toBeGreaterThan(0.4);
  });

  test('slips back out of sight after a strike, and comes again', () => {
    const arena = new Arena({ solids: cover, enemies: [facingSouth('stalker', 31, 17)] });
    arena.until(() => arena.hero.health < 100);
    const { health } = arena.hero;
    arena.until(() => arena.seenIds.length === 0, {}, 150);
    expect(arena.hero.health).toBe(health);
    arena.until(() => arena.hero.health < health);
  });

  test('with no cover, simply attacks', () => {
    const arena = new Arena({ enemies: [facingSouth('stalker', 30, 20)] });
    expect(arena.until(() => arena.hero.health < 100)).toBeLessThan(180);
  });
});

describe('a Brute', () => {
  function sidestepped(kind) {
    const arena = new Arena({
      solids: [block(kind, 26, 31.5, 34, 32.5)],
      enemies: [facingSouth('brute', 30, 23), husk(30, 36, SOUTH)],
    });
    arena.until(() => arena.enemy.body.action === 'windUp' && arena.enemy.body.actionTick > 36);
    arena.run(26, { moveX: 1 });
    expect(arena.seenIds).toEqual([2]);
    arena.run(50);
    return arena;
  }

  test('tramples a hero who stands in its lane, once', () => {
    const arena = new Arena({ enemies: [facingSouth('brute', 30, 23)] });
    arena.until(() => arena.heard.includes('charge'));
    arena.run(80);
    expect(arena.hero.health).toBe(100 - ENEMIES.brute.attacks[0].damage);
  });

  test('breaks a cracked wall, and so opens a sight line', () => {
    const arena = sidestepped('cracked');
    expect([arena.hero.health, arena.view.standing, arena.seenIds]).toEqual([100, [false], [2, 3]]);
  });

  test.each(['wall', 'ore'])('is dazed by a %s, and then takes double harm', (kind) => {
    const arena = sidestepped(kind);
    expect([arena.view.standing, arena.enemy.body.action]).toEqual([[true], 'dazed']);
    arena.press(Button.shoot, 25, { assist: true });
    expect(arena.enemy.body.health).toBe(ENEMIES.brute.health - 2 * CROSSBOW.damage);
  });
});

describe('the Warden', () => {
  function hall(difficulty = 'normal') {
    const { scenery, enemies } = WARDENS_HALL;
    const arena = new Arena({
      level: {
        scenery: { ...scenery, start: at(39, 22) },
        enemies: enemies.filter(({ lair, pen }) => lair ?? pen),
      },
    });
    arena.world.difficulty = difficulty;
    setNamed(arena.world, WORKS.door, false);
    return arena;
  }
  const standing = ({ world }) =>
    Object.values(WORKS)
      .flat()
      .filter((name) => isNamedStanding(world, name));
  const endure = (arena, holds) =>
    arena.until(() => {
      arena.hero.health = 100;
      return holds();
    });
  const isFlaring = ({ enemy }) =>
    enemy.body.action === 'windUp' && attackOf(enemy).behaviour === 'flare';

  test('shuts the door, shifts the pillars, opens pens in each later phase, and opens all when it falls', () => {
    const arena = hall();
    const [outer, inner] = WORKS.pillars;
    endure(arena, () => arena.enemy.phase === 1);
    expect(standing(arena)).toEqual([
      WORKS.door,
      outer,
      WORKS.sidePens,
      WORKS.backPens,
      WORKS.beacon,
    ]);
    endure(arena, () => standing(arena).includes(inner));
    expect(standing(arena)).not.toContain(outer);
    for (const [phase, pen] of [
      [2, WORKS.sidePens],
      [3, WORKS.backPens],
    ]) {
      arena.enemy.body.health -= ENEMIES.warden.health / 3 + 1;
      endure(arena, () => arena.enemy.phase === phase);
      expect(standing(arena)).not.toContain(pen);
      const called = arena.enemies.filter(
        (_, index) => arena.world.level.enemies[index].pen === pen,
      );
      endure(arena, () => called.every(({ body }) => body.x > 23 && body.x < 55));
    }
    beginAction(arena.enemy.body, 'dead', 10);
    arena.run(10);
    expect(standing(arena)).toEqual([]);
  });

  test('burns a hero in its sight, through a dodge', () => {
    const arena = hall();
    endure(arena, () => isFlaring(arena) && arena.enemy.body.actionTick > 128);
    arena.press(Button.dodge, 10);
    expect([arena.hero.health, arena.enemy.body.action]).toEqual([66, 'strike']);
  });

  test('is blinded by a flare that finds nobody', () => {
    const arena = hall();
    endure(arena, () => isFlaring(arena));
    Object.assign(
      arena.hero,
      shelterFromFlare(arena.view, arena.view.enemies, WARDENS_HALL.scenery).place,
    );
    arena.until(() => arena.heard.includes('flare'));
    expect([arena.hero.health, arena.enemy.body.action]).toEqual([100, 'dazed']);
  });

  /** Keeps beside it with the sword held, and is healed. Stops when `holds`, or after a minute. */
  function hack(arena, holds = () => false) {
    for (let tick = 0; tick < 3600 && !holds(); tick++) {
      const { hero, enemy } = arena;
      const [aimX, aimZ] = [enemy.body.x - hero.x, enemy.body.z - hero.z];
      hero.health = 100;
      if (Math.hypot(aimX, aimZ) > 2.4) arena.tick({ moveX: aimX, moveZ: aimZ });
      else arena.tick({ aimX, aimZ, pressed: Button.attack });
    }
  }

  test.each(['normal', 'hard'])('on %s, no phase ends while it sees the hero', (difficulty) => {
    const arena = hall(difficulty);
    hack(arena, () => arena.heard.includes('shield'));
    expect([arena.enemy.phase, arena.enemy.body.health]).toEqual([1, 801]);
    hack(arena, () => isFlaring(arena));
    hack(arena, () => arena.enemy.body.actionTick > 120);
    expect([arena.enemy.phase, arena.enemy.body.health]).toEqual([1, 801]);

    const shelter = shelterFromFlare(arena.view, arena.view.enemies, WARDENS_HALL.scenery);
    Object.assign(arena.hero, shelter.place);
    arena.until(() => arena.enemy.body.action === 'dazed');
    Object.assign(arena.hero, at(arena.enemy.body.x, arena.enemy.body.z + 2));
    hack(arena, () => arena.enemy.phase === 2);
    expect(arena.enemy.phase).toBe(2);
  });

  test('on easy, it has no shield', () => {
    const arena = hall('easy');
    hack(arena, () => arena.enemy.phase === 2);
    expect([arena.enemy.phase, arena.heard.includes('shield')]).toEqual([2, false]);
  });

  test('never shuts the door on a hero outside it', () => {
    const arena = hall();
    Object.assign(arena.hero, at(39, 41));
    Object.assign(arena.enemy.body, at(39, 33));
    endure(arena, () => arena.enemy.phase === 1);
    expect(standing(arena)).not.toContain(WORKS.door);
  });
});
