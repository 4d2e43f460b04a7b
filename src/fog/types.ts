/** A point in world units. Y is up. */
export interface Vec3 {
  x: number;
  y: number;
  z: number;
}

interface BlockerBase {
  /** Bottom of the vertical span. */
  minY: number;
  /** Top of the vertical span. */
  maxY: number;
  /** An inactive blocker blocks nothing. Default true. */
  active?: boolean;
  /** The part of a line this close to the eye is not blocked, as in smoke. Default 0. */
  seeThroughWithin?: number;
  /** False for bars. Default true. */
  stopsSight?: boolean;
  /** False for smoke and bars, through which the ground is explored. Default true. */
  stopsExploration?: boolean;
}

interface CircleBlocker extends BlockerBase {
  shape: 'circle';
  x: number;
  z: number;
  radius: number;
}

interface BoxBlocker extends BlockerBase {
  shape: 'box';
  x: number;
  z: number;
  halfX: number;
  halfZ: number;
  /** Radians from +X toward +Z. Default 0. */
  angle?: number;
}

/** A box between two end points, with no end caps. */
interface WallBlocker extends BlockerBase {
  shape: 'wall';
  x1: number;
  z1: number;
  x2: number;
  z2: number;
  thickness: number;
}

export type Blocker = CircleBlocker | BoxBlocker | WallBlocker;

export interface SightWorldOptions {
  /** Widens every footprint and span, in world units. Negative is taken as 0. Default 0.08. */
  padding?: number;
}

export interface Perception {
  /** Length of the line, in 3D. */
  distance: number;
  withinRange: boolean;
  /** Worked out whether or not the target is in range. */
  lineOfSightClear: boolean;
  /** In range, and clear. */
  visible: boolean;
}

/** A rectangle of ground, in world units. */
export interface Area {
  minX: number;
  minZ: number;
  maxX: number;
  maxZ: number;
}

/** Fractions, so that the engine keeps its fields as doubles from the start. */
export const emptyArea = (): Area => ({ minX: 0.5, minZ: 0.5, maxX: 0.5, maxZ: 0.5 });
