import type { Gaze } from './gaze.js';
import type { Target } from './types.js';

/** How many strips the targets' bounds are cut into, along each axis. */
const STRIPS = 128;

/** For each strip along one axis, a set of bits: the targets that are in the strips before it. */
class Axis {
  before = new Int32Array(0);
  low = 0.5;
  stripsPerUnit = 0.5;

  build(places: Float64Array, count: number, words: number): void {
    let low = Infinity;
    let high = -Infinity;
    for (let index = 0; index < count; index++) {
      low = Math.min(low, places[index]);
      high = Math.max(high, places[index]);
    }
    this.low = low;
    this.stripsPerUnit = (STRIPS - 1) / Math.max(high - low, 1);
    const length = (STRIPS + 1) * words;
    if (this.before.length < length) this.before = new Int32Array(2 * length);
    const { before } = this;
    before.fill(0, 0, length);
    for (let index = 0; index < count; index++) {
      const strip = ((places[index] - low) * this.stripsPerUnit) | 0;
      before[(strip + 1) * words + (index >> 5)] |= 1 << index;
    }
    for (let at = words; at < length; at++) before[at] |= before[at - words];
  }
}

/** Finds the targets near a watcher, 32 at a time, and keeps them in the order of their list. */
export class TargetIndex {
  /** What `gather` found, as indices into the list. */
  gathered = new Int32Array(0);
  private xs = new Float64Array(0);
  private zs = new Float64Array(0);
  private words = 0;
  private readonly across = new Axis();
  private readonly down = new Axis();

  build(targets: readonly Target[]): void {
    const count = targets.length;
    if (this.gathered.length < count) {
      this.gathered = new Int32Array(2 * count);
      this.xs = new Float64Array(2 * count);
      this.zs = new Float64Array(2 * count);
    }
    for (let index = 0; index < count; index++) {
      this.xs[index] = targets[index].x;
      this.zs[index] = targets[index].z;
    }
    this.words = (count + 31) >> 5;
    this.across.build(this.xs, count, this.words);
    this.down.build(this.zs, count, this.words);
  }

  /** Lists the targets that are in the cone, and within `farthest` on the ground. Returns the count. */
  gather({ eye, farthest, facingX, facingZ, leastCosine }: Gaze): number {
    const { across, down, words, gathered, xs, zs } = this;
    const { x, z } = eye;
    const left = clamp((x - farthest - across.low) * across.stripsPerUnit) * words;
    const right = (clamp((x + farthest - across.low) * across.stripsPerUnit) + 1) * words;
    const top = clamp((z - farthest - down.low) * down.stripsPerUnit) * words;
    const bottom = (clamp((z + farthest - down.low) * down.stripsPerUnit) + 1) * words;
    let count = 0;
    for (let word = 0; word < words; word++) {
      const inColumns = across.before[right + word] ^ across.before[left + word];
      const inRows = down.before[bottom + word] ^ down.before[top + word];
      // Each round takes the lowest bit that is set.
      for (let bits = inColumns & inRows; bits !== 0; bits &= (bits - 1) | 0) {
        const index = word * 32 + 31 - Math.clz32(bits & -bits);
        const offsetX = xs[index] - x;
        const offsetZ = zs[index] - z;
        gathered[count] = index;
        // With no branch, since the processor would often guess it wrongly.
        const apart = Math.sqrt(offsetX * offsetX + offsetZ * offsetZ);
        const ahead = offsetX * facingX + offsetZ * facingZ;
        count += +(apart <= farthest) & +(ahead >= leastCosine * apart);
      }
    }
    return count;
  }
}

function clamp(strip: number): number {
  if (strip <= 0) return 0;
  return strip < STRIPS ? strip | 0 : STRIPS - 1;
}
