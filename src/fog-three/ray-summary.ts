import { DataTexture, RepeatWrapping } from 'three';
import { FINE_RAYS, FIRST_TAP, LAST_TAP, tapWeight } from './opacity.js';

const TAPS = LAST_TAP - FIRST_TAP + 1;
const UNBLOCKED = 255;

/** Views of the same bytes, one for each row of a texture. */
export function splitIntoRows(bytes: Uint8Array, rows: number): Uint8Array[] {
  const length = bytes.length / rows;
  return Array.from({ length: rows }, (_, row) => bytes.subarray(row * length, (row + 1) * length));
}

/**
 * Lets most fragments skip the six taps. Before the nearest blocker in its taps a fragment is
 * lit, and past the farthest its shade depends on its angle alone.
 */
export class RaySummary {
  /** For each fine ray: nearest blocker, farthest blocker, far shade here and at the next. */
  readonly texture: DataTexture;
  private readonly rowBytes: Uint8Array[];
  /** For each fine step between two rays, its taps' shares of a byte. */
  private readonly weights = new Float32Array(FINE_RAYS * TAPS);
  /** For each ray, over its fine rays. Padded at both ends, so that no tap has to wrap. */
  private readonly nearest: Uint8Array;
  private readonly farthest: Uint8Array;
  private readonly blocked: Uint8Array;

  constructor(
    private readonly rays: number,
    rows: number,
  ) {
    const bytes = new Uint8Array(rays * FINE_RAYS * 4 * rows);
    this.rowBytes = splitIntoRows(bytes, rows);
    this.nearest = new Uint8Array(rays + TAPS);
    this.farthest = new Uint8Array(rays + TAPS);
    this.blocked = new Uint8Array(rays + TAPS);
    this.texture = new DataTexture(bytes, rays * FINE_RAYS, rows);
    this.texture.wrapS = RepeatWrapping;
  }

  setSmoothing(angularSmoothing: number): void {
    for (let step = 0; step < FINE_RAYS; step++) {
      const weights = Array.from({ length: TAPS }, (_, tap) =>
        tapWeight(FIRST_TAP + tap - step / FINE_RAYS, angularSmoothing),
      );
      const total = FINE_RAYS * weights.reduce((sum, weight) => sum + weight);
      this.weights.set(
        weights.map((weight) => (255 * weight) / total),
        step * TAPS,
      );
    }
  }

  refresh(fine: Uint8Array, row: number): void {
    const bytes = this.rowBytes[row];
    this.gatherRays(fine);
    for (let ray = 0; ray < this.rays; ray++) this.summarize(ray, bytes);
    for (let at = 0; at < bytes.length; at += 4) {
      bytes[at + 3] = bytes[at + 4 === bytes.length ? 2 : at + 6];
    }
    this.texture.needsUpdate = true;
  }

  private gatherRays(fine: Uint8Array): void {
    for (let slot = 0; slot < this.blocked.length; slot++) {
      const first = (slot + FIRST_TAP + this.rays) * FINE_RAYS - (FINE_RAYS >> 1);
      let nearest = UNBLOCKED;
      let farthest = 0;
      let blocked = 0;
      for (let ray = first; ray < first + FINE_RAYS; ray++) {
        const length = fine[ray % fine.length];
        if (length === UNBLOCKED) continue;
        nearest = Math.min(nearest, length);
        farthest = Math.max(farthest, length);
        blocked++;
      }
      this.nearest[slot] = nearest;
      this.farthest[slot] = farthest;
      this.blocked[slot] = blocked;
    }
  }

  private summarize(ray: number, bytes: Uint8Array): void {
    const { weights, blocked } = this;
    let nearest = UNBLOCKED;
    let farthest = 0;
    for (let tap = 0; tap < TAPS; tap++) {
      nearest = Math.min(nearest, this.nearest[ray + tap]);
      farthest = Math.max(farthest, this.farthest[ray + tap]);
    }
    for (let step = 0; step < FINE_RAYS; step++) {
      let shade = 0.5;
      for (let tap = 0; tap < TAPS; tap++) shade += weights[step * TAPS + tap] * blocked[ray + tap];
      const at = (ray * FINE_RAYS + step) * 4;
      bytes[at] = nearest;
      bytes[at + 1] = farthest;
      bytes[at + 2] = shade;
    }
  }
}
