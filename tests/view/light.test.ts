// The lantern, the braziers and the terraces in the scene, with no renderer.
import { expect, test, vi } from 'vitest';
import { Stage } from '../../src/app/stage.js';
import { area, block, brazier, NORTH } from '../../src/content/stages/masonry.js';
import { ledgesOf, terrace } from '../../src/content/stages/terraces.js';
import { defaultTuning } from '../../src/content/tuning.js';
import { Button, neutralCommand } from '../../src/protocol/command.js';
import { defaultSettings } from '../../src/protocol/settings.js';
import { LocalSession } from '../../src/session/local-session.js';
import { buildScenery } from '../../src/view/scenery/build-scenery.js';
import { arenaLevel } from '../support/arena.js';
import { openStage } from '../support/staged.js';

const FRAME = { seconds: 1 / 60, time: 0, blend: 1 };

function open(solids = []) {
  const session = new LocalSession(arenaLevel({ solids }), 1, defaultTuning());
  const stage = new Stage(session, defaultTuning(), defaultSettings());
  stage.view.camera.resize(900, 600);
  stage.arrange('play', FRAME);
  return stage;
}

function run(stage, ticks, pressed = 0) {
  for (let tick = 0; tick < ticks; tick++) {
    stage.tick({ ...neutralCommand(), pressed });
    stage.arrange('play', FRAME);
  }
}

/** The mean red of the vertices under `root` that `isWanted` picks by their place. */
function meanRed(root, isWanted) {
  const reds = [];
  root.traverse(({ geometry, matrixAutoUpdate }) => {
    const { position, color } = geometry?.attributes ?? {};
    for (let at = 0; color && !matrixAutoUpdate && at < color.count; at++) {
      if (isWanted(position.getX(at), position.getY(at), position.getZ(at)))
        reds.push(color.getX(at));
    }
  });
  return reds.reduce((sum, red) => sum + red) / reds.length;
}

function fireOf(stage) {
  const setLights = vi.spyOn(stage.view.fog, 'setLights');
  stage.arrange('play', FRAME);
  const [flames, glows] = stage.view.fires.root.children;
  return {
    pools: setLights.mock.lastCall[0].map(({ x, z, radius }) => [x, z, radius]),
    hasFlame: flames.instanceMatrix.array[5] > 0,
    hasGlow: glows.instanceMatrix.array[0] > 0,
    floorRed: meanRed(stage.view.scene, (x, _, z) => Math.hypot(x - 30, z - 25) < 2),
  };
}

function setDoused(stage, isDoused) {
  const { state, braziers } = stage.session.world;
  state.doused[braziers[0].index] = isDoused;
  run(stage, 30);
}

test('the fog and the hero’s light ease down as the lantern shuts, with no new shader', () => {
  const stage = open();
  const { material } = stage.view.fog.mesh;
  const light = stage.view.scene.children.find(({ isPointLight }) => isPointLight);
  const [version, intensity] = [material.version, light.intensity];
  const radii = Array.from({ length: 30 }, (_, tick) => {
    const radius = material.uniforms.uEyes.value[3];
    run(stage, 1, tick === 0 ? Button.lantern : 0);
    return radius;
  });
  const falls = radii.slice(1).map((radius, tick) => radii[tick] - radius);
  expect([radii[0], radii.at(-1), Math.min(...falls)]).toEqual([14, 6, 0]);
  expect(Math.max(...falls)).toBeLessThan(0.7);
  expect(light.intensity).toBeLessThan(intensity / 5);
  expect(material.version).toBe(version);
});

test('a doused brazier loses its pool, flame, glow and baked light, until it is relit', () => {
  const stage = open([brazier(30, 25)]);
  const burning = fireOf(stage);
  expect(burning).toMatchObject({ pools: [[30, 25, 4]], hasFlame: true, hasGlow: true });
  setDoused(stage, true);
  const cold = fireOf(stage);
  expect(cold).toMatchObject({ pools: [], hasFlame: false, hasGlow: false });
  expect(cold.floorRed).toBeLessThan(0.7 * burning.floorRed);
  setDoused(stage, false);
  expect(fireOf(stage)).toEqual(burning);
});

test('a brazier that goes out behind a wall is still drawn as it was last seen', () => {
  const stage = open([brazier(30, 25), block('wall', 26, 27, 34, 28)]);
  run(stage, 30);
  const before = fireOf(stage);
  setDoused(stage, true);
  expect([before.pools.length, fireOf(stage)]).toEqual([1, before]);
});

test('of more than eight pools on the screen, the nearest are drawn', () => {
  const stage = open(Array.from({ length: 10 }, (_, index) => brazier(41 - index, 25)));
  const places = fireOf(stage).pools.map(([x]) => x);
  expect(places).toEqual([32, 33, 34, 35, 36, 37, 38, 39]);
});

test('a terrace casts a shadow, and its side walls lean out to where the camera sees them', () => {
  const terraces = [terrace(area(10, 10, 20, 20))];
  const { scenery } = arenaLevel({});
  const solids = ledgesOf(scenery.width, scenery.depth, terraces);
  const flat = buildScenery(scenery).root;
  const raised = buildScenery({ ...scenery, terraces, solids }).root;
  const isEastFoot = (x, y, z) => x > 20.9 && x < 22 && z > 11 && z < 17 && y < 0.1;
  const isEastWall = (x, y, z) => x > 20.2 && x < 20.6 && z > 11 && z < 17 && y > 0.6;
  expect(meanRed(raised, isEastFoot)).toBeLessThan(0.7 * meanRed(flat, isEastFoot));
  expect(meanRed(raised, isEastWall)).toBeGreaterThan(0);
});

test('with the owl’s eye, the fog closes in only as far as the rules do', () => {
  const stage = open();
  stage.session.world.state.heroes[0].supplies.owl = 1;
  run(stage, 1, Button.lantern);
  run(stage, 30);
  expect(stage.view.fog.mesh.material.uniforms.uEyes.value[3]).toBe(10.5);
});

test('a Bellman has a pool only while he is perceived and alive', () => {
  const enemies = [30, 36].map((x) => ({ kind: 'bellman', x, z: 24, facing: NORTH }));
  const stage = openStage({ enemies, solids: [block('wall', 32, 26, 40, 27)] });
  run(stage, 30);
  const setLights = vi.spyOn(stage.view.fog, 'setLights');
  run(stage, 1);
  expect(setLights.mock.lastCall[0]).toEqual([{ x: 30, y: 0, z: 24, radius: 4 }]);
  stage.session.world.state.enemies[0].body.health = 0;
  run(stage, 1);
  expect(setLights.mock.lastCall[0]).toEqual([]);
});
