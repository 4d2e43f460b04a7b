import type { MapOutline } from '../types.js';
import { boundsOf, TINY } from './outlines.js';

/** World units between points. So one runs along the middle of a passage that is one unit wide. */
export const MASK_STEP = 0.5;
/** Points that may be marked in all. Only thousands of huge shapes on top of each other need more. */
const MOST_WORK = 2e8;
const WORK_OF_A_ROW = 64;

/** The X, from its centre, at which a line at `z` from its centre enters and leaves a shape. */
function spanFinder(outline: MapOutline, margin: number): (z: number) => [number, number] {
  if (outline.shape === 'circle') {
    return (z) => {
      const half = Math.sqrt((outline.radius + margin) ** 2 - z * z);
      return [-half, half];
    };
  }
  // Never quite zero, so that a box along an axis needs no case of its own.
  const [cosine, sine] = [Math.cos(outline.angle) || 1e-12, Math.sin(outline.angle) || 1e-12];
  const halfAlong = (outline.halfX + margin) / Math.abs(cosine);
  const halfAcross = (outline.halfZ + margin) / Math.abs(sine);
  return (z) => {
    const [along, across] = [(-z * sine) / cosine, (z * cosine) / sine];
    return [
      Math.max(along - halfAlong, across - halfAcross),
      Math.min(along + halfAlong, across + halfAcross),
    ];
  };
}

/** A grid of points over a level, each marked or not. */
export class GroundMask {
  readonly columns: number;
  readonly rows: number;
  readonly marks: Uint8Array;
  private work = 0;

  constructor(width: number, depth: number) {
    this.columns = width / MASK_STEP + 1;
    this.rows = depth / MASK_STEP + 1;
    this.marks = new Uint8Array(this.columns * this.rows);
  }

  /** The index of the nearest point, or -1 outside the level. */
  indexAt(x: number, z: number): number {
    const column = Math.round(x / MASK_STEP);
    const row = Math.round(z / MASK_STEP);
    const isInside = column >= 0 && column < this.columns && row >= 0 && row < this.rows;
    return isInside ? row * this.columns + column : -1;
  }

  /** Marks the points that are inside the shape, or within about `margin` of it. */
  cover(outline: MapOutline, margin = TINY): void {
    const { minZ, maxZ } = boundsOf(outline);
    const spanAt = spanFinder(outline, margin);
    const firstRow = Math.max(0, Math.ceil((minZ - margin) / MASK_STEP));
    const lastRow = Math.min(this.rows - 1, Math.floor((maxZ + margin) / MASK_STEP));
    for (let row = firstRow; row <= lastRow && this.work < MOST_WORK; row++) {
      const [from, to] = spanAt(row * MASK_STEP - outline.z);
      const first = Math.max(0, Math.ceil((outline.x + from) / MASK_STEP));
      const last = Math.min(this.columns - 1, Math.floor((outline.x + to) / MASK_STEP));
      this.work += WORK_OF_A_ROW;
      if (!(first <= last)) continue;
      this.marks.fill(1, row * this.columns + first, row * this.columns + last + 1);
      this.work += last - first;
    }
  }
}
