import { uniformFloat32 } from 'pure-rand/distribution/uniformFloat32';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';

/** Random numbers for decoration, so that a stage looks the same every time. */
export class SeededRandom {
  private readonly generator;

  constructor(seed: number) {
    this.generator = xoroshiro128plus(seed);
    this.generator.jump();
  }

  between(low: number, high: number): number {
    return low + (high - low) * uniformFloat32(this.generator);
  }

  spread(reach: number): number {
    return this.between(-reach, reach);
  }

  chance(share: number): boolean {
    return uniformFloat32(this.generator) < share;
  }

  pick<Item>(items: readonly Item[]): Item {
    return items[Math.floor(this.between(0, items.length))];
  }
}
