/** How much of a sweep is run: a sample by `npm test`, and all of it by `npm run soak`. */
export const sized = (sample, whole) => (import.meta.env.MODE === 'soak' ? whole : sample);

export const seedsUpTo = (last) => Array.from({ length: last }, (_, index) => index + 1);
