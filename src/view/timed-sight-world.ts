import { SightWorld, type Vec3 } from 'duskward/fog';

/** Share of the average that each new fill makes up. */
const SMOOTHING = 0.02;

/** A SightWorld that knows how long its ray fills take. */
export class TimedSightWorld extends SightWorld {
  /** A running average, since a browser's clock is coarser than one fill. */
  fillMilliseconds = 0;

  override fillDistances(eye: Vec3, radius: number, out: Float32Array): Float32Array {
    const start = performance.now();
    super.fillDistances(eye, radius, out);
    this.fillMilliseconds += (performance.now() - start - this.fillMilliseconds) * SMOOTHING;
    return out;
  }
}
