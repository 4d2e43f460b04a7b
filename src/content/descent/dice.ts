import fnv1a from '@sindresorhus/fnv1a';
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import type { RandomGenerator } from 'pure-rand/types/RandomGenerator';

/** Whole numbers alone, so that a seed rolls the same in every engine. */
export class Dice {
  private readonly random: RandomGenerator;

  constructor(seed: string) {
    this.random = xoroshiro128plus(Number(fnv1a(seed, { size: 32 })));
    // The first rolls of two seeds that are alike would be alike.
    for (let roll = 0; roll < 16; roll++) this.random.next();
  }

  /** Both ends are included. */
  between(least: number, most: number): number {
    return uniformInt(this.random, least, most);
  }

  chance(percent: number): boolean {
    return this.between(0, 99) < percent;
  }

  pick<Thing>(things: readonly Thing[]): Thing {
    return things[this.between(0, things.length - 1)];
  }

  shuffled<Thing>(things: readonly Thing[]): Thing[] {
    const left = [...things];
    return things.map(() => left.splice(this.between(0, left.length - 1), 1)[0]);
  }
}
