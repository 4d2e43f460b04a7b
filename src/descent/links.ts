// The address of a descent: `?descent=SEED`, with `floor` and `gen` where they are not 1.
import { quoteValue, wholeNumber } from '../app/address.js';
import { FLOORS, GENERATOR_VERSION } from '../saves/descent/run-format.js';
import { isSeed, LONGEST_SEED, tidySeed } from '../saves/descent/seeds.js';

export interface DescentLink {
  seed: string;
  firstFloor: number;
}

/** `search` is as in `location.search`. With no seed it names `today`. */
export function readLink(search: string, today: string): DescentLink | { problem: string } {
  const query = new URLSearchParams(search);
  const seedText = query.get('descent') || today;
  const seed = tidySeed(seedText);
  if (!isSeed(seed)) {
    const rule = `1 to ${LONGEST_SEED} letters, digits, spaces or hyphens`;
    return { problem: `A descent’s seed must be ${rule}, not ${quoteValue(seedText)}.` };
  }
  const floorText = query.get('floor') ?? '1';
  const firstFloor = wholeNumber(floorText, 1, FLOORS);
  if (firstFloor === undefined)
    return { problem: `There is no floor ${quoteValue(floorText)}. Floors: 1 to ${FLOORS}.` };
  const generator = query.get('gen') ?? '1';
  if (wholeNumber(generator, 1, GENERATOR_VERSION) === undefined) {
    const known = `this game has version ${GENERATOR_VERSION}. It may need an update`;
    return { problem: `This link needs generator version ${quoteValue(generator)}, and ${known}.` };
  }
  return { seed, firstFloor };
}

/** `page` is the game's own address. Nothing else of its query is passed on. */
export function linkTo(page: string, run: DescentLink & { generator: number }): string {
  const query = new URLSearchParams({ descent: run.seed });
  if (run.firstFloor > 1) query.set('floor', String(run.firstFloor));
  if (run.generator > 1) query.set('gen', String(run.generator));
  return new URL(`?${query}`, page).href;
}

/** They have no vowels, and nothing that can be misread. */
const FRESH_LETTERS = 'bcdfghjkmnpqrstvwxz23456789';
const FRESH_LENGTH = 7;

export function freshSeed(): string {
  const rolls = crypto.getRandomValues(new Uint32Array(FRESH_LENGTH));
  return Array.from(rolls, (roll) => FRESH_LETTERS[roll % FRESH_LETTERS.length]).join('');
}
