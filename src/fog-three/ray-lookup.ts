import { DataTexture, LinearFilter, RedFormat, RepeatWrapping } from 'three';
import type { SightWorld, Vec3 } from '../fog/index.js';
import { FINE_RAYS } from './opacity.js';
import { RaySummary } from './ray-summary.js';

/** The ray lengths round one eye, as the small textures that the shader reads. */
export class RayLookup {
  /** One row, red channel: ray i's length over the radius. */
  readonly texture: DataTexture;
  /** The four finer rays round ray i. */
  readonly detail: DataTexture;
  readonly summary: RaySummary;
  /** Every ray, the finer ones too. */
  readonly fine: Uint8Array;
  private readonly distances: Float32Array;
  private readonly lengths: Uint8Array;
  private readonly details: Uint8Array;

  constructor(readonly rays: number) {
    this.distances = new Float32Array(rays * FINE_RAYS);
    this.fine = new Uint8Array(rays * FINE_RAYS);
    this.lengths = new Uint8Array(rays);
    this.details = new Uint8Array(rays * 4);

    this.texture = new DataTexture(this.lengths, rays, 1, RedFormat);
    this.texture.minFilter = this.texture.magFilter = LinearFilter;
    this.detail = new DataTexture(this.details, rays, 1);
    this.summary = new RaySummary(rays);
    this.texture.wrapS = this.detail.wrapS = RepeatWrapping;
    this.texture.needsUpdate = this.detail.needsUpdate = true;
  }

  setSmoothing(angularSmoothing: number): void {
    this.summary.setSmoothing(angularSmoothing);
    this.summary.refresh(this.fine);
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
    this.summary.refresh(fine);
    this.texture.needsUpdate = this.detail.needsUpdate = true;
  }

  dispose(): void {
    this.texture.dispose();
    this.detail.dispose();
    this.summary.texture.dispose();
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
      this.lengths[ray] = fine[middle];
    }
  }
}
