import { DataTexture, LinearFilter, RedFormat, RepeatWrapping } from 'three';
import type { SightWorld, Vec3 } from '../fog/index.js';
import { FINE_RAYS } from './opacity.js';
import { RaySummary, splitIntoRows } from './ray-summary.js';

/** The ray lengths round each eye and light, as rows of the small textures that the shader reads. */
export class RayLookup {
  /** Red channel: ray i's length over the radius. */
  readonly texture: DataTexture;
  /** The four finer rays round ray i. */
  readonly detail: DataTexture;
  readonly summary: RaySummary;
  /** For each row, every ray, the finer ones too. */
  readonly fine: Uint8Array[];
  private readonly distances: Float32Array;
  private readonly lengths: Uint8Array[];
  private readonly details: Uint8Array[];

  constructor(
    readonly rays: number,
    readonly rows = 1,
  ) {
    this.distances = new Float32Array(rays * FINE_RAYS);
    const lengths = new Uint8Array(rays * rows);
    const details = new Uint8Array(rays * 4 * rows);
    this.fine = splitIntoRows(new Uint8Array(rays * FINE_RAYS * rows), rows);
    this.lengths = splitIntoRows(lengths, rows);
    this.details = splitIntoRows(details, rows);

    this.texture = new DataTexture(lengths, rays, rows, RedFormat);
    this.texture.minFilter = this.texture.magFilter = LinearFilter;
    this.detail = new DataTexture(details, rays, rows);
    this.summary = new RaySummary(rays, rows);
    this.texture.wrapS = this.detail.wrapS = RepeatWrapping;
    this.texture.needsUpdate = this.detail.needsUpdate = true;
  }

  setSmoothing(angularSmoothing: number): void {
    this.summary.setSmoothing(angularSmoothing);
    this.fine.forEach((fine, row) => this.summary.refresh(fine, row));
  }

  /** Sends the textures to the GPU again only if a byte changed. */
  refresh(world: SightWorld, eye: Vec3, radius: number, row = 0): void {
    const { distances } = this;
    const fine = this.fine[row];
    world.fillDistances(eye, radius, distances);
    const bytesPerUnit = radius > 0 ? 255 / radius : 0;
    let difference = 0;
    for (let ray = 0; ray < fine.length; ray++) {
      const byte = (distances[ray] * bytesPerUnit + 0.5) | 0;
      difference |= byte ^ fine[ray];
      fine[ray] = byte;
    }
    if (difference === 0) return;
    this.packRays(row);
    this.summary.refresh(fine, row);
    this.texture.needsUpdate = this.detail.needsUpdate = true;
  }

  dispose(): void {
    this.texture.dispose();
    this.detail.dispose();
    this.summary.texture.dispose();
  }

  private packRays(row: number): void {
    const fine = this.fine[row];
    const lengths = this.lengths[row];
    const details = this.details[row];
    for (let ray = 0; ray < this.rays; ray++) {
      const middle = ray * FINE_RAYS;
      const before = ray === 0 ? fine.length : middle;
      details[ray * 4] = fine[before - 2];
      details[ray * 4 + 1] = fine[before - 1];
      details[ray * 4 + 2] = fine[middle + 1];
      details[ray * 4 + 3] = fine[middle + 2];
      lengths[ray] = fine[middle];
    }
  }
}
