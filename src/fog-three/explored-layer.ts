import { LinearFilter, RedFormat, Vector2, Vector3, Vector4 } from 'three';
import { findCells, noCells } from '../fog/cells.js';
import { reject } from '../fog/checks.js';
import type { ExploredMap, Vec3 } from '../fog/index.js';
import { emptyArea } from '../fog/types.js';
import { PatchedTexture } from './patched-texture.js';

/** Specks of noise across a grain. One is about two pixels at 36 pixels to a unit. */
const SPECKS_PER_GRAIN = 6;
/** The noise repeats after this many specks, which keeps its coordinates small on any map. */
const NOISE_PERIOD = 1024;

/** An explored map as a texture. It shares the map's bytes, and sends those that change. */
export class ExploredLayer {
  readonly texture: PatchedTexture;
  readonly uniforms;
  private version = -1;
  /** For each row, its first and last changed columns. Last is less than first in a clean row. */
  private readonly firsts: Int32Array;
  private readonly lasts: Int32Array;
  private readonly area = emptyArea();
  private readonly range = noCells();

  constructor(private readonly map: ExploredMap) {
    // `instanceof` would keep the whole class in the bundle of a game that explores nothing.
    if (typeof map?.revealSeen !== 'function') reject('explored', 'an ExploredMap', map);
    const { width, depth, grain } = map.settings;
    this.texture = new PatchedTexture(map.data, map.columns, map.rows, RedFormat);
    this.texture.minFilter = this.texture.magFilter = LinearFilter;
    this.firsts = new Int32Array(map.rows);
    this.lasts = new Int32Array(map.rows);
    map.cells.changes.keepMany();
    const uvPerUnit = [1 / (map.columns * map.cellSize), 1 / (map.rows * map.cellSize)];
    this.uniforms = {
      uExplored: { value: this.texture },
      uExploredPlace: { value: new Vector4(0, 0, ...uvPerUnit) },
      uExploredSize: { value: new Vector2(width, depth) },
      uGrain: { value: new Vector3(grain, SPECKS_PER_GRAIN / grain, NOISE_PERIOD) },
    };
  }

  update(feet: Vec3): void {
    const { map } = this;
    const place = this.uniforms.uExploredPlace.value;
    place.x = feet.x - map.settings.originX;
    place.y = feet.z - map.settings.originZ;
    if (this.version === map.version) return;
    this.findChangedRows();
    const { firsts, lasts, texture } = this;
    for (let row = 0; row < map.rows; row++) {
      if (firsts[row] <= lasts[row]) texture.patchRow(row, firsts[row], lasts[row]);
    }
    texture.needsUpdate = true;
  }

  private findChangedRows(): void {
    const { firsts, lasts, area, range } = this;
    const { cells } = this.map;
    const { changes } = cells;
    firsts.fill(cells.columns);
    lasts.fill(-1);
    while (this.version !== changes.version) {
      this.version = changes.readAfter(this.version, area, changes.kept);
      if (!findCells(cells, area, 0, range)) continue;
      for (let row = range.top; row <= range.bottom; row++) {
        firsts[row] = Math.min(firsts[row], range.left);
        lasts[row] = Math.max(lasts[row], range.right);
      }
    }
  }
}
