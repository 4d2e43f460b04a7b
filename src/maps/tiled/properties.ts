import { checked } from '../../data/json-text.js';
import { LIMITS } from '../../data/level-format.js';
import type { Budget } from '../files/budget.js';
import type { LeftOut } from './left-out.js';
import { propertiesSchema, type TiledProperty } from './map-schema.js';

/** Tiled's property types whose values point at something. An object's id is no height, and no flag. */
const REFERENCE_TYPES = ['object', 'file', 'color', 'class'];

export interface Property {
  name: string;
  /** So that "Min Y", "min_y" and "minY" are one name. */
  key: string;
  type: string;
  /** Absent if the value is a reference, or has parts. */
  text?: string;
}

export function flagOf(text: string): boolean | undefined {
  if (/^(true|yes|1)$/i.test(text)) return true;
  return /^(false|no|0)$/i.test(text) ? false : undefined;
}

function propertyOf({ name: given, type, value }: TiledProperty): Property {
  const name = given.slice(0, LIMITS.name);
  const isSimple =
    typeof value === 'string' || typeof value === 'number' || typeof value === 'boolean';
  const hasText = isSimple && !REFERENCE_TYPES.includes(type);
  const text = hasText ? String(value).slice(0, LIMITS.name).trim() : undefined;
  return { name, key: name.toLowerCase().replace(/[\s_-]/g, ''), type, text };
}

/** Takes a list, or the one object that Tiled wrote before 1.2. */
export function readProperties(given: unknown, budget: Budget, place: string): Property[] {
  if (!given) return [];
  const properties = Array.isArray(given)
    ? given
    : Object.entries(given).map(([name, value]: [string, unknown]) => ({ name, value }));
  budget.spend('properties', properties.length, place);
  return checked(propertiesSchema, { properties }, place)
    .properties.filter(({ value }) => value !== undefined)
    .map(propertyOf);
}

/**
 * A thing's properties. Any name may mean something else in the map's own game, so a value that
 * does not fit is left out with a note, and never refuses the map.
 */
export class Properties {
  private readonly byKey = new Map<string, Property>();

  /** Of two with one name, the later counts. */
  constructor(
    properties: Property[],
    private readonly leftOut: LeftOut,
  ) {
    for (const property of properties) this.byKey.set(property.key, property);
  }

  all(): Iterable<Property> {
    return this.byKey.values();
  }

  /** The first of `keys` whose value `parse` understands. It is given the value in lower case. */
  read<Value>(
    keys: string[],
    parse: (text: string, property: Property) => Value | undefined,
  ): Value | undefined {
    for (const key of keys) {
      const property = this.byKey.get(key);
      if (!property || property.text === '') continue;
      const { name, type, text } = property;
      const parsed = text === undefined ? undefined : parse(text.toLowerCase(), property);
      if (parsed !== undefined) return parsed;
      const what = REFERENCE_TYPES.includes(type) ? type : 'no plain value';
      this.leftOut.add('property', text === undefined ? `${name} (${what})` : `${name} = ${text}`);
    }
    return undefined;
  }

  number(keys: string[], least: number, most: number): number | undefined {
    return this.read(keys, (text) => {
      const value = Number(text);
      return value >= least && value <= most ? value : undefined;
    });
  }

  flag(keys: string[]): boolean | undefined {
    return this.read(keys, flagOf);
  }
}
