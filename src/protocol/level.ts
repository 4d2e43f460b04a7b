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
  | 'fixture';

interface SolidBase {
  kind: SolidKind;
  minY: number;
  maxY: number;
  /** Gates that share a name rise together. */
  name?: string;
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

export interface Floor extends Rectangle {
  kind: 'grass' | 'path' | 'flagstones' | 'tiles' | 'planks' | 'carpet';
}

export interface Supplies {
  bolts: number;
  flasks: number;
  keys: number;
}

/** Something that the hero uses. It faces +Z, toward the camera. */
export type Fixture = Point &
  (
    | { kind: 'lever'; opens: string }
    | { kind: 'chest'; holds: Partial<Supplies> }
    | { kind: 'shrine' }
    | { kind: 'stairs' }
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
  name: string;
  width: number;
  depth: number;
  start: Point;
  solids: Solid[];
  /** Later floors lie over earlier ones. */
  floors: Floor[];
  fixtures: Fixture[];
  objectives: Objective[];
}

export type EnemyKind = 'husk' | 'archer';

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
