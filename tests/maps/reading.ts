// Reading maps, and asking what they block.
import { SightWorld } from 'duskward/fog';
import { readMap } from 'duskward/maps';
import { readFileSync } from 'node:fs';
import { mapOf } from './maps.js';

export function bytesOf(content) {
  if (content instanceof Uint8Array) return content;
  return Buffer.from(typeof content === 'string' ? content : JSON.stringify(content));
}

/** The map, and each of `files`, is bytes, text or JSON. */
export function open(map, { files = {}, ...options } = {}) {
  const readFile = (path) => (Object.hasOwn(files, path) ? bytesOf(files[path]) : undefined);
  return readMap(bytesOf(map), { name: 'keep.tmj', readFile, ...options });
}

export const levelOf = (...given) => open(mapOf(...given));

/** Whether a line is clear, or with two numbers a point. */
export function worldOf({ blockers }) {
  const world = new SightWorld({ padding: 0 });
  for (const blocker of blockers) world.add(blocker);
  return (x1, z1, x2 = x1 + 0.001, z2 = z1) =>
    world.isClear({ x: x1, y: 1, z: z1 }, { x: x2, y: 1, z: z2 });
}

/** Each blocker as [minX, minZ, maxX, maxZ]. They must be boxes along the axes. */
export function rectanglesOf({ blockers }) {
  return blockers.map(({ x, z, halfX, halfZ, angle }) => {
    const [across, down] = Math.abs(Math.sin(angle)) > 0.5 ? [halfZ, halfX] : [halfX, halfZ];
    const edges = [x - across, z - down, x + across, z + down];
    return edges.map((edge) => Math.round(edge * 1e6) / 1e6 + 0);
  });
}

export const solidNames = ({ candidates }) =>
  candidates.filter(({ isSolid }) => isSolid).map(({ name }) => name);

export const keepText = (name) => readFileSync(`tests/maps/keep/${name}`, 'utf8');
export const KEEP_FILES = Object.fromEntries(
  ['sets/stone.tsx', 'things/post.tx'].map((path) => [path, keepText(path)]),
);
