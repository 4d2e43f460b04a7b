/** A point in world units. Y is up. */
export interface Vec3 {
  x: number;
  y: number;
  z: number;
}

interface BlockerBase {
  /** The height of its bottom. */
  minY: number;
  /** The height of its top. */
  maxY: number;
  /** An inactive blocker blocks nothing. Default true. */
  active?: boolean;
  /** It does not block the part of a line that is this close to the eye, like smoke. Default 0. */
  seeThroughWithin?: number;
  /** False for something that can be seen through, such as bars. Default true. */
  stopsSight?: boolean;
  /** False if an ExploredMap should reveal the ground behind it. Default true. */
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

/** A box that is given by its two ends. Its thickness does not make it longer. */
interface WallBlocker extends BlockerBase {
  shape: 'wall';
  x1: number;
  z1: number;
  x2: number;
  z2: number;
  thickness: number;
}

export type Blocker = CircleBlocker | BoxBlocker | WallBlocker;

/** Triangles, which block from both sides. Padding does not widen them. */
export interface MeshBlocker extends Omit<BlockerBase, 'minY' | 'maxY'> {
  shape: 'mesh';
  /** The x, y and z of each vertex. */
  positions: ArrayLike<number>;
  /** Three vertex numbers for each triangle. Without them, every three vertices make one. */
  indices?: ArrayLike<number>;
  /** The mesh is turned about Y by this, and then moved by `x`, `y` and `z`. Each defaults to 0. */
  angle?: number;
  x?: number;
  y?: number;
  z?: number;
}

/** Hills: a grid of heights, under which all is solid. Padding does not raise it. */
export interface TerrainBlocker extends Omit<BlockerBase, 'minY' | 'maxY'> {
  shape: 'terrain';
  /** The height of each vertex, row by row with z rising. */
  heights: ArrayLike<number>;
  /** How many vertices are in a row. */
  columns: number;
  /** The distance from one vertex to the next. */
  cellSize: number;
  /** Where the first vertex is. Default (0, 0). */
  originX?: number;
  originZ?: number;
}

/** All that `SightWorld.add` takes. */
export type AnyBlocker = Blocker | MeshBlocker | TerrainBlocker;

type FieldsOf<Each> = Each extends unknown ? Partial<Each> : never;

/** Any fields of one shape of blocker. The shape itself cannot change. */
export type BlockerChanges = FieldsOf<AnyBlocker>;

export interface SightWorldOptions {
  /**
   * World units added to each blocker on every side. A negative value counts as 0. Default 0.08.
   */
  padding?: number;
}

export interface Perception {
  /** Length of the line, in 3D. */
  distance: number;
  withinRange: boolean;
  /** True if no blocker crosses the line. It is calculated even when the target is out of range. */
  lineOfSightClear: boolean;
  /** True if the target is in range and the line is clear. */
  visible: boolean;
}

/** The first blocker on a line. */
export interface RaycastHit {
  id: number;
  /** From the start of the line, in 3D. It is 0 if the line starts inside the padded blocker. */
  distance: number;
}

/** A rectangle of ground, in world units. */
export interface Area {
  minX: number;
  minZ: number;
  maxX: number;
  maxZ: number;
}

/** It starts with non-integers, so that V8 stores its fields as doubles. */
export const emptyArea = (): Area => ({ minX: 0.5, minZ: 0.5, maxX: 0.5, maxZ: 0.5 });
