// What classes and properties say. docs/levels.md lists them.
import { DEFAULT_ENEMY } from '../../content/enemies.js';
import { LAB_ENEMY_KINDS, LIMITS, THINNEST } from '../level/draft.js';
import type { LeftOut } from './left-out.js';
import type { Labelled } from './map-schema.js';
import { flagOf, plain, Properties } from './properties.js';
import type { DrawnEnemy, SolidTraits } from '../../world/level-plan.js';

/** A field is absent where the map does not say. */
export interface Meaning {
  isSolid?: boolean;
  minY?: number;
  maxY?: number;
  thickness?: number;
  isGate?: boolean;
  isOpen?: boolean;
  unit?: 'eye' | 'ally' | DrawnEnemy['kind'];
}

const CLASSES: [words: RegExp, meaning: Meaning][] = [
  [/^(wall|solid|blocker|obstacle|collision|collider|pillar)s?$/, { isSolid: true }],
  [/^(low|lowwall|lowcover|cover)s?$/, { isSolid: true, maxY: 0.8 }],
  [/^(arch|arches|overhead)$/, { isSolid: true, minY: 2.3, maxY: 3 }],
  [/^(gate|door)s?$/, { isSolid: true, isGate: true }],
  [/^(spawn|spawnpoint|start|player|playerstart|playerspawn|hero|eye)s?$/, { unit: 'eye' }],
  [/^(enemy|enemies|enemyspawn)$/, { unit: DEFAULT_ENEMY }],
  [/^(ally|allies)$/, { unit: 'ally' }],
  ...LAB_ENEMY_KINDS.map((unit): [RegExp, Meaning] => [new RegExp(`^${unit}s?$`), { unit }]),
];

export function meaningOfWord(word: string): Meaning {
  const key = plain(word);
  return CLASSES.find(([words]) => words.test(key))?.[1] ?? {};
}

const kindOf = (word: string) => LAB_ENEMY_KINDS.find((kind) => kind === word);

function unitOf(properties: Properties, byClass: Meaning): Meaning['unit'] {
  const enemy = properties.read(['enemy'], (word) => kindOf(word) ?? flagOf(word) ?? true);
  if (typeof enemy === 'string') return enemy;
  if (enemy || byClass.unit === DEFAULT_ENEMY)
    return properties.read(['kind'], kindOf) ?? DEFAULT_ENEMY;
  // A number here is more often a frame or a count than a flag.
  const isStart = properties.read(['spawn', 'start'], (word) =>
    /\d/.test(word) ? undefined : flagOf(word),
  );
  return isStart ? 'eye' : undefined;
}

/** Properties outrank the class. */
export function meaningOf(thing: Labelled, className: string, leftOut: LeftOut): Meaning {
  const byClass = meaningOfWord(className);
  if (thing.properties.length === 0) return byClass;
  const properties = new Properties(thing, leftOut);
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
  leftOut: LeftOut,
): SolidTraits {
  const isUpsideDown = minY > maxY;
  if (isUpsideDown) leftOut.add('property', `bottom = ${minY}, above the height ${maxY}`);
  return { minY: isUpsideDown ? 0 : minY, maxY, active: !isOpen, ...(isGate && { gate: true }) };
}
