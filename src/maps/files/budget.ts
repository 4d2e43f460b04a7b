// The limits on a map. docs/levels.md lists them.
import { counted, FileError } from '../../data/json-text.js';

const MEGABYTE = 2 ** 20;
/** A Universal VTT file is mostly its picture, which costs little to read. */
export const LARGEST_FILE = { vtt: 128 * MEGABYTE, other: 32 * MEGABYTE };
export const DEEPEST = { groups: 32, brackets: 128 };

const SPLIT = 'Remove what is only decoration, or split the map.';
const COMPRESS = 'In Tiled, set Tile Layer Format to zlib, or split the map.';

/** Each is the most for a map together with its tilesets and templates. */
const TOTALS = {
  tiles: [4_000_000, 'tiles', SPLIT],
  tileKinds: [100_000, 'different tiles, counted in each layer', SPLIT],
  chunks: [32_768, 'chunks', SPLIT],
  objects: [100_000, 'objects', SPLIT],
  shapes: [250_000, 'shapes', SPLIT],
  layers: [1000, 'layers', SPLIT],
  tilesets: [100_000, 'tilesets and templates', SPLIT],
  properties: [250_000, 'properties', SPLIT],
  externalBytes: [32 * MEGABYTE, 'bytes of tilesets and templates', SPLIT],
  containers: [600_000, 'JSON objects and lists', SPLIT],
  strings: [2_000_000, 'JSON names and strings', SPLIT],
  names: [50_000, 'different JSON names', SPLIT],
  values: [6_000_000, 'JSON values', COMPRESS],
  tags: [500_000, 'XML tags and references', COMPRESS],
  attributes: [600_000, 'XML attributes', COMPRESS],
  breaks: [2_000_000, 'line breaks and tabs in XML', COMPRESS],
} as const;

export type Cost = keyof typeof TOTALS;

/** Counts work before it is done, so that a file that is too much is refused early. */
export class Budget {
  constructor(private readonly spent: Partial<Record<Cost, number>> = {}) {}

  /** For work that may be thrown away and done again. */
  copy(): Budget {
    return new Budget({ ...this.spent });
  }

  left(cost: Cost): number {
    return TOTALS[cost][0] - (this.spent[cost] ?? 0);
  }

  spend(cost: Cost, count: number, place: string): void {
    this.spent[cost] = (this.spent[cost] ?? 0) + count;
    if (this.left(cost) >= 0) return;
    const [most, what, advice] = TOTALS[cost];
    throw new FileError(
      `${place}: the map has more than the limit of ${counted(most)} ${what}. ${advice}`,
    );
  }
}

export function checkFileSize(bytes: number, most: number): void {
  if (bytes > most) {
    throw new FileError(
      `The file is larger than the limit of ${most / MEGABYTE} MB. Compress its layers or its picture, or split the map.`,
    );
  }
}
