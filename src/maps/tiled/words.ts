// What the words of a name say about walls. docs/levels.md lists them.
import { LIMITS } from '../../data/level-format.js';

/**
 * - `rule`: it stops things, as "collision" says.
 * - `look`: it is a wall, which may be only a picture of one.
 * - `passable`: it does not stop things.
 * - `decor`: it is something else, even if it is on a wall.
 */
export type Verdict = 'rule' | 'look' | 'passable' | 'decor';

const anyOf = (words: string) => new RegExp(`^(?:${words.trim().split(/\s+/).join('|')})(?:e?s)?$`);

const RULE = anyOf(`
  solid solidity [a-z]*(?<!no|non)[ck]oll?iss?i?on coll coll?ide[dr]? coll?ide?[ai]ble colliding colisao coliso
  kollisionen blocker blocked blocking blockable blockage impass[ai]ble impenetrable unpassable
  unwalkable nogo occluder occlusion obstruct obstructed obstructing obstruction`);
const LOOK = anyOf(
  'wall walled obstacle obstaculo block barrier boundary boundarie mur muro pared parede',
);
const PASSABLE = anyOf('walkable pass[ai]ble traversable navigable walkthrough passthrough noclip');
/** These say as much only when they are denied, or of a wall. */
const WALKING = anyOf('walk pass go entry move');
const UNREAL = anyOf('fake illusion illusory');
const DENIAL_BEFORE = anyOf('no non not never without un anti ignored? disabled? cant cannot dont');
const DENIAL_AFTER = anyOf('off free none disabled false ignored');
/** With these, not even "collision" is a wall. */
const SENSOR = anyOf('trigger sensor camera warp teleport transition colou?r');
/** With these, walls are only for show. */
const SHOW = anyOf('deco decor decoration decorative shadow shade shading background bg');
/** After "wall" these are something on a wall, and before it a kind of wall. */
const ON_A_WALL = anyOf(`
  decal detail ornament paper art painting poster picture banner sign torch lamp light lighting
  candle clock shelf hanging mounted trim overlay effect fx item prop pickup switch lever button
  jump spawn spawner`);
/** Of tiles, these mean the part that is drawn over the player. Of an object, only where it is. */
const DRAWN_OVER = anyOf('top cap roof above over overhead overhang');

const GLUED =
  /^(is|has|can|non|not|no|anti|un)?(.+?)(layer|map|tiles?|objects?|mask|box|boxes|shapes?|group|areas?)?$/;
const isKnown = (word: string) => [RULE, LOOK, PASSABLE].some((words) => words.test(word));

/** "nocollision" and "walllayer" are two words each. */
function unglued(word: string): string[] {
  const [, prefix, stem = '', suffix] = GLUED.exec(word) ?? [];
  if (isKnown(stem) || (prefix && WALKING.test(stem)))
    return [prefix, stem, suffix].filter(Boolean);
  return [word];
}

/** In lower case, with no digits or accents: "NPCWalls_2" is "npc" and "walls". */
export function wordsOf(name: string): string[] {
  const spaced = name
    .slice(0, LIMITS.name)
    .normalize('NFKD')
    .replace(/[\p{M}'’]/gu, '')
    .replace(/(?<=\p{Ll})(?=\p{Lu})|(?<=\p{Lu})(?=\p{Lu}\p{Ll}{2})/gu, ' ');
  return spaced.toLowerCase().match(/\p{L}+/gu) ?? [];
}

export function verdictOn(given: string[], isOfTiles: boolean): Verdict | undefined {
  // A slip of the shift key, as in "WAlls", does not split a word.
  const whole = given.join('');
  const words = (
    LOOK.test(whole) || /^(coll?isions?|solids?)$/.test(whole) ? [whole] : given
  ).flatMap(unglued);
  const isDenied = (at: number) =>
    DENIAL_BEFORE.test(words[at - 1] ?? '') || DENIAL_AFTER.test(words[at + 1] ?? '');
  const has = (kind: RegExp) => words.some((word) => kind.test(word));
  const denies = (kind: RegExp) => words.some((word, at) => kind.test(word) && isDenied(at));

  if (denies(RULE)) return 'passable';
  if (denies(PASSABLE) || denies(WALKING)) return 'rule';
  if (has(SENSOR)) return 'decor';
  if (has(RULE)) return 'rule';
  if (denies(LOOK) || has(PASSABLE) || (has(LOOK) && has(UNREAL))) return 'passable';
  const wall = words.findIndex((word) => LOOK.test(word));
  const isDecor = (word: string, at: number) => {
    if (isDenied(at)) return false;
    if (at < wall) return SHOW.test(word) && !words[wall].startsWith('obstac');
    return SHOW.test(word) || ON_A_WALL.test(word) || (isOfTiles && DRAWN_OVER.test(word));
  };
  if (words.some(isDecor)) return 'decor';
  return wall >= 0 ? 'look' : undefined;
}

export const isSensor = (name: string) => wordsOf(name).some((word) => SENSOR.test(word));

const ACTORS = anyOf(
  'entity entitie npc actor character monster mob event portal exit chest loot coin zone region',
);

/** Whether a layer's name or an object's class says that it is for something other than walls. */
export const isAboutOtherThings = (name: string) => wordsOf(name).some((word) => ACTORS.test(word));
