// Nothing that the Warden does with its door and pillars can leave a run unfinishable.
import { expect, test } from 'vitest';
import { at } from '../../src/content/stages/masonry.js';
import { WORKS } from '../../src/content/stages/hall-works.js';
import { WARDENS_HALL } from '../../src/content/stages/wardens-hall.js';
import { Button } from '../../src/protocol/command.js';
import { isNamedStanding, setNamed } from '../../src/sim/core/solids.js';
import { Arena } from '../support/arena.js';
import { distance } from '../support/players/reflexes.js';
import { lastStand, openCampaign, persevere } from '../support/recordings.js';

const POST = at(39, 16);

function unlocked(start) {
  const { scenery, enemies } = WARDENS_HALL;
  const arena = new Arena({
    level: { scenery: { ...scenery, start }, enemies: enemies.filter(({ lair }) => lair) },
  });
  for (const { opens } of scenery.fixtures) if (opens) setNamed(arena.world, opens, false);
  return arena;
}

const isShut = ({ world }) => isNamedStanding(world, WORKS.door);

function endure(arena, holds, command) {
  return arena.until(() => {
    arena.hero.health = 100;
    return holds();
  }, command);
}

test('lured out by a ward, it leaves the door open for a hero who runs in, until it follows', () => {
  const arena = unlocked(at(39, 43));
  const warden = arena.enemy.body;
  arena.world.state.heroes[0].supplies.wards = 1;
  endure(arena, () => arena.hero.z < 34.8, { moveZ: -1 });
  arena.press(Button.ward, 26);
  endure(arena, () => arena.hero.z > 46, { moveZ: 1 });
  endure(arena, () => warden.z > 42);
  endure(arena, () => arena.hero.x > 40.3, { moveX: 1 });
  endure(arena, () => arena.hero.z < 36, { moveZ: -1 });
  expect([warden.z > 39.5, arena.enemy.sight.seesTarget]).toEqual([true, true]);
  const doors = [];
  endure(arena, () => {
    doors.push(isShut(arena));
    return warden.z < 38;
  });
  expect(doors).not.toContain(true);
  endure(arena, () => isShut(arena));
  expect(Math.max(warden.z, arena.hero.z)).toBeLessThan(39);
});

test.each([
  ['the hero', at(39, 39.4), at(39, 30)],
  ['the Warden', at(39, 30), at(39, 39.6)],
])('the door does not shut on %s in the doorway', (_, hero, warden) => {
  const arena = unlocked(hero);
  Object.assign(arena.enemy.body, warden, { facingZ: Math.sign(hero.z - warden.z) });
  endure(arena, () => arena.enemy.phase === 1);
  expect(isShut(arena)).toBe(false);
});

test('the door stays shut on a hero who hides by it, or in a pen', () => {
  const arena = unlocked(at(39, 22));
  endure(arena, () => isShut(arena));
  for (const place of [at(39, 38.5), at(19, 30), at(59, 17)]) {
    Object.assign(arena.hero, place);
    arena.run(5);
    expect(isShut(arena)).toBe(true);
  }
});

test('a pillar that rises under the hero leaves them free', () => {
  const arena = unlocked(at(39, 25.5));
  endure(arena, () => arena.enemy.phase === 1);
  expect(distance(arena.hero, at(39, 25.5))).toBeCloseTo(1.45);
});

test.each([at(70, 58), at(39, 56)])('left at ($x, $z), it gets home', (place) => {
  const arena = unlocked(at(39, 85));
  Object.assign(arena.enemy.body, place, { health: 500, facingZ: -1 });
  Object.assign(arena.hero, at(6, 90));
  arena.enemy.mind = 'return';
  arena.until(() => distance(arena.enemy.body, POST) < 1);
  expect(arena.enemy.body.health).toBe(500);
});

test.each(['the Warden', 'the hero'])('a save with %s shut out can be won', async (who) => {
  const save = await lastStand();
  const { heroes, enemies } = save.stages[0].snapshot.state;
  const warden = enemies.find(({ kind }) => kind === 'warden');
  Object.assign((who === 'the hero' ? heroes[0] : warden).body, at(39, 44));
  const campaign = openCampaign(save);
  expect(isShut(campaign.session)).toBe(true);
  expect(persevere(campaign)).toMatchObject([{ falls: 0 }]);
  expect(campaign.session.view.outcome).toBe('won');
});
