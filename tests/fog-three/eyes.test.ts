import { SightWorld } from 'duskward/fog';
import { FogOverlay } from 'duskward/fog/three';
import { CustomBlending, NormalBlending, PerspectiveCamera } from 'three';
import { expect, test, vi } from 'vitest';
import { lanternTint } from '../../src/fog-three/lantern.js';
import { fogOpacity, sightAt } from '../../src/fog-three/opacity.js';
import { resolveSettings } from '../../src/fog-three/settings.js';
import { colonnade } from '../../src/lab/scenes/seeded.js';
import { castSources } from '../support/library/fog-sources.js';

const OUTER = 0.42;
const SHADE = 0.42 * 0.6;
const WALL = { shape: 'wall', x1: 3, z1: -30, x2: 3, z2: 30, thickness: 0.4, minY: 0, maxY: 3 };
const camera = new PerspectiveCamera();
const at = (x, z, more = {}) => ({ x, y: 0, z, ...more });

function fogOf(eyes, blockers = [], lights = []) {
  const settings = resolveSettings({});
  const sources = castSources(blockers, settings, eyes, lights);
  return (x, z) => fogOpacity(sources, settings, at(x, z));
}

function tintOf(eye, given = {}) {
  const settings = resolveSettings({ lantern: 1, ...given });
  const sources = castSources([WALL], settings, [eye]);
  return (x, z) => lanternTint(sightAt(sources, settings, at(x, z)), settings);
}

const greyOf = ([red, green, blue]) => 0.2126 * red + 0.7152 * green + 0.0722 * blue;
const warmthOf = ([red, , blue]) => red - blue;

test('two heroes on either side of a wall do not fog each other', () => {
  expect(fogOf([at(0, 0)], [WALL])(8, 0)).toBeCloseTo(SHADE);
  const both = fogOf([at(0, 0), at(8, 0)], [WALL]);
  expect([both(0, 0), both(8, 0), both(4, 40)]).toEqual([0, 0, OUTER]);
});

test('a shadow that two eyes share is as deep as for one', () => {
  expect(fogOf([at(0, 0), at(0, 1)], [WALL])(8, 0)).toBeCloseTo(SHADE);
});

test('an eye’s radius may be shorter or longer than the overlay’s', () => {
  const [short, long] = [6, 30].map((radius) => fogOf([at(0, 0, { radius })]));
  expect([short(4.8, 0), short(6, 0), long(24, 0), long(30, 0)]).toEqual([0, OUTER, 0, OUTER]);
});

test.each([0, 1.2, Math.PI, -7])('a cone that faces %d has its whole angle', (facing) => {
  const fog = fogOf([at(0, 0, { facing, fieldOfView: 1 })]);
  const aside = (angle) => fog(8 * Math.cos(facing + angle), 8 * Math.sin(facing + angle));
  expect([0, 0.4, -0.4, 0.6, -0.6, Math.PI].map(aside)).toEqual([0, 0, 0, OUTER, OUTER, OUTER]);
  expect(aside(0.5)).toBeCloseTo(OUTER / 2);
});

test('a full cone sees behind it, and an empty cone or an empty list sees nothing', () => {
  expect(fogOf([at(0, 0, { fieldOfView: 2 * Math.PI })])(-5, 0)).toBe(0);
  expect([fogOf([at(0, 0, { fieldOfView: 0 })])(5, 0), fogOf([])(0, 0)]).toEqual([OUTER, OUTER]);
});

test('a pool is clear where both its light and an eye within the full radius have a line', () => {
  const eyes = [at(0, 0, { radius: 6 })];
  const pools = fogOf(eyes, [WALL], [at(0, 10, { radius: 4 }), at(-19, 0, { radius: 4 })]);
  expect([pools(0, 10), pools(-3.7, 10), pools(-4.3, 10), pools(-17, 0)]).toEqual([
    0,
    0,
    OUTER,
    OUTER,
  ]);
  const behindWall = fogOf(eyes, [WALL], [at(4.5, 8, { radius: 4 })]);
  expect(behindWall(1, 8)).toBe(OUTER);
  expect(behindWall(6, 8)).toBeCloseTo(SHADE);
});

test('ground in sight is warm, less so with a short radius, and other ground is cool', () => {
  const [open, shut] = [tintOf(at(0, 0)), tintOf(at(0, 0, { radius: 6 }))];
  expect(warmthOf(open(-2, 0))).toBeGreaterThan(0.3);
  expect(warmthOf(shut(-2, 0))).toBeLessThan(warmthOf(open(-2, 0)) / 4);
  expect(warmthOf(open(8, 0))).toBeLessThan(-0.2);
  expect(greyOf(open(-11, 0)) / greyOf(open(8, 0))).toBeGreaterThan(1.5);
  expect(greyOf(shut(-4.5, 0)) / greyOf(open(8, 0))).toBeGreaterThan(1.5);
});

test.each([192, 128])('past a colonnade lantern light does not flicker, with %d rays', (rays) => {
  const settings = resolveSettings({ lantern: 1, rays });
  // One step for each frame of a run at 60 Hz.
  const frames = Array.from({ length: 65 }, (_, step) =>
    castSources(colonnade(), settings, [at(-3 + (6 * step) / 64, 0)]),
  );
  for (let x = -4; x <= 4; x += 0.5) {
    const greys = frames.map((frame) =>
      greyOf(lanternTint(sightAt(frame, settings, at(x, 7)), settings)),
    );
    const changes = greys.slice(1).map((grey, frame) => grey - greys[frame]);
    const reversals = changes
      .slice(1)
      .map((change, frame) =>
        change * changes[frame] < 0 ? Math.min(Math.abs(change), Math.abs(changes[frame])) : 0,
      );
    expect(Math.max(...reversals)).toBeLessThan(0.03);
    expect(Math.max(...changes.map(Math.abs))).toBeLessThan(0.17);
  }
});

test('with the lantern on, full fog turns mid-grey to the fog’s own colour', () => {
  const tint = tintOf(at(0, 0), { color: '#336699', maxOpacity: 1 })(-20, 0);
  expect(tint.map((times) => Math.round(127.5 * times))).toEqual([0x33, 0x66, 0x99]);
});

test('the lantern is off by default, and no feature compiles a second time', () => {
  const fog = new FogOverlay({ world: new SightWorld() });
  const { material } = fog.mesh;
  fog.update(camera, [at(0, 0, { radius: 3 })], 0);
  expect([fog.settings.lantern, material.blending, material.version]).toEqual([
    0,
    NormalBlending,
    0,
  ]);
  for (const lantern of [1, 0, 0.5]) {
    fog.configure({ lantern });
    fog.setLights([]);
    fog.update(camera, [at(0, 0), at(1, 1)], 0);
    fog.update(camera, at(0, 0), 0);
  }
  expect([material.blending, material.version]).toEqual([CustomBlending, 3]);
});

test('only the eye that moved casts its rays again, and a light does when a blocker changes', () => {
  const world = new SightWorld();
  const fog = new FogOverlay({ world });
  fog.setLights([at(9, 9, { radius: 4 })]);
  fog.update(camera, [at(0, 0), at(5, 0)], 0);
  const fill = vi.spyOn(world, 'fillDistances');
  fog.update(camera, [at(0, 0, { radius: 6 }), at(6, 0)], 0);
  expect(fill).toHaveBeenCalledTimes(1);
  world.add(WALL);
  fog.update(camera, [at(0, 0), at(6, 0)], 0);
  expect(fill).toHaveBeenCalledTimes(4);
});

test('a lone point’s own radius is not taken for its sight', () => {
  const fog = new FogOverlay({ world: new SightWorld() });
  fog.update(camera, at(0, 0, { radius: 0.4, facing: 'north' }), 0);
  expect(fog.mesh.material.uniforms.uEyes.value[3]).toBe(14);
});

test.each([
  ['eyes.length', Array.from({ length: 9 }, () => at(0, 0))],
  ['eyes[1].x', [at(0, 0), at(NaN, 0)]],
  ['eyes[0]', [null]],
  ['eyes[0].radius', [at(0, 0, { radius: -1 })]],
  ['eyes[0].facing', [at(0, 0, { facing: Infinity })]],
  ['eyes[0].fieldOfView', [at(0, 0, { fieldOfView: '1' })]],
])('a bad %s is named', (name, eyes) => {
  const fog = new FogOverlay({ world: new SightWorld() });
  expect(() => fog.update(camera, eyes, 0)).toThrow(name);
});

test('a bad light or lantern is named', () => {
  const fog = new FogOverlay({ world: new SightWorld() });
  expect(() => fog.setLights([at(0, 0)])).toThrow('lights[0].radius');
  expect(() => fog.configure({ lantern: 2 })).toThrow('lantern');
});
