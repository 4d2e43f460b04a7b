// What the lab has open. It is never changed in place, so undo only has to keep the old drafts.
import { ENEMIES, ENEMY_KINDS } from '../../content/enemies.js';
import type { Blocker } from 'duskward/fog';
import type { MapCandidate } from 'duskward/maps';
import type { Point, Rectangle } from '../../world/level.js';
import { boundsOf, footprintOf } from '../../world/footprint.js';
import type { LevelPlan, DrawnSolid, Outline } from '../../world/level-plan.js';

export { LIMITS, THINNEST } from '../../data/level-format.js';

/** A boss needs a stage that is built for it. */
export const LAB_ENEMY_KINDS = ENEMY_KINDS.filter((kind) => !ENEMIES[kind].isBoss);

/** A layer of an opened map, whose blockers are in the level while it is ticked. */
export interface MapLayer extends Partial<Pick<MapCandidate, 'kind' | 'count'>> {
  name: string;
  isTicked: boolean;
  blockers: DrawnSolid[];
}

/** The files that a level was opened from. Its art is drawn from them. */
export interface MapSource {
  /** Another for each set of files. */
  id: string;
  /** The map's own, among the files that were given. */
  path: string;
  notes: string[];
  hasArt: boolean;
  /** Tilesets, templates and pictures, by their paths from the map's folder. */
  missing: string[];
  /** Absent if they could not be stored. */
  files?: MapFiles;
}

export interface MapFiles {
  map: Blob;
  /** By the path that the map uses. `path` is where the file was among those given. */
  used: Map<string, { path: string; file: Blob }>;
  /** By their given paths. A tileset that is still missing may turn out to need them. */
  spare: Map<string, Blob>;
}

/** What the lab has open. */
export interface Draft {
  level: LevelPlan;
  layers: MapLayer[];
  source?: MapSource;
}

export function boxBetween(from: Point, to: Point, thickness: number): Outline {
  const [stepX, stepZ] = [to.x - from.x, to.z - from.z];
  return {
    shape: 'box',
    x: from.x + stepX / 2,
    z: from.z + stepZ / 2,
    halfX: Math.hypot(stepX, stepZ) / 2,
    halfZ: thickness / 2,
    angle: Math.atan2(stepZ, stepX),
  };
}

/** A wall becomes the box that it is, which can be turned and resized. */
export function editable(blocker: Blocker): DrawnSolid {
  const { minY, maxY, active = true } = blocker;
  if (blocker.shape === 'circle') return { ...blocker, active };
  if (blocker.shape === 'box') return { ...blocker, angle: blocker.angle ?? 0, active };
  const { x1, z1, x2, z2, thickness } = blocker;
  return { ...boxBetween({ x: x1, z: z1 }, { x: x2, z: z2 }, thickness), minY, maxY, active };
}

/** Whether the rectangle round a blocker touches the area. */
export function overlaps(blocker: Blocker, area: Rectangle): boolean {
  const { minX, minZ, maxX, maxZ } = boundsOf(footprintOf(blocker));
  return maxX >= area.minX && minX <= area.maxX && maxZ >= area.minZ && minZ <= area.maxZ;
}

export function nameOf(blocker: DrawnSolid): string {
  if (blocker.name) return `“${blocker.name}”`;
  if (blocker.gate) return 'a gate';
  return blocker.shape === 'circle' ? 'a pillar' : 'a wall';
}
