import { ExploredMap, SightWorld } from 'duskward/fog';
import { FogOverlay, hideByLayers, restoreLayers } from 'duskward/fog/three';
import * as THREE from 'three';
import { expect, test, vi } from 'vitest';

const FEET = { x: 0, y: 0, z: 0 };
const GATE = { shape: 'wall', x1: 7, z1: -3, x2: 7, z2: 3, thickness: 0.4, minY: 0, maxY: 3 };
const HEIGHTS = { width: 32, depth: 32, originX: -16, originZ: -16 };

function setUp(options = {}) {
  const world = new SightWorld();
  const gate = world.add(GATE);
  const fog = new FogOverlay({ world, ...options });
  const camera = new THREE.PerspectiveCamera();
  camera.position.set(0, 20, 10);
  camera.lookAt(0, 0, 0);
  fog.update(camera, FEET, 0);
  return { world, gate, fog, camera, uniforms: fog.mesh.material.uniforms };
}

const texturesOf = (uniforms) =>
  Object.values(uniforms)
    .map(({ value }) => value)
    .filter((value) => value?.isTexture);

test('it is one quad with one material, and no render target', () => {
  const { fog, uniforms } = setUp({ heights: HEIGHTS });
  expect([fog.mesh.children, fog.mesh.geometry.index.count, fog.mesh.frustumCulled]).toEqual([
    [],
    6,
    false,
  ]);
  expect(fog.mesh.material).toMatchObject({
    isShaderMaterial: true,
    transparent: true,
    depthTest: false,
    depthWrite: false,
    toneMapped: false,
  });
  expect(texturesOf(uniforms).map((texture) => texture.isDataTexture)).toEqual([
    true,
    true,
    true,
    true,
  ]);
});

test('the lookup is one red row of ray lengths over the radius', () => {
  const lookup = setUp().uniforms.uLookup.value;
  expect(lookup).toMatchObject({
    image: { width: 192, height: 1 },
    format: THREE.RedFormat,
    magFilter: THREE.LinearFilter,
    wrapS: THREE.RepeatWrapping,
    generateMipmaps: false,
  });
  expect([lookup.image.data[0], lookup.image.data[96]]).toEqual([
    Math.round((6.72 / 14) * 255),
    255,
  ]);
});

test('textures and their bytes are reused until the ray count changes', () => {
  const { fog, camera, uniforms, world, gate } = setUp({ heights: HEIGHTS });
  const buffers = () => texturesOf(uniforms).flatMap((texture) => [texture, texture.image.data]);
  const before = buffers();
  fog.configure({ radius: 9, rays: 192 });
  world.setActive(gate, false);
  fog.update(camera, { ...FEET, x: 3 }, 1);
  buffers().forEach((buffer, index) => expect(buffer).toBe(before[index]));

  const dispose = vi.spyOn(uniforms.uLookup.value, 'dispose');
  fog.configure({ rays: 64 });
  expect([uniforms.uLookup.value.image.width, dispose.mock.calls.length]).toEqual([64, 1]);
});

test.each([
  ['a short step and moment', 0.07, 0.07, 0],
  ['0.08 units', 0.08, 0, 1],
  ['0.08 seconds', 0, 0.08, 1],
])('rays cast after %s', (_, x, seconds, casts) => {
  const { fog, camera, world } = setUp();
  const fill = vi.spyOn(world, 'fillDistances');
  fog.update(camera, { ...FEET, x }, seconds);
  expect(fill).toHaveBeenCalledTimes(casts);
});

test('the corners follow the player even when the lookup does not', () => {
  const { fog, camera, uniforms } = setUp();
  const cornerX = () => uniforms.uCornerGround.value[0].x / uniforms.uCornerGround.value[0].z;
  const before = cornerX();
  fog.update(camera, { ...FEET, x: 0.01 }, 0);
  expect(cornerX()).toBeCloseTo(before - 0.01, 6);
});

test('a blocker’s change reaches the lookup and the height map at once', () => {
  const { fog, camera, world, gate, uniforms } = setUp({ heights: HEIGHTS });
  const read = () => [
    uniforms.uLookup.value.image.data[0] === 255,
    Math.max(...uniforms.uHeights.value.image.data),
  ];
  expect(read()).toEqual([false, 255]);
  world.setActive(gate, false);
  fog.update(camera, FEET, 0);
  expect(read()).toEqual([true, 0]);
});

test.each([
  { shape: 'terrain', heights: [0, 8, 0, 8], columns: 2, cellSize: 8, originX: -8 },
  { shape: 'mesh', positions: [-8, 0, -9, -8, 0, 9, 0, 8, 0] },
])('the height map follows the slope of a $shape', (ramp) => {
  const { fog, camera, world, uniforms } = setUp({ heights: HEIGHTS });
  world.add(ramp);
  fog.update(camera, FEET, 0);
  const { data, width } = uniforms.uHeights.value.image;
  const heightAt = (x) =>
    (data[2 * (64 * width + 4 * (x + 16))] / 255) * uniforms.uHeightsScale.value.y;
  expect([-12, -6, -2].map(heightAt)).toEqual([0, 2.125, 6.125].map((y) => expect.closeTo(y, 1)));
});

test('the explored texture is sent only when the map changed, and is disposed', () => {
  const explored = new ExploredMap({ world: new SightWorld(), width: 9, depth: 9 });
  const { fog, camera } = setUp({ explored });
  const texture = fog.exploredTexture;
  const versions = [false, true, true].map((looks) => {
    if (looks) explored.look(FEET);
    fog.update(camera, FEET, 1);
    return texture.version;
  });
  expect(versions).toEqual([1, 2, 2]);
  const dispose = vi.spyOn(texture, 'dispose');
  fog.dispose();
  expect(dispose).toHaveBeenCalledTimes(1);
});

test('while disabled it is not drawn and casts nothing', () => {
  const { fog, camera, world } = setUp();
  const fill = vi.spyOn(world, 'fillDistances');
  fog.enabled = false;
  fog.update(camera, FEET, 1);
  expect([fog.mesh.visible, fill.mock.calls.length]).toEqual([false, 0]);
});

test('teardown disposes each thing once', () => {
  const { fog, uniforms } = setUp({ heights: HEIGHTS });
  const scene = new THREE.Scene().add(fog.mesh);
  const things = [fog.mesh.geometry, fog.mesh.material, ...texturesOf(uniforms)];
  const spies = things.map((thing) => vi.spyOn(thing, 'dispose'));
  fog.dispose();
  fog.dispose();
  expect(spies.map((spy) => spy.mock.calls.length)).toEqual([1, 1, 1, 1, 1, 1]);
  expect(scene.children).toEqual([]);
});

test.each([
  ['rays', 31],
  ['rays', 257],
  ['rays', 64.5],
  ['radius', NaN],
  ['clearRadius', Infinity],
  ['eyeHeight', '1'],
  ['maxOpacity', 1.1],
  ['wallWeight', -0.1],
  ['color', null],
])('%s of %s is an error that names it, and changes nothing', (name, value) => {
  const { fog, world } = setUp();
  const before = fog.settings;
  expect(() => new FogOverlay({ world, [name]: value })).toThrow(name);
  expect(() => fog.configure({ wallSoftness: 2, [name]: value })).toThrow(name);
  fog.configure({});
  expect(fog.settings).toEqual(before);
});

test('other bad arguments are named', () => {
  const { fog, camera, world } = setUp();
  expect(() => new FogOverlay({})).toThrow('world');
  expect(() => new FogOverlay({ world, heights: { width: 1e6, depth: 9 } })).toThrow('cellSize');
  expect(() => fog.update(undefined, FEET, 0)).toThrow('camera');
  expect(() => fog.update(camera, { ...FEET, z: NaN }, 0)).toThrow('playerFeet');
  expect(() => fog.update(camera, FEET)).toThrow('deltaSeconds');
});

test('hiding covers meshes, lights and sprites, and the masks come back exactly', () => {
  const parts = [new THREE.Mesh(), new THREE.PointLight(), new THREE.Sprite()];
  const root = new THREE.Group().add(...parts);
  parts[0].layers.mask = 0b101;
  const camera = new THREE.Camera();
  hideByLayers(root);
  hideByLayers(root);
  expect(parts.map((part) => part.layers.test(camera.layers))).toEqual([false, false, false]);
  expect(root.visible).toBe(true);
  restoreLayers(root);
  expect(parts.map((part) => part.layers.mask)).toEqual([0b101, 1, 1]);
});
