// Every floor of 2,000 descents. It takes about an hour.
import { expect, test } from 'vitest';
import { seedsUpTo } from '../support/sweeps.js';
import { faultsOf } from './floor-faults.js';

const SEEDS_IN_A_TEST = 100;

test.each(seedsUpTo(20))('hundred %i of the seeds has no floor with a fault', (hundred) => {
  const faults = seedsUpTo(SEEDS_IN_A_TEST).flatMap((step) => {
    const seed = String((hundred - 1) * SEEDS_IN_A_TEST + step);
    // Now and then it waits out the longest patrol.
    return seedsUpTo(8).flatMap((floor) => faultsOf(seed, floor, step === 1 ? 40 : 0.1));
  });
  expect(faults).toEqual([]);
});
