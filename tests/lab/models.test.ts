import { Matrix4, Vector3 } from 'three';
import { expect, test } from 'vitest';
import { ModelWorld } from '../../src/lab/model/model-world.js';
import { openFloorOf } from '../../src/lab/model/open-floor.js';
import { guessPlacing, place } from '../../src/lab/model/placing.js';
import { GivenFiles } from '../../src/lab/model/read/given-files.js';
import { readGltf } from '../../src/lab/model/read/read-gltf.js';
import { readObj } from '../../src/lab/model/read/read-obj.js';
import { storeysBeside } from '../../src/lab/model/storeys.js';
import { glbOf, houseGltf, houseObj, SURVEYED } from './models.js';

const read = (reader, content) => reader(new Blob([content]), new GivenFiles('house', new Map()));
const worldOf = (model) => new ModelWorld(place(model, guessPlacing(model).placing));

function changedGlb(change) {
  const house = houseGltf();
  change(house.json, house.bin);
  return glbOf(house);
}

test.each([
  ['GLB', readGltf, glbOf(houseGltf())],
  ['OBJ', readObj, houseObj()],
  ['OBJ in UTF-16', readObj, Buffer.from(`\ufeff${houseObj()}`, 'utf16le')],
  ['OBJ from a survey', readObj, houseObj(SURVEYED)],
  ['OBJ in millimetres', readObj, houseObj(new Matrix4().makeScale(1000, 1000, 1000))],
  [
    'OBJ with old line ends, tabs and comments',
    readObj,
    houseObj().replaceAll(/(?<=^[vf].*)\n/gm, '\t# so\r'),
  ],
  ['OBJ with a loose edge in each part', readObj, houseObj().replaceAll('vt ', 'l 1 2\nvt ')],
])('%s is the same house, with the eye indoors', async (_name, reader, content) => {
  const world = worldOf(await read(reader, content));
  const { min, max } = world.placed.bounds;
  const at = (x, y, z) => new Vector3(x, y + 3, z).add(min);
  expect(max.distanceTo(at(20, 6.3, 14))).toBeLessThan(1e-3);
  const hit = world.hit(at(16, 1, 7), at(6, 1, 7));
  expect([hit.part.name, hit.point.x - min.x]).toEqual([
    '“Screen <b>1</b>”',
    expect.closeTo(12.4, 3),
  ]);
  const feet = openFloorOf(world, 1.18);
  expect([0, 3]).toContain(Math.round(feet.y - at(0, 0, 0).y) + 0);
  const floor = world.surfaceUnder(at(5, 1, 5));
  const { up, down } = storeysBeside(world, floor, 1.18);
  expect([up.y - floor.y, down]).toEqual([expect.closeTo(3, 3), undefined]);
});

test.each([
  ['Draco', (json) => (json.extensionsUsed = ['KHR_draco_mesh_compression'])],
  ['not glTF 2', (json) => (json.asset.version = '1.0')],
  [
    'nodes[0] is in a ring',
    (json) => ([json.nodes[0].children, json.nodes[1].children] = [[1], [0]]),
  ],
  ['nodes[2] has two parents', (json) => (json.nodes[0].children = json.nodes[1].children = [2])],
  ['limit of 256 MB', (json) => json.accessors.push({ count: 1e9 })],
  ['accessors.0.count', (json) => (json.accessors[0].count = -1)],
  ['damaged', (json) => (json.accessors[0].count = 1e6)],
  ['no scene', (json) => delete json.scenes],
  ['no triangles', (json) => (json.scenes[0].nodes = [])],
  ['“Foundation” has a vertex that is not a number', (_, bin) => bin.writeFloatLE(NaN, 0)],
  ['“Foundation” names a vertex', (_, bin) => bin.writeUInt32LE(4e9, 24 * 20)],
  ['Open or drop that file', (json) => (json.buffers[0].uri = '../house.bin')],
])('a glTF file is refused with “%s”', async (words, change) => {
  await expect(read(readGltf, changedGlb(change))).rejects.toThrow(words);
});

test.each([
  ['v 0 0 0\nv 1,5 0 0', 'Line 2, “v 1,5 0 0”, should have three numbers'],
  ['v 0 0 0\n\nf 1 1 2', 'Line 3, “f 1 1 2”, names a vertex'],
  ['<html>', 'It has no triangles'],
  [`v 0 0 0\nf${' 1'.repeat(2_000_003)}`, 'the limit is 2,000,000'],
])('a bad OBJ file is refused with its place (%#)', async (text, words) => {
  await expect(read(readObj, text)).rejects.toThrow(words);
});

test('a model whose textures are KTX2 opens without them, and says so', async () => {
  const { json, bin } = houseGltf({ texture: 'stone.ktx2' });
  json.extensionsUsed = json.extensionsRequired = ['KHR_texture_basisu'];
  json.textures = [{ extensions: { KHR_texture_basisu: { source: 0 } } }];
  const files = new GivenFiles('house.glb', new Map());
  const { meshes } = await readGltf(new Blob([glbOf({ json, bin })]), files);
  expect([meshes.length, ...files.notes]).toEqual([8, expect.stringContaining('KTX2')]);
});
