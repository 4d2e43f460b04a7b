// A house of two storeys, written as OBJ, glTF and GLB, for the tests of the lab's models.
import { BoxGeometry, Matrix4 } from 'three';

/** Each part's least and greatest corner. The upper floor covers the west half. */
const HOUSE = {
  Foundation: [0, -3, 0, 20, 0, 14],
  'North wall': [0, 0, 0, 20, 6, 0.4],
  'South wall': [0, 0, 13.6, 20, 6, 14],
  'West wall': [0, 0, 0, 0.4, 6, 14],
  'East wall': [19.6, 0, 0, 20, 6, 14],
  'Screen <b>1</b>': [12, 0, 4, 12.4, 2.8, 10],
  Gallery: [0, 2.8, 0, 10, 3, 14],
  Roof: [0, 6, 0, 20, 6.3, 14],
};

/** Numbers are kept in 64 bits, so that a house far from the origin keeps its shape. */
function partsOf(matrix) {
  return Object.entries(HOUSE).map(([name, corners]) => {
    const { attributes, index } = new BoxGeometry();
    const positions = [...attributes.position.array].map(
      (side, at) => corners[(at % 3) + (side > 0 ? 3 : 0)],
    );
    const moved = positions.map((_, at) => {
      const [x, y, z] = positions.slice(at - (at % 3));
      const row = [0, 4, 8, 12].map((column) => matrix.elements[column + (at % 3)]);
      return row[0] * x + row[1] * y + row[2] * z + row[3];
    });
    return { name, positions: moved, indices: [...index.array], uvs: [...attributes.uv.array] };
  });
}

const inThrees = (list) => list.flatMap((_, at) => (at % 3 ? [] : [list.slice(at, at + 3)]));

/** In centimetres, with Z up, and as far from the origin as a survey's grid puts it. */
export const SURVEYED = new Matrix4()
  .makeRotationX(Math.PI / 2)
  .premultiply(new Matrix4().makeScale(100, 100, 100))
  .setPosition(5e7, 4e8, 0);

export function houseObj(matrix = new Matrix4()) {
  const lines = partsOf(matrix).flatMap(({ name, positions, indices }) => [
    `o ${name}`,
    'usemtl stone',
    ...inThrees(positions).map((place) => `v ${place.join(' ')}`),
    'vt 0.5 0.5',
    ...inThrees(indices).map((face) => `f ${face.map((at) => `${at - 24}/-1`).join(' ')}`),
  ]);
  return ['mtllib house.mtl', ...lines, ''].join('\n');
}

/** It has no normals, and a material only if it has a `texture`. */
export function houseGltf({ uri, texture }: { uri?: string; texture?: string } = {}) {
  const parts = partsOf(new Matrix4());
  const arrays = parts.flatMap(({ positions, uvs, indices }) => [
    Float32Array.from(positions),
    Float32Array.from(uvs),
    Uint32Array.from(indices),
  ]);
  const bin = Buffer.concat(arrays.map(({ buffer }) => Buffer.from(buffer)));
  let end = 0;
  const json = {
    asset: { version: '2.0' },
    scenes: [{ nodes: [...parts.keys()] }],
    nodes: parts.map(({ name }, mesh) => ({ name, mesh })),
    meshes: parts.map((_, at) => ({
      primitives: [
        {
          attributes: { POSITION: 3 * at, TEXCOORD_0: 3 * at + 1 },
          indices: 3 * at + 2,
          material: texture && 0,
        },
      ],
    })),
    accessors: Object.values(HOUSE).flatMap((corners, at) => [
      {
        bufferView: 3 * at,
        componentType: 5126,
        count: 24,
        type: 'VEC3',
        min: corners.slice(0, 3),
        max: corners.slice(3),
      },
      { bufferView: 3 * at + 1, componentType: 5126, count: 24, type: 'VEC2' },
      { bufferView: 3 * at + 2, componentType: 5125, count: 36, type: 'SCALAR' },
    ]),
    bufferViews: arrays.map(({ byteLength }) => ({
      buffer: 0,
      byteOffset: (end += byteLength) - byteLength,
      byteLength,
    })),
    buffers: [{ uri, byteLength: bin.length }],
    ...(texture && {
      materials: [{ pbrMetallicRoughness: { baseColorTexture: { index: 0 } } }],
      textures: [{ source: 0 }],
      images: [{ uri: texture }],
    }),
  };
  return { json, bin };
}

export function glbOf({ json, bin }) {
  const text = Buffer.from(JSON.stringify(json));
  const padded = Buffer.concat([text, Buffer.from('   ').subarray(0, -text.length & 3)]);
  const words = (...values) => Buffer.from(Uint32Array.from(values).buffer);
  const length = 28 + padded.length + bin.length;
  return Buffer.concat([
    words(0x46546c67, 2, length, padded.length, 0x4e4f534a),
    padded,
    words(bin.length, 0x004e4942),
    bin,
  ]);
}
