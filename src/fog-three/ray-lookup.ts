import { DataTexture, LinearFilter, RedFormat, RepeatWrapping } from 'three';
import type { SightWorld, Vec3 } from '../fog/index.js';
import { FINE_RAYS, FIRST_TAP, LAST_TAP } from './opacity.js';

/** The ray lengths round one eye, as the two small textures that the shader reads. */
export class RayLookup {
  /** One row, red channel: ray i's length over the radius. */
  readonly texture: DataTexture;
  /** Row 0: the finer rays round ray i. Row 1: the shortest and longest in its taps. */
  readonly detail: DataTexture;
  /** Every ray, the finer ones too. */
  readonly fine: Uint8Array;
  private readonly distances: Float32Array;
  private readonly lengths: Uint8Array;
  private readonly details: Uint8Array;
  private readonly shortest: Uint8Array;
  private readonly longest: Uint8Array;

  constructor(readonly rays: number) {
    this.distances = new Float32Array(rays * FINE_RAYS);
    this.fine = new Uint8Array(rays * FINE_RAYS);
    this.lengths = new Uint8Array(rays);
    this.details = new Uint8Array(rays * 2 * 4);
    this.shortest = new Uint8Array(rays);
    this.longest = new Uint8Array(rays);

    this.texture = new DataTexture(this.lengths, rays, 1, RedFormat);
    this.texture.minFilter = this.texture.magFilter = LinearFilter;
    this.detail = new DataTexture(this.details, rays, 2);
    this.texture.wrapS = this.detail.wrapS = RepeatWrapping;
    this.texture.needsUpdate = this.detail.needsUpdate = true;
  }

  /** Sends the textures to the GPU again only if a byte changed. */
  refresh(world: SightWorld, eye: Vec3, radius: number): void {
    const { distances, fine } = this;
    world.fillDistances(eye, radius, distances);
    const bytesPerUnit = radius > 0 ? 255 / radius : 0;
    let difference = 0;
    for (let ray = 0; ray < fine.length; ray++) {
      const byte = (distances[ray] * bytesPerUnit + 0.5) | 0;
      difference |= byte ^ fine[ray];
      fine[ray] = byte;
    }
    if (difference === 0) return;
    this.packRays();
    this.packBounds();
    this.texture.needsUpdate = this.detail.needsUpdate = true;
  }

  dispose(): void {
    this.texture.dispose();
    this.detail.dispose();
  }

  private packRays(): void {
    const { fine, details } = this;
    for (let ray = 0; ray < this.rays; ray++) {
      const middle = ray * FINE_RAYS;
      const before = ray === 0 ? fine.length : middle;
      details[ray * 4] = fine[before - 2];
      details[ray * 4 + 1] = fine[before - 1];
      details[ray * 4 + 2] = fine[middle + 1];
      details[ray * 4 + 3] = fine[middle + 2];
      let shortest = fine[middle];
      let longest = fine[middle];
      for (let at = ray * 4; at < ray * 4 + 4; at++) {
        shortest = Math.min(shortest, details[at]);
        longest = Math.max(longest, details[at]);
      }
      this.lengths[ray] = fine[middle];
      this.shortest[ray] = shortest;
      this.longest[ray] = longest;
    }
  }

  private packBounds(): void {
    const { rays, details } = this;
    for (let ray = 0; ray < rays; ray++) {
      let shortest = 255;
      let longest = 0;
      for (let tap = FIRST_TAP; tap <= LAST_TAP; tap++) {
        const neighbour = (ray + tap + rays) % rays;
        shortest = Math.min(shortest, this.shortest[neighbour]);
        longest = Math.max(longest, this.longest[neighbour]);
      }
      details[(rays + ray) * 4] = shortest;
      details[(rays + ray) * 4 + 1] = longest;
    }
  }
}
