import type { SoldierKind } from '../content/allies.js';
import type { EnemyKind } from '../content/enemies.js';
import type { Blocker } from 'duskward/fog';
import type { Field } from '../content/match.js';
import type { ModeName } from '../content/modes.js';
import type { Cost, Supplies } from '../content/items.js';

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
  | 'ledge'
  | 'watchtower'
  | 'shelves'
  | 'piston'
  | 'tomb'
  | 'crystal'
  | 'cart'
  | 'ballista'
  | 'slab'
  | 'fixture';

/**
 * A blocker of the fog library that also stops bodies and projectiles. Its heights are measured from
 * the ground at its centre. With `active: false` it is down until something raises it.
 */
export type Solid = Blocker & {
  kind: SolidKind;
  /** What its author called it in the lab or in Tiled. No rule reads it. */
  name?: string;
  /** The solids of a group rise and sink together. A lever `opens` a group. */
  group?: string;
  /** Sword blows that break it. Without this it cannot be dug. */
  blows?: number;
};

/** World units. A body walks under a solid that starts at this height or above. */
export const HEADROOM = 2;

export const stopsBodies = ({ minY }: Blocker) => minY < HEADROOM;
export const standsAtFirst = ({ active = true }: Blocker) => active;

export interface Floor extends Rectangle {
  kind:
    'grass' | 'path' | 'flagstones' | 'tiles' | 'planks' | 'carpet' | 'mosaic' | 'cave' | 'water';
}

/** High ground, on whole units. Later terraces lie over earlier ones. */
export interface Terrace extends Rectangle {
  y: number;
  /** Makes it a ramp, which falls to this height at this side. */
  foot?: { side: keyof Rectangle; y: number };
}

/** Something that the hero uses. It faces +Z, toward the camera. */
export type Fixture = Point & {
  /** Paid on the first use. */
  cost?: Cost;
} &
  // A cage's winch also frees the stage's captives.
  (
    | { kind: 'lever' | 'winch' | 'pump' | 'cage'; opens: string }

    /** A relic is a stage's secret. */
    | { kind: 'chest' | 'mould' | 'relic'; holds: Partial<Supplies> }
    | { kind: 'site'; raises: string }
    | { kind: 'shrine' }
    /** Lighting it ends the game. */
    | { kind: 'beacon' }
    /** `leadsTo` is a stage's id. Stairs that lead to none end the game. */
    | { kind: 'stairs'; leadsTo?: string; goesUp?: boolean }
  );

export const winsGame = (fixture: Fixture) =>
  fixture.kind === 'beacon' || (fixture.kind === 'stairs' && fixture.leadsTo === undefined);

/** It takes long to use, and a hunted hero cannot use it. */
export const needsPeace = ({ kind }: Fixture) =>
  kind === 'lever' || kind === 'winch' || kind === 'pump' || kind === 'cage' || kind === 'stairs';

export interface Objective extends Point {
  text: string;
  /** Advice for the fight on the way. */
  hint?: string;
  /** Met by standing in this area. Without one, by using the fixture at (x, z). */
  area?: Rectangle;
  /** Met by a ward in the area instead. */
  needsWard?: boolean;
  /** Met when every enemy of this kind has fallen. */
  slay?: EnemyKind;
}

/** A palette, with its weather and its ambience. */
export type Theme = 'moss' | 'ember' | 'frost' | 'gilt';

/** What every player may know of a stage. */
export interface Scenery {
  /** Names the stage in saves, so it never changes. */
  id: string;
  name: string;
  mode: ModeName;
  width: number;
  depth: number;
  start: Point;
  solids: Solid[];
  /** Later floors lie over earlier ones. */
  floors: Floor[];
  fixtures: Fixture[];
  objectives: Objective[];
  terraces?: Terrace[];
  /** Team vision is worked out ahead, and the camera may leave the hero. Wards work without it. */
  hasAllies?: boolean;
  /** Its squads are spearmen and bowmen. */
  hasSoldiers?: boolean;
  /** The teams' homes and the towers, where there are any. */
  field?: Field;
  /** 'moss' unless given. */
  theme?: Theme;
  isUnderground?: boolean;
  /** Explored from the start. */
  openAir?: Rectangle;
  rain?: Rectangle;
  flocks?: (Point & { kind: 'bats' | 'moths' })[];
}

/** It would take seconds to prepare at once, so each part is prepared when it is needed. */
export const isVast = ({ width, depth }: Scenery) => width * depth > 160 * 160;

const NO_FIELD: Field = { homes: [], towers: [], roster: [] };
export const fieldOf = (scenery: Scenery) => scenery.field ?? NO_FIELD;

export interface EnemySpawn extends Point {
  kind: EnemyKind;
  /** The direction it watches from its post. */
  facing: Point;
  /** Further points of its patrol, after which it returns to its post. */
  route?: Point[];
  /** The gate behind which it waits for the Warden's call. */
  pen?: string;
  /** The Warden shuts its door when both it and the hero are in here, clear of the doorway. */
  lair?: Rectangle;
  /** All that lies behind that door. It opens again if either of them is outside. */
  hall?: Rectangle;
}

export interface SoldierSpawn extends Point {
  kind: SoldierKind;
  /** The seat of the hero whose squad it is in. */
  leader: number;
  isCaptive?: boolean;
}

export interface Level {
  scenery: Scenery;
  enemies: EnemySpawn[];
  soldiers?: SoldierSpawn[];
  /** For each seat of a skirmish. */
  starts?: Point[];
}

export const startOf = (level: Level, seat: number) => level.starts?.[seat] ?? level.scenery.start;
