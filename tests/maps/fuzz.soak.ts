import { expect, test } from 'vitest';
import { damage, SAMPLES } from './damage.js';

test.each(Object.keys(SAMPLES))('%s, damaged, is refused in words or opens whole', (name) =>
  expect(damage(SAMPLES[name], 4000)).resolves.toBeUndefined(),
);
