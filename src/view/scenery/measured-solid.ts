import { type Footprint, footprintOf } from '../../world/footprint.js';
import type { Solid } from '../../world/level.js';

/** A solid with its footprint worked out. Models are built from this, whatever the solid's shape. */
export type MeasuredSolid = Solid & Footprint & { thickness: number };

export function measured(solid: Solid): MeasuredSolid {
  const footprint = footprintOf(solid);
  return { ...solid, ...footprint, thickness: 2 * footprint.halfWidth };
}
