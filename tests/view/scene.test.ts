// The simulation and the three.js scene together, with no renderer.
import { Layers } from 'three';
import { expect, test } from 'vitest';
import { at, block, gateway, NORTH, SOUTH } from '../../src/content/stages/masonry.js';
import { Button, neutralCommand } from '../../src/protocol/command.js';
import { defaultTuning } from '../../src/content/tuning.js';
import { LocalSession } from '../../src/session/local-session.js';
import { TickClock } from '../../src/session/tick-clock.js';
import { archer, arenaLevel, husk } from '../support/arena.js';
import { FRAME, openStage, run } from '../support/staged.js';
import { sized } from '../support/sweeps.js';

const SCREEN = block('wall', 28, 26, 32, 27);

/** What a camera would draw under `root`, of the objects that have this flag. */
function drawn(root, flag) {
  const found = [];
  root.traverseVisible((object) => {
    if (object[flag] && object.layers.test(new Layers())) found.push(object);
  });
  return found;
}

test('an enemy is parked on the hidden layer while unseen, and fades in when it returns', () => {
  const stage = openStage({ solids: [SCREEN], enemies: [husk(30, 22, NORTH)] });
  const { cast, scene } = stage.view;
  const heroAlone = drawn(cast.hero.root, 'isMesh');
  const lights = drawn(scene, 'isLight');
  expect(drawn(cast.root, 'isMesh')).toEqual(heroAlone);

  while (!cast.modelOf(2)) run(stage, 1, { moveX: 1 });
  const model = cast.modelOf(2);
  expect(model.opacity).toBeLessThan(0.2);
  run(stage, 12, { moveX: 1 });
  expect(model.opacity).toBe(1);
  expect(drawn(model.root, 'isSkinnedMesh')).not.toEqual([]);
  expect(drawn(scene, 'isLight')).toEqual(lights);

  while (stage.session.view.enemies.length > 0) run(stage, 1, { moveX: -1 });
  expect(drawn(cast.root, 'isMesh')).toEqual(heroAlone);
  expect(model.root.visible).toBe(true);
  expect(drawn(scene, 'isLight')).toEqual(lights);
});

const empty = openStage({});

test.each([
  ['play', true, true],
  ['review', false, true],
  ...[
    'title',
    'difficulty',
    'keys',
    'muster',
    'result',
    'transition',
    'pause',
    'inventory',
    'map',
    'settings',
    'confirm',
    'death',
    'summary',
    'victory',
  ].map((state) => [state, false, false]),
])('in %s: fog is %s, and the world is drawn is %s', (state, hasFog, isDrawn) => {
  expect([empty.arrange(state, FRAME), empty.view.fog.enabled]).toEqual([isDrawn, hasFog]);
  empty.arrange('play', FRAME);
  expect(empty.view.fog.enabled).toBe(true);
});

test('a perceived enemy shows whether it is unaware, suspicious or hunting', () => {
  const stage = openStage({ enemies: [husk(30, 24, SOUTH)] });
  const shown = () =>
    Object.entries(stage.view.cast.moods.signs).flatMap(([mood, { mesh }]) =>
      mesh.visible ? mood : [],
    );
  const moods = [0, 10, 60].map((ticks) => {
    run(stage, ticks);
    return shown();
  });
  expect(moods).toEqual([['unaware'], ['suspicious'], ['hunting']]);
});

test('a ward is drawn, and lifts the fog, in a stage that has no allies', () => {
  const stage = openStage({ fixtures: [{ kind: 'chest', ...at(31, 30), holds: { wards: 1 } }] });
  run(stage, 32, { pressed: Button.interact });
  run(stage, 20, { pressed: Button.ward });
  const { troops, fog } = stage.view;
  expect(drawn(troops.root, 'isMesh')).toContain(troops.regiments[0].bodies.mesh);
  expect(Math.max(...fog.mesh.material.uniforms.uTeam.value.image.data)).toBeGreaterThan(0);
});

test('review shows a hidden enemy', () => {
  const stage = openStage({ solids: [SCREEN], enemies: [husk(30, 22, NORTH)] });
  stage.reveal();
  stage.arrange('review', FRAME);
  expect(drawn(stage.view.cast.modelOf(2).root, 'isSkinnedMesh')).not.toEqual([]);
});

test('a gate opens while the player stands still: the fog follows in that frame', () => {
  const stage = openStage({
    solids: gateway('door', 35, 25, 36, 35),
    fixtures: [{ kind: 'lever', ...at(30, 28.5), opens: 'door' }],
  });
  const eastRay = () => stage.view.fog.mesh.material.uniforms.uLookup.value.image.data[0];
  run(stage, 1, { pressed: Button.interact });
  while (stage.session.view.standing[0]) {
    expect(eastRay()).toBeLessThan(128);
    run(stage, 1);
  }
  expect(eastRay()).toBe(255);
});

test('an attacker off the side of a phone gets an edge marker', () => {
  const stage = openStage({ enemies: [archer(41, 30, { x: -1, z: 0 })] });
  const { attackers } = stage.view.markers;
  const marked = () => attackers.filter((marker) => marker.visible).length;
  expect(marked()).toBe(0);
  while (stage.session.view.enemies[0].action !== 'windUp') run(stage, 1);
  expect(marked()).toBe(1);
});

test('two worlds that differ only in what is neither seen nor heard give the same views', () => {
  // The hidden are too far behind the wall to be heard, or to hear the fight.
  const solids = [block('wall', 0, 20, 60, 21)];
  const shared = [husk(30, 38, NORTH), archer(38, 30, SOUTH)];
  const hidden = [husk(30, 11, SOUTH, [at(20, 11)]), archer(33, 12, SOUTH)];
  const [plain, haunted] = [shared, [...shared, ...hidden]].map(
    (enemies) => new LocalSession(arenaLevel({ solids, enemies }), 1, defaultTuning()),
  );
  const buttons = Object.values(Button);
  for (let tick = 0; tick < 900; tick++) {
    const pressed = tick % 25 === 0 ? buttons[(tick / 25) % buttons.length] : 0;
    const command = { ...neutralCommand(), moveZ: tick < 100 ? -1 : 0, assist: true, pressed };
    expect(haunted.tick(command)).toEqual(plain.tick(command));
  }
  // There was a fight to compare.
  expect(plain.inspectTarget().id).toBeGreaterThan(0);
});

test('30, 60 and 144 Hz displays reach the same state, and the hero glides on each', () => {
  const hashes = [30, 60, 144].map((hertz) => {
    const stage = openStage({ enemies: [husk(30, 20, SOUTH)] });
    const clock = new TickClock();
    const places = Array.from({ length: 2 * hertz }, () => {
      const frame = { ...FRAME, seconds: 1 / hertz };
      const ticks = clock.advance(frame);
      for (let tick = 0; tick < ticks; tick++) stage.tick({ ...neutralCommand(), moveX: 1 });
      stage.arrange('play', { ...frame, blend: clock.blend });
      return stage.view.cast.hero.root.position.x;
    });
    const strides = places.slice(hertz).map((x, frame) => x - places[hertz + frame - 1]);
    expect(Math.max(...strides) / Math.min(...strides)).toBeCloseTo(1, 2);
    return stage.session.hash();
  });
  expect(new Set(hashes).size).toBe(1);
});

test('after each restart, all that the stage made is disposed', () => {
  const alive = new Set();
  const watch = (resource) => {
    alive.add(resource);
    resource.addEventListener('dispose', () => alive.delete(resource));
  };
  for (let restart = 0; restart < sized(2, 10); restart++) {
    const stage = openStage({ solids: [SCREEN], enemies: [husk(30, 34, NORTH)] });
    run(stage, 90, { pressed: Button.attack });
    stage.view.scene.traverse(({ geometry, material }) => {
      if (!geometry) return;
      const uniforms = Object.values(material.uniforms ?? {}).map(({ value }) => value);
      const textures = [...Object.values(material), ...uniforms].filter(
        (value) => value?.isTexture,
      );
      for (const resource of [geometry, material, ...textures]) watch(resource);
    });
    expect(alive.size).toBeGreaterThan(20);
    stage.dispose();
    expect(alive.size).toBe(0);
  }
});
