// What a save keeps of its level, so that it can tell when the level has changed, and what became of
// each thing in it.
import fnv1a from '@sindresorhus/fnv1a';
import { footprintOf } from '../../world/footprint.js';
import type { Level, Point } from '../../world/level.js';
import { distanceBetween } from '../movement/body.js';

const PARTS = ['solids', 'fixtures', 'enemies', 'soldiers'] as const;
type Part = (typeof PARTS)[number];

/** A name for each of a level's things, in its order. */
export interface Layout extends Record<Part, string[]> {
  /** Of all that the rules read in the level. A save that has none is from an earlier level. */
  digest?: string;
}

/** For each of a level's things, its index in a saved layout, or -1 if it is new. */
export type Origins = Record<Part, number[]>;

/** World units by which a thing may have moved, and still be the same one. */
const LONGEST_MOVE = 6;

const digests = new WeakMap<Level, string>();

function digestOf(level: Level): string {
  const known = digests.get(level);
  if (known) return known;
  const { width, depth, start, solids, terraces, fixtures, objectives } = level.scenery;
  const goals = objectives.map(({ x, z, area, slay }) => [x, z, area, slay]);
  const parts = [width, depth, start, solids, terraces, fixtures, goals];
  const digest = fnv1a(JSON.stringify([parts, level.enemies, level.soldiers])).toString(16);
  digests.set(level, digest);
  return digest;
}

const nameOf = (kind: string, { x, z }: Point) => `${kind} ${x.toFixed(2)} ${z.toFixed(2)}`;

function thingNamed(name: string): Point & { kind: string } {
  const [kind, x, z] = name.split(' ');
  return { kind, x: Number(x), z: Number(z) };
}

export function layoutOf(level: Level): Layout {
  const { scenery, enemies, soldiers = [] } = level;
  return {
    solids: scenery.solids.map((solid) => nameOf(solid.kind, footprintOf(solid))),
    fixtures: scenery.fixtures.map((fixture) => nameOf(fixture.kind, fixture)),
    enemies: enemies.map((spawn) => nameOf(spawn.kind, spawn)),
    soldiers: soldiers.map((spawn) => nameOf(spawn.kind, spawn)),
    digest: digestOf(level),
  };
}

export const isSameLayout = (saved: Layout, present: Layout) =>
  saved.digest === present.digest &&
  PARTS.every((part) => saved[part].join() === present[part].join());

/** Pairs things of one kind, the nearest first. The only one of its kind may have moved any distance. */
function pairByPlace(savedNames: string[], names: string[]): number[] {
  const [before, now] = [savedNames.map(thingNamed), names.map(thingNamed)];
  const isUnique = (kind: string) =>
    [before, now].every((things) => things.filter((thing) => thing.kind === kind).length === 1);
  const pairs = now.flatMap((thing, index) => {
    const longest = isUnique(thing.kind) ? Infinity : LONGEST_MOVE;
    return before
      .map((old, origin) => ({ index, origin, distance: distanceBetween(old, thing) }))
      .filter(({ origin, distance }) => before[origin].kind === thing.kind && distance <= longest);
  });
  const origins = names.map(() => -1);
  for (const { index, origin } of pairs.sort((first, second) => first.distance - second.distance)) {
    if (origins[index] < 0 && !origins.includes(origin)) origins[index] = origin;
  }
  return origins;
}

/** A solid that has moved is a new one, since what was dug out lies close beside what was not. */
export function originsOf(saved: Layout, present: Layout): Origins {
  return {
    solids: present.solids.map((name) => saved.solids.indexOf(name)),
    fixtures: pairByPlace(saved.fixtures, present.fixtures),
    enemies: pairByPlace(saved.enemies, present.enemies),
    soldiers: pairByPlace(saved.soldiers, present.soldiers),
  };
}
