// Results of past descents, and the days on which the day's descent was played.
import * as v from 'valibot';
import { count, listOf, whole } from '../../sim/core/field-schemas.js';
import { check } from '../save-format.js';
import { daySchema, FLOORS, type SavedDescent, seedSchema } from './run-format.js';
import { dayOf } from './seeds.js';

const DAY_MS = 24 * 60 * 60 * 1000;
/** The latest results that are kept, besides the best, and the latest days. */
const KEPT = { results: 1000, days: 4000 };
const BEST_SHOWN = 5;
/**
 * A day does not count once one of this many after it has, so a clock set back mends no streak.
 * There is a limit, so that a clock that was once years ahead does not stop every streak until then.
 */
const DAYS_LOOKED_AHEAD = 30;

const resultSchema = v.object({
  seed: seedSchema,
  ending: v.picklist(['won', 'dead', 'given up']),
  depth: whole(1, FLOORS),
  ticks: count,
  alarms: count,
  kills: count,
  isAided: v.boolean(),
});

const recordsSchema = v.object({
  version: v.literal(1),
  /** One for each seed: that of its first run. */
  results: listOf(resultSchema),
  days: listOf(daySchema),
});

export type Result = v.InferOutput<typeof resultSchema>;
export type Records = v.InferOutput<typeof recordsSchema>;

export const noRecords = (): Records => ({ version: 1, results: [], days: [] });

/** Checks parsed data. Throws a SaveError. */
export const readRecords = (data: unknown): Records => check(recordsSchema, data);

/** Of a run that is not over, it is the result of giving it up now. */
export function resultOf({ seed, outcome, firstFloor, floors, isAided }: SavedDescent): Result {
  const sum = (field: 'ticks' | 'alarms' | 'kills') =>
    floors.reduce((total, floor) => total + floor[field], 0);
  return {
    seed,
    ending: outcome === 'won' || outcome === 'dead' ? outcome : 'given up',
    depth: firstFloor + floors.length - 1,
    ticks: sum('ticks'),
    alarms: sum('alarms'),
    kills: sum('kills'),
    isAided,
  };
}

/** Unaided first, then wins, then the deepest, then the quickest. */
export function bestOf(results: Result[]): Result[] {
  const reachOf = ({ ending, depth }: Result) => depth + Number(ending === 'won');
  const byMerit = (first: Result, second: Result) =>
    Number(first.isAided) - Number(second.isAided) ||
    reachOf(second) - reachOf(first) ||
    first.ticks - second.ticks;
  return [...results].sort(byMerit).slice(0, BEST_SHOWN);
}

export const resultFor = ({ results }: Records, seed: string) =>
  results.find((result) => result.seed === seed);

/** Where both have a result for a seed, the one in `records` stands. */
export function merged(records: Records, more: Partial<Records>): Records {
  const added = (more.results ?? []).filter(({ seed }) => !resultFor(records, seed));
  const all = [...records.results, ...added];
  const kept = new Set([...bestOf(all), ...all.slice(-KEPT.results)]);
  const days = [...new Set([...records.days, ...(more.days ?? [])])].sort().slice(-KEPT.days);
  return { ...records, results: all.filter((result) => kept.has(result)), days };
}

const dayAfter = (day: string, days: number) => dayOf(Date.parse(day) + days * DAY_MS);

export function withDay(records: Records, day: string): Records {
  const horizon = dayAfter(day, DAYS_LOOKED_AHEAD);
  const isLate = records.days.some((played) => played > day && played <= horizon);
  return isLate ? records : merged(records, { days: [day] });
}

/** The days in a row that take in today, or else yesterday, since today's may yet be played. */
export function streakOf({ days }: Records, today: string): number {
  const played = new Set(days);
  let day = today;
  while (played.has(day)) day = dayAfter(day, 1);
  let streak = 0;
  while (played.has(dayAfter(day, -1 - streak))) streak++;
  return streak;
}
