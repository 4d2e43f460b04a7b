import type { Affine } from '../geometry/affine.js';
import type { MapOutline } from '../types.js';
import type { Layer } from './layers.js';
import type { Label, Meaning } from './meaning.js';
import type { Tile } from './tilesets.js';

/** One object, or every use of one tile in one layer. It is solid or not as a whole. */
export interface Piece {
  layer: Layer;
  /** Its own, without its layer's. */
  meaning: Meaning;
  labels: Label[];
  count: number;
  /** An object's own name. */
  name?: string;
  tile?: Tile;
  /** An object's are in the world. A tile's are measured from its cell's place. */
  outlines: MapOutline[];
  /** Takes the tile's picture, from (0, 0) to (1, 1), to where the outlines are. */
  square?: Affine;
}
