// What `readMap` takes and gives. Y is up, the ground is XZ and starts at (0, 0), and angles are
// radians from +X toward +Z.

export interface ReadMapOptions {
  /** The file's name. It names the level. The format is told from the content. */
  name?: string;
  /**
   * Gives a tileset or a template by its path from the map's folder, with `/` between folders. The
   * path comes from the map and may start with `../`, so give only files that the map may read.
   * For a file that you do not have, return undefined or throw.
   */
  readFile?: (path: string) => FileBytes | Promise<FileBytes>;
  /** The layers, classes or properties that are walls, in place of those that the map marks. */
  solid?: string | readonly string[];
}

type FileBytes = Uint8Array | ArrayBuffer | null | undefined;

export interface MapPoint {
  x: number;
  z: number;
}

export type MapOutline = MapPoint &
  (
    | { shape: 'circle'; radius: number }
    | { shape: 'box'; halfX: number; halfZ: number; angle: number }
  );

export interface MapBlockerTraits {
  minY: number;
  maxY: number;
  /** False for an open door. */
  active: boolean;
  /** True for a door. */
  gate?: boolean;
  name?: string;
  /** The index in `candidates` of the one that it belongs to. */
  layer?: number;
}

/** A `SightWorld` takes it as it is. */
export type MapBlocker = MapOutline & MapBlockerTraits;

export interface MapEnemy extends MapPoint {
  kind: 'husk' | 'archer' | 'stalker' | 'brute' | 'listener' | 'bellman';
  facing?: number;
}

export interface MapLight extends MapPoint {
  range: number;
  /** As `#rrggbb`. */
  color: string;
}

/** A rectangle of high ground. With `foot` it is a ramp, which falls to that height at that side. */
export interface MapTerrace {
  minX: number;
  minZ: number;
  maxX: number;
  maxZ: number;
  y: number;
  foot?: { side: 'minX' | 'minZ' | 'maxX' | 'maxZ'; y: number };
}

/** Something in the map that could be walls. */
export interface MapCandidate {
  /** Unique in the map. The option `solid` takes it. */
  name: string;
  kind: 'layer' | 'class' | 'property';
  /** How many tiles and objects it has. */
  count: number;
  /** Whether its blockers are among the level's. */
  isSolid: boolean;
  blockers: MapBlocker[];
}

/** It has either a `path` or `bytes`. */
export interface MapPicture {
  /** From the map's folder, with `/` between folders. `readFile` is not asked for it. */
  path?: string;
  /** A picture file that is embedded in the map, such as a PNG. */
  bytes?: Uint8Array;
  /** As `#rrggbb`. Pixels of this colour are not drawn. */
  transparentColor?: string;
}

export interface MapSprite {
  /** An index in `pictures`. */
  picture: number;
  /** In pixels. Without it, the sprite is the whole picture. */
  area?: { x: number; y: number; width: number; height: number };
}

export interface MapArtLayer {
  name: string;
  opacity: number;
  /** For each piece, in drawing order, an index in the art's `sprites`. */
  sprites: Uint32Array;
  /**
   * Six numbers for each piece, in the order of a canvas's `transform(a, b, c, d, e, f)`. The point
   * (u, v) of the sprite lies at x = a u + c v + e, z = b u + d v + f. Both u and v run from 0 at
   * the sprite's top left to 1 at its bottom right.
   */
  transforms: Float32Array;
  /** If true, u and v count pixels instead, because the map does not give the picture's size. */
  isInPixels?: boolean;
}

/** The map's own look, laid on the ground. Hidden layers are left out. */
export interface MapArt {
  pictures: MapPicture[];
  sprites: MapSprite[];
  /** From the bottom up. */
  layers: MapArtLayer[];
  /** As `#rrggbb`. */
  background?: string;
}

export interface MapLevel {
  name: string;
  /** Whole units along X. */
  width: number;
  /** Whole units along Z. */
  depth: number;
  /** Where the map's own (0, 0) lies. It is not at (0, 0) if the map has things beyond its top or left edge. */
  origin: MapPoint;
  /** Where the player starts. */
  eye: MapPoint;
  blockers: MapBlocker[];
  enemies: MapEnemy[];
  allies: MapPoint[];
  terraces: MapTerrace[];
  lights: MapLight[];
  candidates: MapCandidate[];
  art: MapArt;
  /** The tilesets and templates that `readFile` did not give, by their paths from the map's folder. */
  missing: string[];
  /** Sentences on what was taken as solid, what was guessed and what was left out. */
  notes: string[];
}
