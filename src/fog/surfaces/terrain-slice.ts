import type { Terrain } from '../shapes/terrain.js';
import { BLOCK } from './height-field.js';
import type { Slicer } from './slicer.js';

/** A cut that passes closer to the eye than this share of a skin is lost in rounding. */
const EDGE_ON = 1e-3;

/** Cuts the hills round an eye along the contour of its height. */
export class TerrainSlice {
  /** The cells within reach. */
  private left = 0;
  private right = 0;
  private top = 0;
  private bottom = 0;
  /** Four corners of (x, y, z), for two triangles that share the second and the third. */
  private readonly quad = new Float64Array(12);

  slice(slicer: Slicer, terrain: Terrain): void {
    const { cellSize, field } = terrain;
    const { columns, rows, blockSpans, blocksAcross } = field;
    const { radius, skin } = slicer.caster;
    slicer.touch = 0;
    slicer.edgeOn = skin * EDGE_ON;
    const left = Math.max(0, Math.floor((slicer.eyeX - radius) / cellSize));
    const right = Math.min(columns - 2, Math.floor((slicer.eyeX + radius) / cellSize));
    const top = Math.max(0, Math.floor((slicer.eyeZ - radius) / cellSize));
    const bottom = Math.min(rows - 2, Math.floor((slicer.eyeZ + radius) / cellSize));
    if (left > right || top > bottom) return;
    this.left = left | 0;
    this.right = right | 0;
    this.top = top | 0;
    this.bottom = bottom | 0;

    for (let row = this.top - (this.top % BLOCK); row <= bottom; row += BLOCK) {
      for (let column = this.left - (this.left % BLOCK); column <= right; column += BLOCK) {
        const at = 2 * ((row / BLOCK) * blocksAcross + column / BLOCK);
        if (slicer.eyeY < blockSpans[at] || slicer.eyeY > blockSpans[at + 1]) continue;
        this.sliceBlock(slicer, terrain, column, row);
      }
    }
    for (let row = this.top; row <= bottom; row++) {
      if (left === 0) this.sliceRim(slicer, terrain, row * columns, columns);
      if (right === columns - 2) this.sliceRim(slicer, terrain, (row + 1) * columns - 1, columns);
    }
    for (let column = this.left; column <= right; column++) {
      if (top === 0) this.sliceRim(slicer, terrain, column, 1);
      if (bottom === rows - 2) this.sliceRim(slicer, terrain, (rows - 1) * columns + column, 1);
    }
  }

  private sliceBlock(slicer: Slicer, terrain: Terrain, left: number, top: number): void {
    const { heights, columns } = terrain.field;
    const { eyeY } = slicer;
    const right = Math.min(left + BLOCK - 1, this.right);
    const bottom = Math.min(top + BLOCK - 1, this.bottom);
    for (let row = Math.max(top, this.top); row <= bottom; row++) {
      for (let column = Math.max(left, this.left); column <= right; column++) {
        const at = row * columns + column;
        const nearAbove = +(heights[at] > eyeY) + +(heights[at + 1] > eyeY);
        const farAbove = +(heights[at + columns] > eyeY) + +(heights[at + columns + 1] > eyeY);
        if ((nearAbove + farAbove) % 4 === 0) continue;
        this.setCorner(0, terrain, at);
        this.setCorner(3, terrain, at + 1);
        this.setCorner(6, terrain, at + columns);
        this.setCorner(9, terrain, at + columns + 1);
        this.cutQuad(slicer);
      }
    }
  }

  /** The upright face under the rim, from one vertex to the next. */
  private sliceRim(slicer: Slicer, terrain: Terrain, vertex: number, stride: number): void {
    const { quad } = this;
    const { heights } = terrain.field;
    if (heights[vertex] <= slicer.eyeY && heights[vertex + stride] <= slicer.eyeY) return;
    this.setCorner(0, terrain, vertex);
    this.setCorner(3, terrain, vertex + stride);
    this.setCorner(6, terrain, vertex);
    this.setCorner(9, terrain, vertex + stride);
    quad[7] = quad[10] = Math.min(quad[1], quad[4], slicer.eyeY) - terrain.cellSize;
    this.cutQuad(slicer);
  }

  private setCorner(at: number, { field, cellSize }: Terrain, vertex: number): void {
    const row = (vertex / field.columns) | 0;
    this.quad[at] = (vertex - row * field.columns) * cellSize;
    this.quad[at + 1] = field.heights[vertex];
    this.quad[at + 2] = row * cellSize;
  }

  private cutQuad(slicer: Slicer): void {
    slicer.cut(this.quad, 0, 3, 6);
    slicer.cut(this.quad, 3, 6, 9);
  }
}
