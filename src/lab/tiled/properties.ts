import type { LeftOut } from './left-out.js';
import type { Labelled } from './map-schema.js';

/** Tiled's property types whose values point at something. An object's id is no height, and no flag. */
const REFERENCE_TYPES = ['object', 'file', 'color', 'class'];

/** So that "Player Start", "player_start" and "playerStart" are one word. */
export const plain = (words: string) => words.toLowerCase().replace(/[\s_-]/g, '');

export function flagOf(word: string): boolean | undefined {
  if (/^(true|yes|1)$/.test(word)) return true;
  return /^(false|no|0)$/.test(word) ? false : undefined;
}

function textOf(value: unknown): string | undefined {
  const isSimple =
    typeof value === 'string' || typeof value === 'number' || typeof value === 'boolean';
  return isSimple ? String(value).trim() : undefined;
}

/**
 * A thing's properties, by plain names. Any name may mean something else in the map's own game,
 * so a value that does not fit is left out with a note, and never refuses the map.
 */
export class Properties {
  private readonly byName: Map<string, Labelled['properties'][number]>;

  constructor(
    { properties }: Labelled,
    private readonly leftOut: LeftOut,
  ) {
    const given = properties.filter(({ value }) => value !== undefined && textOf(value) !== '');
    this.byName = new Map(given.map((property) => [plain(property.name), property]));
  }

  /** The first of `names` that `parse` understands. It is given the value as text, in lower case. */
  read<Value>(names: string[], parse: (word: string) => Value | undefined): Value | undefined {
    for (const wanted of names) {
      const property = this.byName.get(plain(wanted));
      if (!property) continue;
      const { name, type, value } = property;
      const isReference = REFERENCE_TYPES.includes(type);
      const text = isReference ? undefined : textOf(value);
      const parsed = text === undefined ? undefined : parse(text.toLowerCase());
      if (parsed !== undefined) return parsed;
      this.leftOut.add(
        'property',
        text === undefined
          ? `${name} (${isReference ? type : 'no plain value'})`
          : `${name} = ${text}`,
      );
    }
    return undefined;
  }

  number(names: string[], least: number, most: number): number | undefined {
    return this.read(names, (word) => {
      const value = Number(word);
      return value >= least && value <= most ? value : undefined;
    });
  }

  flag(names: string[]): boolean | undefined {
    return this.read(names, flagOf);
  }
}
