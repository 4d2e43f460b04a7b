// The seed of a descent is short text. Case and spacing do not count, so it can be said aloud.

export const LONGEST_SEED = 40;

/** Two ways of typing one seed give the same text. */
export const tidySeed = (text: string) =>
  text.normalize('NFKC').trim().toLowerCase().replace(/\s+/g, '-');

/** Whether a tidy seed may be used. */
export const isSeed = (seed: string) =>
  seed.length <= LONGEST_SEED && /^[\p{L}\p{M}\p{N}_-]+$/u.test(seed);

/** The date in UTC, such as 2026-12-29. It is the seed of that day's descent. */
export const dayOf = (milliseconds: number) => new Date(milliseconds).toISOString().slice(0, 10);

export const isDay = (text: string) => {
  const time = Date.parse(text);
  return !Number.isNaN(time) && dayOf(time) === text;
};
