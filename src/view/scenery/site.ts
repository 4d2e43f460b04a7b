import { ImprovedNoise } from 'three/addons/math/ImprovedNoise.js';
import { emptyClearance, footprintOf, measureClearance } from '../../world/footprint.js';
import { contains, type Floor, type Point, type Scenery, type Solid } from '../../world/level.js';
import { Dice } from '../dice.js';
import { Shapes } from '../shapes.js';
import { Ground } from '../../world/ground.js';
import { STAGE_PALETTES, type StagePalette, themeOf } from '../themes.js';

const noise = new ImprovedNoise();
/** World units beyond which nothing is dressed or shaded differently for being near a solid. */
const NEAR = 3;

/** Smooth noise in about [-1, 1], with features `size` units across. */
export const patchAt = (x: number, z: number, size: number) =>
  noise.noise(x / size, 0.37 * size, z / size);

/** A stage while it is being dressed: the shapes so far, and questions about the ground plan. */
export class Site {
  readonly shapes = new Shapes();
  readonly dice = new Dice(7);
  readonly ground: Ground;
  readonly palette: StagePalette;
  private readonly grounded;
  private readonly nearby = new Map<number, typeof this.grounded>();
  private readonly clearance = emptyClearance();

  constructor(readonly scenery: Scenery) {
    this.ground = new Ground(scenery);
    this.palette = STAGE_PALETTES[themeOf(scenery)];
    this.grounded = scenery.solids
      .filter((solid) => solid.minY === 0 && solid.name === undefined && !solid.blows)
      .map((solid) => ({ solid, footprint: footprintOf(solid) }));
  }

  floorAt(x: number, z: number): Floor['kind'] {
    return this.scenery.floors.findLast((floor) => contains(floor, { x, z }))?.kind ?? 'grass';
  }

  /** Distance to the nearest solid on the ground, up to 3 units. Negative inside one. */
  roomAt(point: Point, except?: Solid): number {
    let room = NEAR;
    for (const { solid, footprint } of this.solidsNear(point)) {
      if (solid === except) continue;
      room = Math.min(room, measureClearance(footprint, point, this.clearance).distance);
    }
    return room;
  }

  /** All that is off the map counts. */
  isRock(point: Point): boolean {
    const { width, depth } = this.scenery;
    if (!contains({ minX: 0, minZ: 0, maxX: width, maxZ: depth }, point)) return true;
    return this.solidsNear(point).some(
      ({ solid, footprint }) =>
        solid.kind === 'rock' && measureClearance(footprint, point, this.clearance).distance <= 0,
    );
  }

  private solidsNear({ x, z }: Point) {
    const [column, row] = [Math.round(x / NEAR), Math.round(z / NEAR)];
    const key = row * 4096 + column;
    let solids = this.nearby.get(key);
    if (!solids) {
      const middle = { x: column * NEAR, z: row * NEAR };
      solids = this.grounded.filter(
        ({ footprint }) => measureClearance(footprint, middle, this.clearance).distance < 2 * NEAR,
      );
      this.nearby.set(key, solids);
    }
    return solids;
  }
}
