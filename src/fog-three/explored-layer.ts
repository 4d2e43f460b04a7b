import { DataTexture, LinearFilter, RedFormat, Vector2, Vector3, Vector4 } from 'three';
import { reject } from '../fog/checks.js';
import { ExploredMap, type Vec3 } from '../fog/index.js';

/** Specks of noise across a grain. One is about two pixels at 36 pixels to a unit. */
const SPECKS_PER_GRAIN = 6;
/** The noise repeats after this many specks, which keeps its coordinates small on any map. */
const NOISE_PERIOD = 1024;

/** An explored map as a texture. It shares the map's bytes, and sends them when they change. */
export class ExploredLayer {
  readonly texture: DataTexture;
  readonly uniforms;
  private version = -1;

  constructor(private readonly map: ExploredMap) {
    if (!(map instanceof ExploredMap)) reject('explored', 'an ExploredMap', map);
    const { width, depth, grain } = map.settings;
    this.texture = new DataTexture(map.data, map.columns, map.rows, RedFormat);
    this.texture.minFilter = this.texture.magFilter = LinearFilter;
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
    this.version = map.version;
    this.texture.needsUpdate = true;
  }
}
