// What every reader needs to put a level together.
import { counted, FileError } from '../data/json-text.js';
import { LIMITS } from '../data/level-format.js';
import { quote } from '../data/quote.js';
import type { MapBlocker, MapEnemy, MapLevel } from './types.js';

export const HOW_TO_CHOOSE =
  'Tick them under Map layers in the lab, or name them in the option solid of readMap.';

export const ENEMY_KINDS: MapEnemy['kind'][] = [
  'husk',
  'archer',
  'stalker',
  'brute',
  'listener',
  'bellman',
];

/** The parts that a format may not have. */
export function emptyLevel(): Omit<MapLevel, 'name' | 'width' | 'depth' | 'eye'> {
  return {
    origin: { x: 0, z: 0 },
    blockers: [],
    enemies: [],
    allies: [],
    terraces: [],
    lights: [],
    candidates: [],
    art: { pictures: [], sprites: [], layers: [] },
    missing: [],
    notes: [],
  };
}

export function checkCount(what: string, count: number, most: number): void {
  if (count > most) {
    throw new FileError(
      `The map has ${counted(count)} ${what}, and the limit is ${counted(most)}. Split the map.`,
    );
  }
}

const MOST_NAMED = 5;

/** The first few, and how many more there are. */
export function listed(phrases: string[]): string {
  const more =
    phrases.length > MOST_NAMED ? ` and ${counted(phrases.length - MOST_NAMED)} more` : '';
  return phrases.slice(0, MOST_NAMED).join(', ') + more;
}

export const sameName = (first: string, second: string) =>
  first.trim().toLowerCase() === second.trim().toLowerCase();

export function notesOnUnknown(names: string[], candidates: { name: string }[]): string[] {
  if (names.length === 0) return [];
  const known = listed(candidates.map(({ name }) => quote(name))) || 'none';
  return [
    `The option solid names what the map does not have: ${listed(names.map(quote))}. Its candidates are: ${known}.`,
  ];
}

/** Doors are not walls. */
export function notesOnNoWalls(blockers: MapBlocker[]): string[] {
  if (blockers.some(({ gate, active }) => active && !gate)) return [];
  return [`No walls were found. ${HOW_TO_CHOOSE}`];
}

/** For a format whose candidates never overlap. Blockers that belong to no candidate stay. */
export function withSolid(level: MapLevel, names: readonly string[]): MapLevel {
  const matches = names.map((name) => {
    const exact = level.candidates.filter((each) => each.name === name);
    return exact.length > 0 ? exact : level.candidates.filter((each) => sameName(each.name, name));
  });
  const chosen = new Set(matches.flat());
  const candidates = level.candidates.map((each) => ({ ...each, isSolid: chosen.has(each) }));
  const blockers = level.blockers
    .filter(({ layer }) => layer === undefined)
    .concat(candidates.flatMap((each) => (each.isSolid ? each.blockers : [])));
  checkCount('blockers', blockers.length, LIMITS.blockers);
  const unknown = names.filter((_, index) => matches[index].length === 0);
  return {
    ...level,
    candidates,
    blockers,
    notes: [...notesOnUnknown(unknown, candidates), ...level.notes],
  };
}
