// The triangles of cones and rings, held against the simulation's own answers.
import { Triangle, Vector3 } from 'three';
import { expect, test } from 'vitest';
import { at, block, NORTH, SOUTH } from '../../src/content/stages/masonry.js';
import { GUARD, NOISE } from '../../src/content/stealth.js';
import { Button } from '../../src/protocol/command.js';
import { enemySees } from '../../src/sim/perception/enemy-senses.js';
import { hears } from '../../src/sim/perception/hearing.js';
import { earshotOf } from '../../src/view/stealth/earshot.js';
import { LIFT, PATTERNS } from '../../src/view/stealth/ground-painter.js';
import { husk } from '../support/arena.js';
import { openStage, run } from '../support/staged.js';

const pillar = (x, z) => ({ kind: 'pillar', shape: 'circle', x, z, radius: 0.7, minY: 0, maxY: 3 });
const COVER = [block('wall', 24, 19, 28, 20), block('crates', 32, 22, 33, 23), pillar(35, 17)];
/** World units. An outline's arcs are this near to true circles. */
const TOLERANCE = 0.03;

function painted(stage, pattern) {
  const { geometry } = stage.view.stealth.painter.mesh;
  const { position, pattern: patterns } = geometry.attributes;
  const found = [];
  for (let first = 0; first < geometry.drawRange.count; first += 3) {
    if (patterns.getW(first) !== PATTERNS[pattern]) continue;
    const corners = [0, 1, 2].map((each) =>
      new Vector3().fromBufferAttribute(position, first + each),
    );
    const flat = new Triangle(...corners.map((corner) => corner.clone().setY(0)));
    found.push({ corners, flat, front: patterns.getZ(first) });
  }
  return found;
}

/** How high the paint is over a place, or undefined where there is none. */
function heightOfPaint(triangles, { x, z }) {
  const point = new Vector3(x, 0, z);
  const found = triangles.find(({ flat }) => flat.getArea() > 1e-6 && flat.containsPoint(point));
  return found?.flat.getInterpolation(point, ...found.corners, new Vector3()).y;
}

/** Places round a centre, less those so near a boundary of the rule that either answer is right. */
function* samples(centre, reach, step, rule) {
  for (let x = centre.x - reach + 0.013; x < centre.x + reach; x += step) {
    for (let z = centre.z - reach + 0.017; z < centre.z + reach; z += step) {
      const holds = rule(at(x, z));
      const around = [-TOLERANCE, TOLERANCE].flatMap((by) => [at(x + by, z), at(x, z + by)]);
      if (around.every((place) => rule(place) === holds)) yield { x, z, holds };
    }
  }
}

/** Puts the hero at each place in turn, and asks the rules. Returns the places that are seen. */
function expectConeIsTheRule(stage) {
  const { world } = stage.session;
  const { ground } = world.terrain;
  const [guard] = world.state.enemies;
  const { body } = world.state.heroes[0];
  const triangles = painted(stage, 'gaze');
  const sees = ({ x, z }) =>
    enemySees(world, guard, Object.assign(body, { x, z, y: ground.heightAt(x, z) }));
  const places = [...samples(guard.body, 19, 0.43, sees)];
  const wrong = places.filter((place) => {
    const height = heightOfPaint(triangles, place);
    if (height === undefined) return place.holds;
    return !place.holds || Math.abs(height - LIFT - ground.heightAt(place.x, place.z)) > 0.01;
  });
  expect(wrong).toEqual([]);
  return places.filter(({ holds }) => holds);
}

test.each([NORTH, { x: 1, z: 0 }, { x: -0.6, z: -0.8 }])(
  'the cone of a guard that faces %o is painted exactly where it would see the hero',
  (facing) => {
    const stage = openStage({ solids: COVER, enemies: [husk(30, 25, facing)] });
    expect(expectConeIsTheRule(stage).length).toBeGreaterThan(500);
  },
);

test('it is shorter, and as exact, with the lantern shut', () => {
  const stage = openStage({ solids: COVER, enemies: [husk(30, 25, NORTH)] });
  run(stage, 1, { pressed: Button.lantern });
  const { length } = expectConeIsTheRule(stage);
  expect(length).toBeGreaterThan(100);
  expect(length).toBeLessThan(300);
});

test('smoke cuts it as it cuts the guard’s sight', () => {
  const layout = { enemies: [husk(30, 25, NORTH)] };
  const stage = openStage(layout, { fogOfWar: false });
  run(stage, 1, { pressed: Button.smoke, aimX: 3, aimZ: -8 });
  run(stage, 15);
  const inSmoke = expectConeIsTheRule(stage).length;
  expect(inSmoke).toBeLessThan(0.8 * expectConeIsTheRule(openStage(layout)).length);
});

const TERRACES = [
  { minX: 24, minZ: 22, maxX: 36, maxZ: 32, y: 2 },
  { minX: 29, minZ: 18, maxX: 32, maxZ: 22, y: 2, foot: { side: 'minZ', y: 0 } },
];

test('from a terrace it lies on the terrace, the ramp and the ground below', () => {
  const stage = openStage({ terraces: TERRACES, enemies: [husk(30, 25, NORTH)] });
  const { ground } = stage.session.world.terrain;
  const heights = expectConeIsTheRule(stage).map(({ x, z }) => Math.round(ground.heightAt(x, z)));
  expect(new Set(heights)).toEqual(new Set([0, 1, 2]));
});

test('from below it stops at the terrace', () => {
  const stage = openStage(
    { terraces: TERRACES, enemies: [husk(26, 19, SOUTH)] },
    { fogOfWar: false },
  );
  const seen = expectConeIsTheRule(stage);
  expect(seen.length).toBeGreaterThan(50);
  expect(seen.filter(({ x, z }) => x > 24 && x < 36 && z > 22)).toEqual([]);
});

test('it fills outward as the guard notices, and is gone once it hunts', () => {
  const stage = openStage({ enemies: [husk(30, 20, SOUTH)] });
  const fronts = [];
  while (stage.session.view.enemies[0].awareness !== 'hunting') {
    const [{ suspicion, gaze }] = stage.session.view.enemies;
    const [{ front }] = painted(stage, 'gaze');
    expect(front).toBeCloseTo(suspicion * gaze, 4);
    fronts.push(front / gaze);
    run(stage, 1);
  }
  expect(fronts.length).toBeGreaterThanOrEqual(GUARD.noticeTicks);
  expect(fronts.at(-1)).toBeGreaterThan(0.9);
  expect(painted(stage, 'gaze')).toEqual([]);
});

test('a guard that is not perceived has no cone', () => {
  const stage = openStage({
    solids: [block('wall', 28, 26, 32, 27)],
    enemies: [husk(30, 22, NORTH)],
  });
  expect(stage.view.stealth.painter.mesh.visible).toBe(false);
});

test.each([at(30, 24), at(26, 20.2), at(31.5, 22.5), at(26, 19.5)])(
  'the ring of a noise at %o encloses exactly the places that hear it',
  (place) => {
    const stage = openStage({ solids: COVER });
    const { senses, tuning } = stage.session.world;
    const noise = { ...place, y: tuning.eyeHeight, reach: NOISE.fight };
    const triangles = earshotOf(stage.view.walls, noise, noise.reach).map((segment) => {
      const corners = [place, ...segment].map(({ x, z }) => new Vector3(x, 0, z));
      return { corners, flat: new Triangle(...corners) };
    });
    const hears = (ear) => senses.hears({ ...ear, y: noise.y }, noise);
    const wrong = [...samples(place, 13, 0.37, hears)].filter(
      (ear) => ear.holds !== (heightOfPaint(triangles, ear) !== undefined),
    );
    expect(wrong).toEqual([]);
  },
);

test('a roll and a run leave rings as wide as they carry, which fade, and a sneak leaves none', () => {
  const stage = openStage({});
  const widthOfRings = () => {
    const xs = painted(stage, 'solid').flatMap(({ corners }) => corners.map(({ x }) => x));
    return xs.length === 0 ? 0 : Math.round(Math.max(...xs) - Math.min(...xs));
  };
  run(stage, 1, { pressed: Button.dodge });
  expect(widthOfRings()).toBe(2 * NOISE.roll);
  run(stage, 60);
  expect(widthOfRings()).toBe(0);
  run(stage, 40, { moveZ: 1 });
  expect(widthOfRings()).toBe(2 * NOISE.running);
  run(stage, 1, { pressed: Button.lantern });
  run(stage, 60, { moveZ: 1 });
  expect(widthOfRings()).toBe(0);
});

test('what is painted round a Listener is where it feels the hero, and where it hears them run', () => {
  const listener = { kind: 'listener', ...at(30, 21), facing: NORTH };
  const stage = openStage({ solids: COVER, enemies: [listener] });
  run(stage, 30);
  const { world } = stage.session;
  const { body } = world.state.enemies[0];
  const ripples = painted(stage, 'wave');
  const isHeard = (place) => hears(world, body, { ...place, reach: NOISE.running });
  const places = [...samples(body, 11, 0.83, isHeard)];
  const isWrong = (place) => place.holds !== (heightOfPaint(ripples, place) !== undefined);
  expect(places.filter(isWrong)).toEqual([]);
  expect(expectConeIsTheRule(stage).length).toBeGreaterThan(30);
});
