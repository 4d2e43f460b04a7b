// Play takes a whole level, however large, and builds only the scenery that the camera can show.
import { Raycaster, Vector3 } from 'three';
import { expect, test } from 'vitest';
import { defaultTuning } from '../../src/content/tuning.js';
import { playable } from '../../src/lab/level/playable.js';
import { neutralCommand } from '../../src/protocol/command.js';
import { LocalSession } from '../../src/session/local-session.js';
import { StreamedScenery } from '../../src/view/scenery/streamed-scenery.js';
import { Ground } from '../../src/world/ground.js';

const TALL = { minY: 0, maxY: 3, active: true };
const box = (x, z, halfX, halfZ) => ({ shape: 'box', x, z, halfX, halfZ, angle: 0, ...TALL });
const LARGE = {
  name: 'Plain',
  width: 400,
  depth: 200,
  eye: { x: 5, z: 5 },
  blockers: [box(200, 100, 190, 0.5), { shape: 'circle', x: 340, z: 160, radius: 35, ...TALL }],
  enemies: Array.from({ length: 100 }, (_, index) => ({ kind: 'husk', x: 4 * index, z: 110 })),
  allies: [],
  terraces: [{ minX: 20, minZ: 20, maxX: 380, maxZ: 30, y: 2 }],
};

/** Of the highest surface there. */
function heightAt(built, x, z) {
  const ray = new Raycaster(new Vector3(x, 50, z), new Vector3(0, -1, 0));
  return ray.intersectObject(built.root).at(0)?.point.y;
}

test('every blocker and enemy of a large level is played', () => {
  const { level, isWhole } = playable(LARGE);
  expect([level.scenery.width, level.enemies.length, isWhole]).toEqual([402, 100, true]);
  expect(level.scenery.solids.slice(0, 2)).toMatchObject([{ halfX: 190 }, { radius: 35 }]);
});

test('scenery is whole round the camera, and what it has left is freed', () => {
  const { scenery } = playable(LARGE).level;
  const built = new StreamedScenery(scenery, new Ground(scenery));
  for (const x of [30.3, 380.3, 30.3]) {
    built.cover({ x, z: 101 }, 8);
    expect(heightAt(built, x, 101.1)).toBeGreaterThan(2);
    for (const side of [-7.7, 7.7]) expect(heightAt(built, x + side, 105.4)).toBeLessThan(0.6);
    expect(heightAt(built, 410 - x, 105.4)).toBeUndefined();
  }
  built.cover({ x: 200, z: 26 }, 8);
  for (const x of [199.5, 200.5]) expect(heightAt(built, x, 26.5)).toBeCloseTo(2, 1);
  expect(heightAt(built, 310, 161)).toBeGreaterThan(2);
});

test('a light is a brazier, which does not stop up a narrow passage', () => {
  const light = { range: 5, color: '#ffffff' };
  const { level } = playable({
    ...LARGE,
    width: 30,
    depth: 30,
    blockers: [box(8, 4, 6, 0.5), box(8, 6, 6, 0.5)],
    enemies: [],
    terraces: [],
    lights: [
      { x: 7, z: 5, ...light },
      { x: 17, z: 5, ...light },
    ],
  });
  const session = new LocalSession(level, 1, defaultTuning());
  let wasLit = false;
  let nearest = Infinity;
  for (let tick = 0; tick < 300; tick++) {
    const { hero, isByFire } = session.tick({ ...neutralCommand(), moveX: 1 });
    wasLit ||= isByFire && hero.x < 9;
    nearest = Math.min(nearest, Math.hypot(hero.x - 18, hero.z - 6));
  }
  expect(wasLit).toBe(true);
  expect(nearest).toBeGreaterThan(0.8);
  expect(nearest).toBeLessThan(1);
});

test('an enemy faces the way that it was turned', () => {
  const enemies = [{ kind: 'husk', x: 9, z: 9, facing: Math.PI }];
  const { level } = playable({ ...LARGE, enemies });
  expect(level.enemies[0].facing.x).toBe(-1);
});
