// What names, classes and properties say. docs/levels.md lists them.
import { LIMITS, THINNEST } from '../../data/level-format.js';
import { ENEMY_KINDS } from '../level-parts.js';
import type { MapBlockerTraits, MapCandidate, MapEnemy } from '../types.js';
import type { LeftOut } from './left-out.js';
import { flagOf, Properties, type Property } from './properties.js';
import { isAboutOtherThings, verdictOn, wordsOf, type Verdict } from './words.js';

/** Something by which a person can pick out tiles and objects. */
export type Label = Pick<MapCandidate, 'kind' | 'name'>;

/** A field is absent where the map does not say. */
export interface Meaning {
  /** A `fixture` is solid, but is not a plain wall: a door, low cover, an arch or a pillar. */
  says?: Verdict | 'fixture';
  /** What said so. */
  mark?: Label;
  minY?: number;
  maxY?: number;
  thickness?: number;
  isGate?: boolean;
  isOpen?: boolean;
  /** A `start` does not say whose it is. */
  unit?: 'player' | 'start' | 'ally' | MapEnemy['kind'];
  /** Its name has "player" among other words. */
  mentionsPlayer?: boolean;
}

export const isSolid = ({ says }: Meaning) =>
  says === 'rule' || says === 'look' || says === 'fixture';

const [DEFAULT_ENEMY] = ENEMY_KINDS;
/** These are matched by the whole name, less its digits. */
const FIXTURES: [name: RegExp, meaning: Meaning][] = [
  [/^(low|lowwall|lowcover|cover)s?$/, { says: 'fixture', maxY: 0.8 }],
  [/^(arch|arches|overhead)$/, { says: 'fixture', minY: 2.3, maxY: 3 }],
  [/^(gate|door)s?$/, { says: 'fixture', isGate: true }],
  [/^pillars?$/, { says: 'fixture' }],
];
const UNITS: [name: RegExp, unit: Meaning['unit']][] = [
  [/^(player|hero|eye)s?$/, 'player'],
  [/^(enemy|enemies)$/, DEFAULT_ENEMY],
  [/^(ally|allies)$/, 'ally'],
  ...ENEMY_KINDS.map((kind): [RegExp, Meaning['unit']] => [new RegExp(`^${kind}s?$`), kind]),
];
const START = /spawn(ing|er)?s?|start(ing)?s?/g;
const PLACE = /points?|pos(itions?)?|locations?|markers?|info|main|default|initial/g;
/** The names that the first release read, in its order. */
const SOLID_KEYS = ['solid', 'wall', 'blocks', 'blocker', 'collides', 'collision'];
/** Properties whose value is a class by another name. */
const CLASS_KEY = /(type|class|kind|tag|category|role)$|^(name|terrain|tile|physics|meta)$/;
/** In "wallId" or "collisionGroup", 1 is not a yes. */
const NUMBER_KEY = /(id|index|type|group|mask|layer|count|height|width|size|level|variant)$/;

/** A longer value is prose, and names no kind of thing. */
const LONGEST_VALUE = 24;

function unitNamed(whole: string): Meaning['unit'] {
  const bare = whole.replace(PLACE, '');
  const whose = bare.replace(START, '');
  if (whose === '') return bare === '' || bare.includes('spawner') ? undefined : 'start';
  return UNITS.find(([name]) => name.test(whose))?.[1];
}

function meaningOfName(name: string, isOfTiles: boolean): Meaning {
  const words = wordsOf(name);
  const whole = words.join('');
  // "wall 1" and "Wall 2" are listed together.
  const mark: Label = { kind: 'class', name: words.join(' ').slice(0, LIMITS.name) };
  const fixture = FIXTURES.find(([pattern]) => pattern.test(whole));
  if (fixture) return { ...fixture[1], mark };
  const unit = unitNamed(whole);
  if (unit) return { unit };
  const says = verdictOn(words, isOfTiles);
  return { ...(says && { says, mark }), ...(words.includes('player') && { mentionsPlayer: true }) };
}

/** A property that only has to be there, as old tilesets have them, is also a yes. */
export function labelOf({ name, text }: Property): Label | undefined {
  if (text === undefined || text.length > LONGEST_VALUE || flagOf(text) === false) return undefined;
  const label = text === '' || flagOf(text) ? name : `${name} = ${text}`;
  return name.trim() ? { kind: 'property', name: label.slice(0, LIMITS.name) } : undefined;
}

const kindOf = (word: string) => ENEMY_KINDS.find((kind) => kind === word);

/** Reads the labels of one map. Names repeat, so each is read once. */
export class Meanings {
  private readonly ofTiles = new Map<string, Meaning>();
  private readonly ofObjects = new Map<string, Meaning>();

  constructor(private readonly leftOut: LeftOut) {}

  ofName(given: string, isOfTiles: boolean): Meaning {
    const known = isOfTiles ? this.ofTiles : this.ofObjects;
    const name = given.slice(0, LIMITS.name).replace(/\d+/g, '0');
    const meaning = known.get(name) ?? meaningOfName(name, isOfTiles);
    known.set(name, meaning);
    return meaning;
  }

  /** Properties outrank the class, and the class outranks the name. */
  of(name: string, className: string, properties: Property[], isOfTiles: boolean): Meaning {
    const byName = this.ofName(name, isOfTiles);
    let byWords = byName;
    if (className) {
      const byClass = this.ofName(className, isOfTiles);
      const saysWhose = byClass.unit === 'start' && byName.unit;
      if (byClass.says ?? byClass.unit) byWords = saysWhose ? byName : byClass;
      // An event called "Open the wall" is no wall.
      else if (byName.says === 'look' && isAboutOtherThings(className)) byWords = byClass;
      if (byName.unit === 'player' && !isSolid(byClass) && !byClass.unit) byWords = byName;
    }
    if (properties.length === 0) return byWords;
    return { ...byWords, ...this.ofProperties(new Properties(properties, this.leftOut), byWords) };
  }

  private ofProperties(properties: Properties, byWords: Meaning): Meaning {
    const isGate = properties.flag(['gate']);
    const said: Meaning = {
      ...(isGate && { says: 'fixture', mark: { kind: 'property', name: 'gate' } }),
      ...this.solidityIn(properties),
      minY: properties.number(['miny', 'bottom'], 0, LIMITS.height),
      maxY: properties.number(['maxy', 'height', 'top'], 0, LIMITS.height),
      thickness: properties.number(['thickness'], THINNEST, 16),
      isOpen: properties.flag(['open']),
      isGate,
      unit: this.unitIn(properties, byWords),
    };
    return Object.fromEntries(Object.entries(said).filter(([, value]) => value !== undefined));
  }

  private solidityIn(properties: Properties): Meaning | undefined {
    const plain = properties.read(SOLID_KEYS, (_, property) => this.solidityOf(property));
    if (plain) return plain;
    const others = Array.from(properties.all(), (property) => this.solidityOf(property));
    return others.find((each) => each && isSolid(each)) ?? others.find(Boolean);
  }

  private solidityOf(property: Property): Meaning | undefined {
    const { name, key, text } = property;
    if (text === undefined || (NUMBER_KEY.test(key) && /^\d/.test(text))) return undefined;
    const flag = flagOf(text);
    const byName = this.ofName(name, false).says;
    const isAboutWalls = byName === 'rule' || byName === 'look';
    const yes: Meaning = {
      says: 'rule',
      mark: labelOf(property) ?? {
        kind: 'property',
        name: `${name} = ${text}`.slice(0, LIMITS.name),
      },
    };
    const no: Meaning = { says: 'passable' };
    if (flag !== undefined) {
      if (isAboutWalls) return flag ? yes : no;
      if (byName !== 'passable') return undefined;
      // "walkable: false" is a wall, but "noCollision: false" is only a default.
      const isAboutWalking = /able|ible/.test(key) && !/coll/.test(key);
      return flag ? no : isAboutWalking ? yes : undefined;
    }
    if (byName === 'rule' && /^(full|all|always|static|on|)$/i.test(text)) return yes;
    if (byName === 'rule' && /^(none|never|off)$/i.test(text)) return no;
    if (!isAboutWalls && !CLASS_KEY.test(key)) return undefined;
    const byValue = this.ofName(text, false);
    if (byValue.says === 'passable') return no;
    return isSolid(byValue) ? { ...byValue, mark: yes.mark } : undefined;
  }

  private unitIn(properties: Properties, byWords: Meaning): Meaning['unit'] {
    const enemy = properties.read(['enemy'], (word) => kindOf(word) ?? flagOf(word) ?? true);
    if (typeof enemy === 'string') return enemy;
    if (enemy || byWords.unit === DEFAULT_ENEMY)
      return properties.read(['kind'], kindOf) ?? DEFAULT_ENEMY;
    for (const { key, text = '' } of properties.all()) {
      if (/^(is)?player(start|spawn)?$/.test(key) && /^(true|yes)$/i.test(text)) return 'player';
      const namesIt = CLASS_KEY.test(key) || key === 'spawn' || key === 'entity';
      if (namesIt && this.ofName(text, false).unit === 'player') return 'player';
    }
    // A number here is more often a frame or a count than a flag.
    const isStart = properties.read(['spawn', 'start'], (word) =>
      /\d/.test(word) ? undefined : flagOf(word),
    );
    return isStart && byWords.unit !== 'player' ? 'start' : undefined;
  }
}

export function traitsOf(
  { minY = 0, maxY = Math.max(3, minY), isGate, isOpen }: Meaning,
  leftOut: LeftOut,
): MapBlockerTraits {
  const isUpsideDown = minY > maxY;
  if (isUpsideDown) leftOut.add('property', `bottom = ${minY}, above the height ${maxY}`);
  return { minY: isUpsideDown ? 0 : minY, maxY, active: !isOpen, ...(isGate && { gate: true }) };
}
