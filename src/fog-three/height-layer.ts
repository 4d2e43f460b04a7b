import { DataTexture, LinearFilter, RGFormat, Vector4 } from 'three';
import { STOPS_EXPLORATION } from '../fog/sight/blocker-store.js';
import { checkCoordinate, checkObject, checkPositive, reject } from '../fog/checks.js';
import { Crossing } from '../fog/sight/crossing.js';
import type { SightWorld, Vec3 } from '../fog/index.js';
import { type Area, emptyArea } from '../fog/types.js';
import { warnOfUnknown } from '../fog/unknown-options.js';
import type { CameraCorners } from './camera-corners.js';
import { RECORD, MIN_Y, MAX_Y } from '../fog/shapes/shape.js';

/** The ground that the height map covers, in world units. */
export interface HeightsOptions {
  width: number;
  depth: number;
  /** The corner with the least x and z. Default (0, 0). */
  originX?: number;
  originZ?: number;
  /** Default 0.25. */
  cellSize?: number;
  /** The ground's height, read once for each cell. Default: level, at 0. */
  groundY?: (x: number, z: number) => number;
}

/** The least texture size that WebGL2 guarantees. */
const MAX_CELLS_ACROSS = 2048;
/** A blocker that starts higher above the ground is an arch, which a height map cannot hold. */
const MAX_GAP_BENEATH = 0.5;

const OPTIONS = ['width', 'depth', 'originX', 'originZ', 'cellSize', 'groundY'];

function checkOptions(options: HeightsOptions): Required<HeightsOptions> {
  checkObject('heights', options);
  warnOfUnknown('FogOverlay’s heights', options, OPTIONS);
  const { width, depth, originX = 0, originZ = 0, cellSize = 0.25, groundY = () => 0 } = options;
  checkPositive('heights.width', width);
  checkPositive('heights.depth', depth);
  checkCoordinate('heights.originX', originX);
  checkCoordinate('heights.originZ', originZ);
  checkPositive('heights.cellSize', cellSize);
  if (typeof groundY !== 'function') reject('heights.groundY', 'a function', groundY);
  const leastCellSize = Math.max(width, depth) / MAX_CELLS_ACROSS;
  if (cellSize < leastCellSize) {
    reject('heights.cellSize', `at least ${leastCellSize} for a map this large`, cellSize);
  }
  return { width, depth, originX, originZ, cellSize, groundY };
}

/** A height map of the ground and the blockers that stand on it, kept in step with the world. */
export class HeightLayer {
  readonly texture: DataTexture;
  readonly uniforms;
  private readonly options: Required<HeightsOptions>;
  private readonly columns: number;
  private readonly rows: number;
  private readonly ground: Float32Array;
  private readonly tops: Float32Array;
  private readonly bytes: Uint8Array;
  private lowest = Infinity;
  private highest = -Infinity;
  private version = -1;
  private readonly changed = emptyArea();
  private readonly bounds = emptyArea();
  private readonly cells = { left: 0, right: 0, top: 0, bottom: 0 };
  /** An upright line through a cell's centre, from above a blocker down to the ground. */
  private readonly probe: Crossing;

  constructor(
    private readonly world: SightWorld,
    options: HeightsOptions,
  ) {
    this.options = checkOptions(options);
    const { width, depth, originX, originZ, cellSize, groundY } = this.options;
    this.columns = Math.ceil(width / cellSize);
    this.rows = Math.ceil(depth / cellSize);
    this.probe = new Crossing(world.store);
    this.probe.stepX = this.probe.stepZ = this.probe.stepLength = 0;
    // Half a cell of growth, so that a thin wall still covers a cell's centre.
    this.probe.growth = cellSize / 2;
    this.ground = Float32Array.from({ length: this.columns * this.rows }, (_, cell) => {
      const x = originX + ((cell % this.columns) + 0.5) * cellSize;
      const y = groundY(x, originZ + (Math.floor(cell / this.columns) + 0.5) * cellSize);
      checkCoordinate('the result of heights.groundY', y);
      this.lowest = Math.min(this.lowest, y);
      return y;
    });
    this.tops = this.ground.slice();
    this.bytes = new Uint8Array(2 * this.ground.length);
    this.texture = new DataTexture(this.bytes, this.columns, this.rows, RGFormat);
    this.texture.minFilter = this.texture.magFilter = LinearFilter;
    this.uniforms = {
      uHeights: { value: this.texture },
      uHeightsPlace: { value: new Vector4() },
      uHeightsScale: { value: new Vector4() },
    };
  }

  update(feet: Vec3, corners: CameraCorners): void {
    while (this.version !== this.world.version) {
      this.version = this.world.changes.readAfter(this.version, this.changed);
      this.redrawChanged();
    }
    const { originX, originZ, cellSize } = this.options;
    const place = this.uniforms.uHeightsPlace.value;
    place.z = 1 / (this.columns * cellSize);
    place.w = 1 / (this.rows * cellSize);
    place.x = (feet.x - originX) * place.z;
    place.y = (feet.z - originZ) * place.w;
    const scale = this.uniforms.uHeightsScale.value;
    scale.x = this.lowest - feet.y;
    scale.y = this.highest - feet.y;
    scale.z = Math.min(scale.y, corners.startHeight);
    scale.w = cellSize;
  }

  dispose(): void {
    this.texture.dispose();
  }

  private redrawChanged(): void {
    const { changed, columns, tops } = this;
    const { originX, originZ, cellSize } = this.options;
    const { left, right, top, bottom } = this.cellsUnder(changed);
    if (left > right || top > bottom) return;
    for (let row = top; row <= bottom; row++) {
      for (let cell = row * columns + left; cell <= row * columns + right; cell++) {
        tops[cell] = this.ground[cell];
      }
    }

    changed.minX = originX + (left - 1) * cellSize;
    changed.maxX = originX + (right + 2) * cellSize;
    changed.minZ = originZ + (top - 1) * cellSize;
    changed.maxZ = originZ + (bottom + 2) * cellSize;
    const { grid } = this.world;
    const count = grid.gather(changed);
    for (let index = 0; index < count; index++) this.raise(grid.gathered[index]);

    const highestBefore = this.highest;
    for (let row = top; row <= bottom; row++) {
      for (let cell = row * columns + left; cell <= row * columns + right; cell++) {
        if (tops[cell] > this.highest) this.highest = tops[cell];
      }
    }
    // A new highest point changes what every byte stands for.
    if (this.highest === highestBefore) this.encodeRows(top, bottom);
    else this.encodeRows(0, this.rows - 1);
  }

  private raise(slot: number): void {
    const { store } = this.world;
    // Smoke and bars have no surface to fog.
    if ((store.flags[slot] & STOPS_EXPLORATION) === 0) return;
    const { bounds, changed, probe } = this;
    const { originX, originZ, cellSize } = this.options;
    const minY = store.records[slot * RECORD + MIN_Y];
    const maxY = store.records[slot * RECORD + MAX_Y];
    probe.startY = maxY + cellSize;
    store.boundsOf(slot, bounds);
    bounds.minX = Math.max(bounds.minX, changed.minX);
    bounds.maxX = Math.min(bounds.maxX, changed.maxX);
    bounds.minZ = Math.max(bounds.minZ, changed.minZ);
    bounds.maxZ = Math.min(bounds.maxZ, changed.maxZ);
    const { left, right, top, bottom } = this.cellsUnder(bounds);
    for (let row = top; row <= bottom; row++) {
      probe.startZ = originZ + (row + 0.5) * cellSize;
      for (let column = left; column <= right; column++) {
        const cell = row * this.columns + column;
        if (maxY <= this.tops[cell] || minY > this.ground[cell] + MAX_GAP_BENEATH) continue;
        probe.startX = originX + (column + 0.5) * cellSize;
        probe.stepY = this.tops[cell] - probe.startY;
        probe.enter = 0;
        probe.exit = 1;
        if (!probe.clipTo(slot)) continue;
        // The top of a mesh or a terrain is where the probe meets it.
        this.tops[cell] = Math.min(maxY, probe.startY + probe.enter * probe.stepY);
      }
    }
  }

  private encodeRows(top: number, bottom: number): void {
    const { bytes, tops, lowest } = this;
    const bytesPerUnit = this.highest > lowest ? 255 / (this.highest - lowest) : 0;
    for (let cell = top * this.columns; cell < (bottom + 1) * this.columns; cell++) {
      bytes[2 * cell] = Math.round((tops[cell] - lowest) * bytesPerUnit);
      bytes[2 * cell + 1] = Math.round((this.ground[cell] - lowest) * bytesPerUnit);
    }
    this.texture.needsUpdate = true;
  }

  /** With one cell to spare for a footprint's growth. */
  private cellsUnder(area: Area): typeof this.cells {
    const { cells } = this;
    const { originX, originZ, cellSize } = this.options;
    cells.left = Math.max(0, Math.floor((area.minX - originX) / cellSize) - 1);
    cells.right = Math.min(this.columns - 1, Math.floor((area.maxX - originX) / cellSize) + 1);
    cells.top = Math.max(0, Math.floor((area.minZ - originZ) / cellSize) - 1);
    cells.bottom = Math.min(this.rows - 1, Math.floor((area.maxZ - originZ) / cellSize) + 1);
    return cells;
  }
}
