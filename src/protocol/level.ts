import type { Cost, Supplies } from './supplies.js';

export interface Point {
  x: number;
  z: number;
}

export interface Rectangle {
  minX: number;
  minZ: number;
  maxX: number;
  maxZ: number;
}

export const contains = (area: Rectangle, { x, z }: Point) =>
  x >= area.minX && x < area.maxX && z >= area.minZ && z < area.maxZ;

export type SolidKind =
  | 'wall'
  | 'lowWall'
  | 'arch'
  | 'gate'
  | 'hedge'
  | 'crates'
  | 'table'
  | 'pillar'
  | 'tower'
  | 'well'
  | 'statue'
  | 'tree'
  | 'barrel'
  | 'brazier'
  | 'rock'
  | 'rubble'
  | 'cracked'
  | 'ore'
  | 'bars'
  | 'grate'
  | 'deepWater'
  | 'barricade'
  | 'machine'
  | 'forge'
  | 'fixture';

interface SolidBase {
  kind: SolidKind;
  minY: number;
  maxY: number;
  /** Gates that share a name rise together. */
  name?: string;
  /** Sword blows that break it. Without this it cannot be dug. */
  blows?: number;
  /** Both are true unless given. */
  stopsSight?: boolean;
  stopsExploration?: boolean;
}

export interface RoundSolid extends SolidBase, Point {
  shape: 'circle';
  radius: number;
}

export interface StraightSolid extends SolidBase {
  shape: 'wall';
  x1: number;
  z1: number;
  x2: number;
  z2: number;
  thickness: number;
}

/** One blocker, for sight, collision, navigation and projectiles alike. */
export type Solid = RoundSolid | StraightSolid;

/** A barricade has to be built first. */
export const standsAtFirst = (solid: Solid) => solid.kind !== 'barricade';

export interface Floor extends Rectangle {
  kind: 'grass' | 'path' | 'flagstones' | 'tiles' | 'planks' | 'carpet' | 'cave' | 'water';
}

/** Something that the hero uses. It faces +Z, toward the camera. */
export type Fixture = Point & {
  /** Paid on the first use. */
  cost?: Cost;
} & (
    | { kind: 'lever' | 'winch' | 'pump'; opens: string }
    | { kind: 'chest' | 'mould'; holds: Partial<Supplies> }
    | { kind: 'site'; raises: string }
    | { kind: 'shrine' }
    /** `leadsTo` is a stage's id. Stairs that lead to none end the game. */
    | { kind: 'stairs'; leadsTo?: string; goesUp?: boolean }
  );

export interface Objective extends Point {
  text: string;
  /** Advice for the fight on the way. */
  hint?: string;
  /** Met by standing in this area. Without one, by using the fixture at (x, z). */
  area?: Rectangle;
}

/** What every player may know of a stage. */
export interface Scenery {
  /** Names the stage in saves, so it never changes. */
  id: string;
  name: string;
  width: number;
  depth: number;
  start: Point;
  solids: Solid[];
  /** Later floors lie over earlier ones. */
  floors: Floor[];
  fixtures: Fixture[];
  objectives: Objective[];
  isUnderground?: boolean;
  /** Explored from the start. */
  openAir?: Rectangle;
  rain?: Rectangle;
  flocks?: (Point & { kind: 'bats' | 'moths' })[];
}

export const ENEMY_KINDS = ['husk', 'archer'] as const;
export type EnemyKind = (typeof ENEMY_KINDS)[number];

export interface EnemySpawn extends Point {
  kind: EnemyKind;
  /** The direction it watches from its post. */
  facing: Point;
  /** Further points of its patrol, after which it returns to its post. */
  route?: Point[];
}

export interface Level {
  scenery: Scenery;
  enemies: EnemySpawn[];
}
