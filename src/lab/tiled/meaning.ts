// What classes and properties say. docs/levels.md lists them.
import { FileFault, quote } from '../level/json-text.js';
import {
  LAB_ENEMY_KINDS,
  LIMITS,
  THINNEST,
  type LabEnemy,
  type Traits,
} from '../level/lab-level.js';
import type { Labelled } from './map-schema.js';

/** A field is absent where the map does not say. */
export interface Meaning {
  isSolid?: boolean;
  minY?: number;
  maxY?: number;
  thickness?: number;
  isGate?: boolean;
  isOpen?: boolean;
  unit?: 'eye' | 'ally' | LabEnemy['kind'];
}

const CLASSES: [words: RegExp, meaning: Meaning][] = [
  [/^(wall|solid|blocker|obstacle|collision|collider|pillar)s?$/, { isSolid: true }],
  [/^(low|lowwall|lowcover|cover)s?$/, { isSolid: true, maxY: 0.8 }],
  [/^(arch|arches|overhead)$/, { isSolid: true, minY: 2.3, maxY: 3 }],
  [/^(gate|door)s?$/, { isSolid: true, isGate: true }],
  [/^(spawn|spawnpoint|start|player|playerstart|playerspawn|hero|eye)s?$/, { unit: 'eye' }],
  [/^(enemy|enemies|enemyspawn)$/, { unit: 'husk' }],
  [/^(ally|allies)$/, { unit: 'ally' }],
  ...LAB_ENEMY_KINDS.map((unit): [RegExp, Meaning] => [new RegExp(`^${unit}s?$`), { unit }]),
];

/** So that "Player Start", "player_start" and "playerStart" are one word. */
const plain = (words: string) => words.toLowerCase().replace(/[\s_-]/g, '');

export function meaningOfWord(word: string): Meaning {
  const key = plain(word);
  return CLASSES.find(([words]) => words.test(key))?.[1] ?? {};
}

/** A thing's properties, by plain names. One of Tiled's string type may hold a number or a flag too. */
export class Properties {
  private readonly values: Map<string, unknown>;

  constructor(
    { properties }: Labelled,
    private readonly place: string,
  ) {
    const given = properties.filter(({ value }) => value !== '' && value !== undefined);
    this.values = new Map(given.map(({ name, value }) => [plain(name), value]));
  }

  number(names: string[], least: number, most: number): number | undefined {
    const [name, word] = this.find(names) ?? [];
    if (name === undefined) return undefined;
    const value = Number(word);
    if (value >= least && value <= most) return value;
    return this.refuse(name, `a number from ${least} to ${most}, such as 1.5`);
  }

  flag(names: string[]): boolean | undefined {
    const [name, word = ''] = this.find(names) ?? [];
    if (name === undefined) return undefined;
    if (/^(true|yes|1)$/.test(word)) return true;
    return /^(false|no|0)$/.test(word) ? false : this.refuse(name, 'true or false');
  }

  word(names: string[]): string | undefined {
    return this.find(names)?.[1];
  }

  private find(names: string[]): [name: string, word: string] | undefined {
    const name = names.find((each) => this.values.has(plain(each)));
    return name === undefined ? undefined : [name, this.textOf(name).trim().toLowerCase()];
  }

  private textOf(name: string): string {
    const value = this.values.get(plain(name));
    return typeof value === 'string' ? value : JSON.stringify(value);
  }

  private refuse(name: string, rule: string): never {
    throw new FileFault(
      `${this.place}: the property “${name}” should be ${rule}, but is ${quote(this.textOf(name))}.`,
    );
  }
}

function unitOf(properties: Properties, byClass: Meaning): Meaning['unit'] {
  const enemy = properties.word(['enemy']);
  const isEnemy = byClass.unit === 'husk' || (enemy !== undefined && enemy !== 'false');
  const kind = LAB_ENEMY_KINDS.find((each) => each === enemy || each === properties.word(['kind']));
  if (isEnemy) return kind ?? 'husk';
  return properties.word(['spawn', 'start']) === 'true' ? 'eye' : undefined;
}

/** Properties outrank the class. */
export function meaningOf(thing: Labelled, className: string, place: string): Meaning {
  const byClass = meaningOfWord(className);
  if (thing.properties.length === 0) return byClass;
  const properties = new Properties(thing, place);
  const isGate = properties.flag(['gate']);
  const said = {
    isSolid:
      properties.flag(['solid', 'wall', 'blocks', 'blocker', 'collides', 'collision']) ??
      (isGate || undefined),
    minY: properties.number(['minY', 'bottom'], 0, LIMITS.height),
    maxY: properties.number(['maxY', 'height', 'top'], 0, LIMITS.height),
    thickness: properties.number(['thickness'], THINNEST, 16),
    isOpen: properties.flag(['open']),
    isGate,
    unit: unitOf(properties, byClass),
  };
  return {
    ...byClass,
    ...Object.fromEntries(Object.entries(said).filter(([, value]) => value !== undefined)),
  };
}

export function traitsOf(
  { minY = 0, maxY = Math.max(3, minY), isGate, isOpen }: Meaning,
  place: string,
): Traits {
  if (minY > maxY)
    throw new FileFault(`${place}: its bottom, ${minY}, is above its height, ${maxY}.`);
  return { minY, maxY, active: !isOpen, ...(isGate && { gate: true }) };
}
