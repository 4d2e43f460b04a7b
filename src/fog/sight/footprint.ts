import type { BlockerStore } from './blocker-store.js';
import { CENTRE_X, CENTRE_Z, COS, HALF_X, HALF_Z, RECORD, SIN } from './blocker-store.js';

export interface GroundPoint {
  x: number;
  z: number;
  /** World units added to the unpadded footprint on every side. */
  growth: number;
}

export function footprintCovers(store: BlockerStore, slot: number, point: GroundPoint): boolean {
  const { records } = store;
  const at = slot * RECORD;
  const offsetX = point.x - records[at + CENTRE_X];
  const offsetZ = point.z - records[at + CENTRE_Z];
  const halfX = records[at + HALF_X] + point.growth;
  if (records[at + HALF_Z] < 0) return offsetX * offsetX + offsetZ * offsetZ <= halfX * halfX;
  const localX = offsetX * records[at + COS] + offsetZ * records[at + SIN];
  const localZ = offsetZ * records[at + COS] - offsetX * records[at + SIN];
  return Math.abs(localX) <= halfX && Math.abs(localZ) <= records[at + HALF_Z] + point.growth;
}
