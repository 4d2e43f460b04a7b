// Three encounters of stage 1, each played in the open, and again with cover and a shut lantern.
import { expect, test } from 'vitest';
import { GATEHOUSE } from '../../src/content/stages/gatehouse.js';
import { area, at } from '../../src/content/stages/masonry.js';
import { Button } from '../../src/protocol/command.js';
import { Arena } from '../support/arena.js';

function encounter(start, { minX, minZ, maxX, maxZ }, seed) {
  const enemies = GATEHOUSE.enemies.filter(
    ({ x, z }) => x > minX && x < maxX && z > minZ && z < maxZ,
  );
  return new Arena({ seed, level: { scenery: { ...GATEHOUSE.scenery, start }, enemies } });
}

const rangeTo = ({ hero }, place) => Math.hypot(place.x - hero.x, place.z - hero.z);
const living = ({ enemies }) => enemies.filter(({ body }) => body.health > 0).length;

function runThrough(arena, ...places) {
  for (const place of places) {
    for (let tick = 0; tick < 600 && rangeTo(arena, place) > 0.15; tick++) {
      const range = rangeTo(arena, place);
      arena.tick({
        moveX: (place.x - arena.hero.x) / range,
        moveZ: (place.z - arena.hero.z) / range,
      });
    }
  }
}

/** Goes straight at the nearest enemy in sight and swings. It never dodges, shoots or drinks. */
function brawl(arena, ticks) {
  for (let tick = 0; tick < ticks; tick++) {
    const foes = arena.view.enemies.filter(({ health }) => health > 0);
    const [foe] = foes.toSorted((first, second) => rangeTo(arena, first) - rangeTo(arena, second));
    if (!foe) arena.tick();
    else if (rangeTo(arena, foe) < 2.4) arena.tick({ assist: true, pressed: Button.attack });
    else arena.tick({ moveX: foe.x - arena.hero.x, moveZ: foe.z - arena.hero.z });
  }
}

const ENCOUNTERS = [
  {
    name: 'colonnade',
    holds: area(69, 43, 76, 55),
    approach: [at(42, 53.5), at(42, 49), at(58, 49)],
    cover: [at(63.8, 46.2)],
  },
  {
    name: 'guardroom',
    holds: area(56, 16, 76, 35),
    approach: [at(59, 38), at(59, 32), at(66.5, 31), at(66.5, 28.5)],
    cover: [at(66, 31), at(59, 33), at(59, 37), at(61.6, 38)],
  },
];

test.each(ENCOUNTERS)('$name: breaking the line wins a fight that the open can lose', (fight) => {
  const play = (detour) =>
    [1, 2, 3, 4, 5, 6].map((seed) => {
      const arena = encounter(fight.approach[0], fight.holds, seed);
      runThrough(arena, ...fight.approach);
      arena.run(30);
      runThrough(arena, ...detour);
      if (detour.length > 0) arena.tick({ pressed: Button.lantern });
      brawl(arena, 1500);
      return arena;
    });
  const wounds = (arenas) => arenas.reduce((sum, { hero }) => sum + 100 - hero.health, 0);
  const [inTheOpen, fromCover] = [play([]), play(fight.cover)];
  expect(inTheOpen.map(({ view }) => view.outcome)).toContain('dead');
  expect(fromCover.map(living)).toEqual([0, 0, 0, 0, 0, 0]);
  expect(wounds(fromCover)).toBeLessThan(wounds(inTheOpen));
});

test('the inner ward is lost head-on, and passed unseen along its wall', () => {
  const enter = () => encounter(at(20, 31), area(4, 6, 38, 33), 1);
  const [headOn, inTheDark] = [enter(), enter()];
  runThrough(headOn, at(20, 24));
  brawl(headOn, 1500);
  inTheDark.tick({ pressed: Button.lantern });
  runThrough(inTheDark, at(33, 27), at(36.5, 23), at(36, 20), at(32, 19), at(32, 7.5), at(22, 7.5));
  expect(headOn.view.outcome).toBe('dead');
  expect(rangeTo(inTheDark, at(22, 7.5))).toBeLessThan(0.2);
  expect(inTheDark.world.state.teams[0].alarms).toBe(0);
});
