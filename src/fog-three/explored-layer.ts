import { LinearFilter, Vector2, Vector3, Vector4 } from 'three';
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
  private readonly area = emptyArea();
  private readonly range = noCells();

  constructor(private readonly map: ExploredMap) {
    // `instanceof` would keep the whole class in the bundle of a game that explores nothing.
    if (typeof map?.revealSeen !== 'function') reject('explored', 'an ExploredMap', map);
    const { width, depth, grain } = map.settings;
    this.texture = new PatchedTexture(map.data, map.columns, map.rows);
    this.texture.minFilter = this.texture.magFilter = LinearFilter;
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
    const { area, range, texture } = this;
    const { changes } = map.cells;
    while (this.version !== changes.version) {
      this.version = changes.readAfter(this.version, area, changes.kept);
      if (findCells(map.cells, area, 0, range)) texture.markChanged(range);
    }
    texture.sendChanges();
  }
}
