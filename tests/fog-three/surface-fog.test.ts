import * as THREE from 'three';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { SurfaceFog } from '../../src/fog-three/index.js';
import { SurfaceFog as NodeFog } from '../../src/fog-three/webgpu/index.js';
import { SightWorld } from '../../src/fog/index.js';

const FEET = { x: 0, y: 0, z: 0 };
const camera = new THREE.PerspectiveCamera();
const meshOf = (material = new THREE.MeshBasicMaterial()) => new THREE.Mesh(undefined, material);
const stateOf = (material) => ({ ...material, version: 0 });

function compiled(material) {
  const shader = { ...THREE.ShaderLib.basic, uniforms: {} };
  material.onBeforeCompile(shader);
  return shader.fragmentShader;
}

afterEach(() => vi.restoreAllMocks());

describe.each([
  ['WebGL', SurfaceFog],
  ['WebGPU', NodeFog],
])('SurfaceFog for %s', (_, Fog) => {
  const make = (options) => new Fog({ world: new SightWorld(), ...options });

  test.each([
    ['world', () => make({ world: {} })],
    ['targetHeight', () => make({ targetHeight: NaN })],
    ['explored', () => make({ explored: 1 })],
    ['team', () => make({ team: {} })],
    ['root', () => make().applyTo(new THREE.MeshBasicMaterial())],
    ['mode', () => make().applyTo(meshOf(), { mode: 'hidden' })],
    ['options', () => make().applyTo(meshOf(), 'hide')],
    ['camera', () => make().update(FEET, FEET, 0)],
    ['eyes[0].radius', () => make().update(camera, [{ ...FEET, radius: -1 }], 0)],
    ['deltaSeconds', () => make().update(camera, FEET)],
  ])('an error names a bad %s', (name, call) => {
    expect(call).toThrow(`${name} must be`);
  });

  test('targetHeight follows the eye until it is given, and a bad change changes nothing', () => {
    const fog = make({ eyeHeight: 2 });
    expect(fog.settings.targetHeight).toBe(2);
    fog.configure({ targetHeight: 0 });
    expect(() => fog.configure({ radius: 5, targetHeight: -1 })).toThrow('targetHeight');
    fog.configure({ eyeHeight: 1 });
    expect(fog.settings).toMatchObject({ radius: 14, eyeHeight: 1, targetHeight: 0 });
  });

  test.each([0, 1e9])('it takes a radius of %d, and an eye on the ground', (radius) => {
    const fog = make({ radius, eyeHeight: 0 });
    expect(() => fog.update(camera, { x: 5e8, y: 0, z: 0 }, 0)).not.toThrow();
  });

  test.each(['shade', 'hide'])('%s is applied once, and undone', (mode) => {
    const [fog, mesh] = [make(), meshOf()];
    const before = stateOf(mesh.material);
    fog.applyTo(mesh, { mode });
    const applied = Object.entries(mesh.material);
    expect(stateOf(mesh.material)).not.toEqual(before);
    fog.applyTo(mesh, { mode });
    fog.applyTo(mesh);
    expect(Object.entries(mesh.material)).toEqual(applied);
    fog.dispose();
    fog.applyTo(mesh);
    expect(stateOf(mesh.material)).toStrictEqual(before);
    expect(mesh.customDepthMaterial ?? mesh.customDistanceMaterial).toBeUndefined();
  });

  test('an ignored material stays so, and a sky is shaded only when asked', () => {
    const sky = meshOf(new THREE.MeshBasicMaterial({ side: THREE.BackSide, depthWrite: false }));
    const [fog, marker] = [make(), meshOf()];
    fog.applyTo(marker, { mode: 'ignore' });
    fog.applyTo(new THREE.Group().add(sky, marker));
    expect([sky.material.version, marker.material.version]).toEqual([0, 0]);
    fog.applyTo(sky, { mode: 'shade' });
    expect(sky.material.version).toBe(1);
  });

  test('a second fog takes a material over from the first', () => {
    const [first, second, mesh] = [make(), make(), meshOf()];
    const before = stateOf(mesh.material);
    first.applyTo(mesh);
    second.applyTo(mesh);
    first.dispose();
    expect(stateOf(mesh.material)).not.toEqual(before);
    second.dispose();
    expect(stateOf(mesh.material)).toStrictEqual(before);
  });
});

test('it warns of options that it does not know or cannot change', () => {
  const warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
  const world = new SightWorld();
  const fog = new SurfaceFog({ world, targetHieght: 1 });
  fog.configure({ world, targetHeight: 1 });
  fog.applyTo(meshOf(), { mood: 'hide' });
  expect(warn.mock.calls.flat()).toEqual([
    expect.stringMatching(/"targetHieght".*"targetHeight"/),
    expect.stringContaining('cannot change "world"'),
    expect.stringMatching(/"mood".*"mode"/),
  ]);
});

test('a hook that was wrapped afterwards fogs once, and not at all after dispose', () => {
  const [fog, mesh] = [new SurfaceFog({ world: new SightWorld() }), meshOf()];
  fog.applyTo(mesh);
  const once = compiled(mesh.material);
  const inner = mesh.material.onBeforeCompile.bind(mesh.material);
  mesh.material.onBeforeCompile = (shader) => inner(shader);
  fog.applyTo(mesh);
  expect(compiled(mesh.material)).toBe(once);
  fog.dispose();
  expect(compiled(mesh.material)).toBe(THREE.ShaderLib.basic.fragmentShader);
});

test('an object keeps a shadow material of its own, which is cut away too', () => {
  const [fog, mesh] = [new SurfaceFog({ world: new SightWorld() }), meshOf()];
  const own = (mesh.customDepthMaterial = new THREE.MeshDepthMaterial());
  fog.applyTo(mesh, { mode: 'hide' });
  expect(compiled(own)).toContain('isHidden');
  fog.dispose();
  expect(mesh.customDepthMaterial).toBe(own);
  expect(compiled(own)).not.toContain('isHidden');
});

describe('the work of an update', () => {
  const PILLAR = { shape: 'circle', z: 3, radius: 1, minY: 0, maxY: 3 };

  /** `scanned(eyes)` updates the fog, and gives the x of each eye that cast rays. */
  function watch() {
    const world = new SightWorld();
    const fog = new SurfaceFog({ world });
    const places = new Set();
    const raycast = world.raycast.bind(world);
    world.raycast = (from, ...rest) => places.add(from.x) && raycast(from, ...rest);
    const scanned = (...xs) => {
      places.clear();
      fog.update(
        camera,
        xs.map((x) => ({ ...FEET, x })),
        1,
      );
      return [...places];
    };
    return { world, fog, scanned };
  }

  test('an eye casts again only when it moves, or a blocker within its reach changes', () => {
    const { world, fog, scanned } = watch();
    expect([scanned(0, 100), scanned(0.01, 100), scanned(0, 100.5)]).toEqual([
      [0, 100],
      [],
      [100.5],
    ]);
    world.add({ ...PILLAR, x: 50 });
    expect(scanned(0, 100.5)).toEqual([]);
    world.add({ ...PILLAR, x: 90 });
    expect(scanned(0, 100.5)).toEqual([100.5]);
    fog.configure({ radius: 15 });
    expect(scanned(0, 100.5)).toEqual([0, 100.5]);
  });

  test('the first eye never waits, the others take turns, and one that leaps does not wait', () => {
    const { scanned } = watch();
    const walk = (by) => scanned(...[0, 10, 20, 30].map((x) => x + by));
    walk(0);
    expect([0.25, 0.5, 0.75].map(walk)).toEqual([
      [0.25, 10.25],
      [0.5, 20.5],
      [0.75, 30.75],
    ]);
    expect(walk(5)).toEqual([5, 15, 25, 35]);
  });
});
