// Marks, remains, and the look of a hero in the dark.
import { Box3, Vector3 } from 'three';
import { expect, test } from 'vitest';
import { HiddenSounds } from '../../src/audio/hidden-sounds.js';
import { HEARD_STEP } from '../../src/audio/recipes.js';
import { at, block, NORTH, SOUTH } from '../../src/content/stages/masonry.js';
import { Button } from '../../src/protocol/command.js';
import { boxesToKeepClear } from '../../src/ui/hud/keep-clear.js';
import { clipOf } from '../../src/view/actors/clips.js';
import { JOINTS } from '../../src/view/actors/rig.js';
import { husk } from '../support/arena.js';
import { openStage, run, runUntil } from '../support/staged.js';

const WEST = { x: -1, z: 0 };
const bodyOf = (model) => model.root.getObjectsByProperty('isSkinnedMesh', true).at(-1);
const boneOf = (model, joint) => bodyOf(model).skeleton.bones[JOINTS.indexOf(joint)];

test('an enemy that walks behind a wall gives ripples and footsteps, and one that stands gives none', () => {
  const solids = [block('wall', 10, 27, 50, 28)];
  const [walking, standing] = [[at(36, 25)], undefined].map((route) => {
    const stage = openStage({ solids, enemies: [husk(27, 25, NORTH, route)] });
    const ears = new HiddenSounds();
    const found = { ripples: 0, sounds: [] };
    for (let tick = 0; tick < 400; tick++) {
      run(stage, 1);
      found.ripples = Math.max(found.ripples, stage.view.stealth.marks.batch.mesh.count);
      found.sounds.push(...ears.follow(stage.session.view));
    }
    return found;
  });
  expect(standing).toEqual({ ripples: 0, sounds: [] });
  expect(walking.ripples).toBeGreaterThan(0);
  expect(new Set(walking.sounds.map(({ sound }) => sound))).toEqual(new Set([HEARD_STEP]));
  // It passes from the left ear to the right.
  expect(new Set(walking.sounds.map(({ x }) => Math.sign(x - 30)))).toEqual(new Set([-1, 1]));
});

test.each([
  ['out of sight', 46, 0],
  ['in sight but off the screen', 42, 1],
])('a guard that notices from %s gets a gauge on the screen, which fills', (_, x, perceived) => {
  const stage = openStage({ enemies: [husk(x, 30, WEST)] });
  const { marks } = stage.view.stealth;
  const fills = [10, 10].map((ticks) => {
    run(stage, ticks);
    return marks.batch.mesh.instanceColor.getY(marks.batch.mesh.count - 1);
  });
  expect(stage.session.view.enemies).toHaveLength(perceived);
  expect(fills[0]).toBeGreaterThan(0);
  expect(fills[1]).toBeGreaterThan(fills[0]);
  const [gauge] = marks.gauges;
  const onScreen = stage.view.camera.toScreen(gauge.x, gauge.y, gauge.z);
  expect(onScreen.x).toBeGreaterThan(300);
  expect(onScreen.x).toBeLessThan(345);
});

test('a guard on the screen needs no gauge', () => {
  const stage = openStage({ enemies: [husk(30, 25, SOUTH)] });
  run(stage, 10);
  expect(stage.session.view.enemies[0].suspicion).toBeGreaterThan(0);
  expect(stage.view.stealth.marks.gauges).toEqual([]);
});

test('bones lie where an enemy fell', () => {
  const stage = openStage({ enemies: [husk(30, 28.5, NORTH)] });
  const { mesh } = stage.view.stealth.remains.batch;
  expect(mesh.visible).toBe(false);
  runUntil(stage, ({ remains }) => remains.length > 0, { pressed: Button.attack });
  const [x, , z] = mesh.instanceMatrix.array.slice(12, 15);
  const [fallen] = stage.session.view.remains;
  expect([mesh.visible, mesh.count]).toEqual([true, 1]);
  expect(Math.hypot(x - fallen.x, z - fallen.z)).toBeLessThan(0.01);
});

test('a hero who shuts the lantern has no flame and crouches, and is dark except by a fire', () => {
  const brazier = {
    kind: 'brazier',
    shape: 'circle',
    x: 36,
    z: 31.5,
    radius: 0.4,
    minY: 0,
    maxY: 0.9,
  };
  const stage = openStage({ solids: [brazier] });
  const { hero } = stage.view.cast;
  const lookOf = () => ({
    hasFlame: boneOf(hero, 'flame').scale.x > 0,
    isCrouched: boneOf(hero, 'hips').position.y < 0.65,
    isDark: bodyOf(hero).material.color.r < 0.5,
  });
  expect(lookOf()).toEqual({ hasFlame: true, isCrouched: false, isDark: false });
  run(stage, 1, { pressed: Button.lantern });
  run(stage, 20);
  expect(lookOf()).toEqual({ hasFlame: false, isCrouched: true, isDark: true });
  runUntil(stage, ({ isByFire }) => isByFire, { moveX: 1 });
  run(stage, 20);
  expect(lookOf()).toEqual({ hasFlame: false, isCrouched: true, isDark: false });
});

test('an ability’s looks say whether the legs go on running', () => {
  const hasGait = (action) => clipOf({ kind: 'hero', action, move: 0 }).hasGait;
  expect(['none', 'drink', 'slash', 'use'].map(hasGait)).toEqual([true, true, false, false]);
});

test.each([
  [320, 568],
  [1280, 720],
])(
  'at %i × %i, the boxes that cards keep clear of hold the hero, the target and the Warden',
  (...size) => {
    const stage = openStage({
      enemies: [husk(28, 27, NORTH), { kind: 'warden', x: 35, z: 22, facing: NORTH }],
    });
    const { camera, cast, scene } = stage.view;
    camera.resize(...size);
    run(stage, 1, { pressed: Button.lock });
    scene.updateMatrixWorld();
    const models = [cast.hero, ...stage.session.view.enemies.map(({ id }) => cast.modelOf(id))];
    const boxes = boxesToKeepClear(stage.session.view, camera);
    expect(boxes).toHaveLength(3);
    const overhangs = models.map((model, index) => {
      const body = bodyOf(model);
      const covered = new Box3();
      for (let vertex = 0; vertex < body.geometry.attributes.position.count; vertex++) {
        const { x, y, z } = body.localToWorld(body.getVertexPosition(vertex, new Vector3()));
        covered.expandByPoint({ ...camera.toScreen(x, y, z), z: 0 });
      }
      const { left, top, right, bottom } = boxes[index];
      const { min, max } = covered;
      return [left - min.x, top - min.y, max.x - right, max.y - bottom].map((by) =>
        Math.max(0, by),
      );
    });
    expect(overhangs).toEqual(models.map(() => [0, 0, 0, 0]));
  },
);
