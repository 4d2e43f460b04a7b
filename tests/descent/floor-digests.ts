import fnv1a from '@sindresorhus/fnv1a';
import { generateFloor } from '../../src/content/descent/generate.js';

/** One checksum for each floor of a seed. */
export function digestsOf(seed) {
  return Array.from({ length: 8 }, (_, index) =>
    fnv1a(JSON.stringify(generateFloor(seed, index + 1)), { size: 32 }).toString(16),
  );
}
