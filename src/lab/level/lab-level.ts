// A level as the lab edits it. Nothing in one is ever changed in place, so undo only keeps old ones.
import type { Blocker } from 'duskward/fog';
import type { Point, Rectangle, Terrace } from '../../world/level.js';

export const LIMITS = {
  side: 1024,
  blockers: 50_000,
  units: 2000,
  terraces: 255,
  height: 64,
  name: 200,
};
/** World units. Nothing is thinner, so that it can still be seen and picked. */
export const THINNEST = 0.02;
/** The Warden needs its own hall. */
export const LAB_ENEMY_KINDS = ['husk', 'archer', 'stalker', 'brute'] as const;

export interface Traits {
  /** Above the ground at its centre. */
  minY: number;
  maxY: number;
  active: boolean;
  /** In play, a lever opens it. */
  gate?: boolean;
  name?: string;
  /** The layer of an opened map that it came from. A level file leaves it out. */
  layer?: number;
}

export type Outline = Point &
  (
    | { shape: 'circle'; radius: number }
    | { shape: 'box'; halfX: number; halfZ: number; angle: number }
  );
export type LabBlocker = Outline & Traits;
export type LabEnemy = Point & { kind: (typeof LAB_ENEMY_KINDS)[number] };

export interface LabLevel {
  name: string;
  width: number;
  depth: number;
  eye: Point;
  blockers: LabBlocker[];
  enemies: LabEnemy[];
  allies: Point[];
  terraces: Terrace[];
}

/** A layer of an opened map, whose blockers are in the level while it is ticked. */
export interface MapLayer {
  name: string;
  isTicked: boolean;
  blockers: LabBlocker[];
}

/** What the lab has open. */
export interface Draft {
  level: LabLevel;
  layers: MapLayer[];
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
export function editable(blocker: Blocker): LabBlocker {
  const { minY, maxY, active = true } = blocker;
  if (blocker.shape === 'circle') return { ...blocker, active };
  if (blocker.shape === 'box') return { ...blocker, angle: blocker.angle ?? 0, active };
  const { x1, z1, x2, z2, thickness } = blocker;
  return { ...boxBetween({ x: x1, z: z1 }, { x: x2, z: z2 }, thickness), minY, maxY, active };
}

/** Half the size, along X and Z, of the rectangle round an outline. */
export function halfExtent(outline: Outline): Point {
  if (outline.shape === 'circle') return { x: outline.radius, z: outline.radius };
  const [cosine, sine] = [Math.abs(Math.cos(outline.angle)), Math.abs(Math.sin(outline.angle))];
  const { halfX, halfZ } = outline;
  return { x: halfX * cosine + halfZ * sine, z: halfX * sine + halfZ * cosine };
}

export function overlaps(outline: Outline, area: Rectangle): boolean {
  const half = halfExtent(outline);
  const { x, z } = outline;
  return (
    x + half.x >= area.minX &&
    x - half.x <= area.maxX &&
    z + half.z >= area.minZ &&
    z - half.z <= area.maxZ
  );
}

export function nameOf(blocker: LabBlocker): string {
  if (blocker.name) return `“${blocker.name}”`;
  if (blocker.gate) return 'a gate';
  return blocker.shape === 'circle' ? 'a pillar' : 'a wall';
}
