// A level in 3D as it was read, before it is given a size and a way up.
import type { Mesh } from 'three';
import { counted } from '../../data/json-text.js';

export const MODEL_LIMITS = {
  /** Of one file, and of all that a glTF file unpacks to. */
  bytes: 256 * 2 ** 20,
  /** An OBJ file takes many times its size to read. */
  objBytes: 64 * 2 ** 20,
  triangles: 2_000_000,
  meshes: 20_000,
  /** Pixels on a side of a heightmap's picture, and heights on a side that are kept of it. */
  pictureSide: 8192,
  heightsSide: 513,
};

export interface MeshModel {
  format: 'gltf' | 'obj';
  /** None has children, and each one's `matrix` places it in the model. */
  meshes: Mesh[];
  /** What a program needs to load it: the meshopt decoder, or this MTL file. */
  usesMeshopt?: boolean;
  materialsPath?: string;
}

export interface Heightmap {
  format: 'heightmap';
  /** 0 to 1, row by row from the top of the picture. */
  shades: Float32Array;
  columns: number;
  rows: number;
}

export type Model = MeshModel | Heightmap;

export function checkCount(what: 'triangles' | 'meshes', count: number): void {
  if (count <= MODEL_LIMITS[what]) return;
  throw new Error(
    `It has ${counted(Math.round(count))} ${what}, and the limit is ${counted(MODEL_LIMITS[what])}. Open the level’s collision mesh, or a part of it.`,
  );
}

export function checkBytes(what: string, bytes: number, most = MODEL_LIMITS.bytes): void {
  if (bytes > most) throw new Error(`${what} is larger than the limit of ${most / 2 ** 20} MB.`);
}
