import { STAGES } from '../content/stages/campaign.js';
import { shorten } from '../data/quote.js';
import { ROOM_CODE } from '../protocol/room-code.js';

const LARGEST_SEED = 2 ** 32 - 1;
/** Characters of a bad value that a message repeats. */
const LONGEST_QUOTE = 24;

export interface Address {
  opens: 'title' | 'play' | 'review' | 'lab' | 'room' | 'descent';
  /** In capitals, or ''. */
  room: string;
  /** From 1. */
  stage: number;
  seed: number | undefined;
  /** The clock is stopped, and `window.duskward` steps it. */
  isTest: boolean;
  /** Why the address leads to the menu instead, or ''. */
  problem: string;
}

export function wholeNumber(text: string, least: number, most: number): number | undefined {
  const value = /^\s*\d+\s*$/.test(text) ? Number(text) : NaN;
  return value >= least && value <= most ? value : undefined;
}

export const quoteValue = (text: string) => `“${shorten(text, LONGEST_QUOTE)}”`;

/** The seed that the address gives, or else a new one. */
export function seedOf({ seed }: Address): number {
  return seed ?? crypto.getRandomValues(new Uint32Array(1))[0];
}

/** `search` is as in `location.search`. */
export function readAddress(search: string): Address {
  const query = new URLSearchParams(search);
  const isTest = query.has('test');
  const menu: Address = {
    opens: 'title',
    room: '',
    stage: 1,
    seed: undefined,
    isTest,
    problem: '',
  };

  const room = query.get('room')?.trim();
  if (room !== undefined) {
    // It is tested as typed, since some other letters become ours in capitals: ß becomes SS.
    const isCode = new RegExp(ROOM_CODE, 'i').test(room);
    if (isCode) return { ...menu, opens: 'room', room: room.toUpperCase() };
    return {
      ...menu,
      problem: `A room’s code is 4 to 12 letters or digits, not ${quoteValue(room)}.`,
    };
  }
  if (query.has('lab')) return { ...menu, opens: 'lab' };
  // The Descent reads the rest, once it is loaded.
  if (query.has('descent')) return { ...menu, opens: 'descent' };

  const stageText = query.get('stage');
  const stage = wholeNumber(stageText ?? '1', 1, STAGES.length);
  if (stage === undefined) {
    const known = STAGES.map((_, index) => index + 1).join(', ');
    return {
      ...menu,
      problem: `There is no stage ${quoteValue(stageText ?? '')}. Stages: ${known}.`,
    };
  }
  const seedText = query.get('seed');
  const seed = seedText === null ? undefined : wholeNumber(seedText, 0, LARGEST_SEED);
  if (seedText !== null && seed === undefined) {
    const rule = `a whole number from 0 to ${LARGEST_SEED}`;
    return { ...menu, problem: `The seed must be ${rule}, not ${quoteValue(seedText)}.` };
  }
  if (query.has('review')) return { ...menu, opens: 'review', stage, seed };
  return { ...menu, opens: stageText === null ? 'title' : 'play', stage, seed };
}

/** Sets what a reload opens, with no step in the history. A parameter with no value is taken out. */
export function changeAddress(parameters: Record<string, string | undefined>): void {
  const address = new URL(location.href);
  for (const [name, value] of Object.entries(parameters)) {
    if (value) address.searchParams.set(name, value);
    else address.searchParams.delete(name);
  }
  history.replaceState(history.state, '', address);
}
