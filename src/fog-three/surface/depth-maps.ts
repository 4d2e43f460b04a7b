import { DataTexture, FloatType, RGBAFormat, type Texture } from 'three';
import { MAX_COORDINATE } from '../../fog/checks.js';
import type { SightWorld } from '../../fog/index.js';
import { emptyArea } from '../../fog/types.js';
import { COLUMNS_PER_TEXEL, ROWS } from './depth-layout.js';
import { DepthScanner } from './depth-scanner.js';

/** So many maps that are a little out of date are scanned again in one update. The rest wait. */
const SCANS_PER_UPDATE = 2;
/** A map is out of date when its source has moved this many skins, and useless after that many. */
const STALE_SKINS = 1.5;
const USELESS_SKINS = 40;
const TOLERANCE_SKINS = 2;

/** The centre and radius of a scan. They begin as fractions, so that V8 stores them unboxed. */
class Ball {
  x = 0.5;
  y = 0.5;
  z = 0.5;
  radius = 0.5;
}

/** The depths round one eye or light. */
export class DepthMap {
  readonly wanted = new Ball();
  readonly scanned = new Ball();
  isInUse = false;
  /** Its place in the texture, which it is given when it is first used. */
  slot = -1;
  /** The updates for which it has been out of date. With Infinity, it cannot wait. */
  overdue = Infinity;
}

/** Keeps depth maps up to date, one below another in a texture. */
export class DepthMaps {
  readonly uniform: { value: Texture };
  /** The smallest length that matters, in world units. */
  skin = 0.5;
  private columns = COLUMNS_PER_TEXEL;
  private slots: Float32Array[] = [];
  private worldVersion = -1;
  private readonly scanner: DepthScanner;
  private readonly area = emptyArea();

  constructor(
    private readonly world: SightWorld,
    private readonly maps: readonly DepthMap[],
  ) {
    this.scanner = new DepthScanner(world);
    this.uniform = { value: this.makeTexture(1) };
  }

  setColumns(columns: number): void {
    if (columns === this.columns) return;
    this.columns = columns;
    this.resize(this.slots.length);
  }

  /** Makes the next update scan every map again. */
  forget(): void {
    for (const map of this.maps) map.overdue = Infinity;
  }

  update(): void {
    const { maps } = this;
    this.giveSlots();
    this.followWorld();
    let scans = 0;
    for (let index = 0; index < maps.length; index++) {
      const map = maps[index];
      this.age(map);
      // The first is the player's own, and never waits.
      if (!map.isInUse || map.overdue < (index === 0 ? 1 : Infinity)) continue;
      this.scan(map);
      scans++;
    }
    for (; scans < SCANS_PER_UPDATE; scans++) this.scanMostOverdue();
  }

  private giveSlots(): void {
    const { maps } = this;
    let count = 0;
    for (let index = 0; index < maps.length; index++) count = Math.max(count, maps[index].slot + 1);
    for (let index = 0; index < maps.length; index++) {
      if (maps[index].isInUse && maps[index].slot < 0) maps[index].slot = count++;
    }
    if (count > this.slots.length) this.resize(count);
  }

  private resize(slotCount: number): void {
    this.uniform.value.dispose();
    this.uniform.value = this.makeTexture(slotCount);
    this.forget();
  }

  private makeTexture(slotCount: number): Texture {
    const size = ROWS * this.columns;
    const data = new Float32Array(slotCount * size);
    this.slots = Array.from({ length: slotCount }, (_, slot) =>
      data.subarray(slot * size, (slot + 1) * size),
    );
    const width = this.columns / COLUMNS_PER_TEXEL;
    const texture = new DataTexture(data, width, slotCount * ROWS, RGBAFormat, FloatType);
    texture.needsUpdate = true;
    return texture;
  }

  private followWorld(): void {
    const { world, area, maps } = this;
    while (this.worldVersion !== world.version) {
      this.worldVersion = world.changes.readAfter(this.worldVersion, area);
      for (let index = 0; index < maps.length; index++) {
        const { x, z, radius } = maps[index].scanned;
        const gapX = Math.max(area.minX - x, x - area.maxX, 0);
        const gapZ = Math.max(area.minZ - z, z - area.maxZ, 0);
        if (gapX * gapX + gapZ * gapZ <= radius * radius) maps[index].overdue ||= 1;
      }
    }
  }

  private age(map: DepthMap): void {
    const { wanted, scanned } = map;
    const movedSquared =
      (wanted.x - scanned.x) ** 2 + (wanted.y - scanned.y) ** 2 + (wanted.z - scanned.z) ** 2;
    const skins =
      (Math.sqrt(movedSquared) + Math.max(wanted.radius - scanned.radius, 0)) / this.skin;
    if (!map.isInUse || skins > USELESS_SKINS) map.overdue = Infinity;
    else if (map.overdue > 0 || skins > STALE_SKINS) map.overdue++;
  }

  private scanMostOverdue(): void {
    let chosen: DepthMap | undefined;
    for (let index = 0; index < this.maps.length; index++) {
      const map = this.maps[index];
      if (map.isInUse && map.overdue > (chosen?.overdue ?? 0)) chosen = map;
    }
    if (chosen) this.scan(chosen);
  }

  private scan(map: DepthMap): void {
    const { scanner } = this;
    const { wanted, scanned } = map;
    scanner.eye.x = scanned.x = wanted.x;
    scanner.eye.y = scanned.y = wanted.y;
    scanner.eye.z = scanned.z = wanted.z;
    scanned.radius = wanted.radius;
    // The world refuses a ray that ends beyond its bounds.
    const farthest = Math.max(Math.abs(wanted.x), Math.abs(wanted.y), Math.abs(wanted.z));
    scanner.radius = Math.min(wanted.radius, (MAX_COORDINATE - farthest) / 2);
    scanner.tolerance = TOLERANCE_SKINS * this.skin;
    scanner.scan(this.slots[map.slot], this.columns);
    map.overdue = 0;
    this.uniform.value.needsUpdate = true;
  }
}
