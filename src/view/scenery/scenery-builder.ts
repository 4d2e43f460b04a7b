import { ImprovedNoise } from 'three/addons/math/ImprovedNoise.js';
import { measureClearance } from '../../world/footprint.js';
import {
  contains,
  type Floor,
  type Point,
  type Rectangle,
  type Scenery,
} from '../../world/level.js';
import { SeededRandom } from '../seeded-random.js';
import { Shapes } from '../shapes.js';
import { Ground } from '../../world/ground.js';
import { STAGE_PALETTES, type StagePalette, themeOf } from '../themes.js';
import { measured, type MeasuredSolid } from './measured-solid.js';

const noise = new ImprovedNoise();
/** World units beyond which nothing is dressed or shaded differently for being near a solid. */
const NEAR = 3;

/** World units of ground beyond the map, so that no screen reaches its edge. */
export const MARGIN = 16;

const EVERYWHERE = { minX: -Infinity, minZ: -Infinity, maxX: Infinity, maxZ: Infinity };

/** Smooth noise in about [-1, 1], with features `size` units across. */
export const patchAt = (x: number, z: number, size: number) =>
  noise.noise(x / size, 0.37 * size, z / size);

/** Collects the triangles of a stage's fixed scenery, and answers questions about its layout. */
export class SceneryBuilder {
  readonly shapes = new Shapes();
  readonly random: SeededRandom;
  readonly palette: StagePalette;
  readonly solids: MeasuredSolid[];
  /** The solids that always stand on the ground. */
  private readonly grounded: MeasuredSolid[];
  private readonly nearby = new Map<number, MeasuredSolid[]>();

  /** With `part`, it builds that rectangle alone, and `scenery` need only list the solids near it. */
  constructor(
    readonly scenery: Scenery,
    readonly part?: Rectangle,
    readonly ground = new Ground(scenery),
  ) {
    this.random = new SeededRandom(7 + (part ? part.minZ * 4096 + part.minX : 0));
    this.palette = STAGE_PALETTES[themeOf(scenery)];
    this.solids = scenery.solids.map(measured);
    this.grounded = this.solids.filter(
      (solid) => solid.minY === 0 && solid.group === undefined && !solid.blows,
    );
  }

  /** As much of a rectangle as is being built. If none is, it has no width or depth. */
  crop<Area extends Rectangle>(area: Area): Area {
    const part = this.part ?? EVERYWHERE;
    const minX = Math.max(area.minX, part.minX);
    const minZ = Math.max(area.minZ, part.minZ);
    const maxX = Math.max(minX, Math.min(area.maxX, part.maxX));
    const maxZ = Math.max(minZ, Math.min(area.maxZ, part.maxZ));
    return { ...area, minX, minZ, maxX, maxZ };
  }

  /** As much as is being built of the map, widened by `margin`. */
  area(margin = 0): Rectangle {
    const { width, depth } = this.scenery;
    return this.crop({ minX: -margin, minZ: -margin, maxX: width + margin, maxZ: depth + margin });
  }

  /** Random places on the map, `density` for each square unit. */
  *scatter(density: number): Generator<Point> {
    const { minX, minZ, maxX, maxZ } = this.area();
    for (let count = (maxX - minX) * (maxZ - minZ) * density; count > 0; count--)
      yield { x: this.random.between(minX, maxX), z: this.random.between(minZ, maxZ) };
  }

  floorAt(x: number, z: number): Floor['kind'] {
    return this.scenery.floors.findLast((floor) => contains(floor, { x, z }))?.kind ?? 'grass';
  }

  /** Distance to the nearest solid on the ground, up to 3 units. Negative inside one. */
  roomAt(point: Point, except?: MeasuredSolid): number {
    let room = NEAR;
    for (const solid of this.solidsNear(point)) {
      if (solid === except) continue;
      room = Math.min(room, measureClearance(solid, point).distance);
    }
    return room;
  }

  /** All that is off the map counts. */
  isRock(point: Point): boolean {
    const { width, depth } = this.scenery;
    if (!contains({ minX: 0, minZ: 0, maxX: width, maxZ: depth }, point)) return true;
    return this.solidsNear(point).some(
      (solid) => solid.kind === 'rock' && measureClearance(solid, point).distance <= 0,
    );
  }

  private solidsNear({ x, z }: Point) {
    const [column, row] = [Math.round(x / NEAR), Math.round(z / NEAR)];
    const key = row * 4096 + column;
    let solids = this.nearby.get(key);
    if (!solids) {
      const middle = { x: column * NEAR, z: row * NEAR };
      solids = this.grounded.filter((solid) => measureClearance(solid, middle).distance < 2 * NEAR);
      this.nearby.set(key, solids);
    }
    return solids;
  }
}
