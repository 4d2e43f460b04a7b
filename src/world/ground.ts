import type { Blocker, TeamGridOptions } from 'duskward/fog';
import { footprintOf } from './footprint.js';
import type { Scenery, Terrace } from './level.js';

type Plan = Pick<Scenery, 'width' | 'depth' | 'terraces'>;

/** A height at the origin, and its change along X and along Z. */
const PLANE = 3;

function planeOf({ y, foot, ...edges }: Terrace): number[] {
  if (!foot) return [y, 0, 0];
  const isAlongX = foot.side.endsWith('X');
  const length = isAlongX ? edges.maxX - edges.minX : edges.maxZ - edges.minZ;
  const slope = ((y - foot.y) / length) * (foot.side.startsWith('min') ? 1 : -1);
  return [foot.y - slope * edges[foot.side], isAlongX ? slope : 0, isAlongX ? 0 : slope];
}

/** How high the ground is. Terraces and ramps lie on whole units. */
export class Ground {
  readonly highest: number;
  /** For each unit square, its terrace from 1, or 0. */
  private readonly cells: Uint8Array;
  private readonly planes: Float64Array;
  private readonly width: number;
  private readonly depth: number;
  private readonly terraces: Terrace[];

  constructor({ width, depth, terraces = [] }: Plan) {
    this.width = width;
    this.depth = depth;
    this.terraces = terraces;
    this.highest = Math.max(0, ...terraces.map(({ y }) => y));
    this.cells = new Uint8Array(width * depth);
    this.planes = Float64Array.from([0, 0, 0, ...terraces.flatMap(planeOf)]);
    terraces.forEach(({ minX, minZ, maxX, maxZ }, index) => {
      for (let z = minZ; z < maxZ; z++)
        this.cells.fill(index + 1, z * width + minX, z * width + maxX);
    });
  }

  heightAt(x: number, z: number): number {
    if (x < 0 || z < 0 || x >= this.width || z >= this.depth) return 0;
    const at = this.cells[(z | 0) * this.width + (x | 0)] * PLANE;
    return this.planes[at] + this.planes[at + 1] * x + this.planes[at + 2] * z;
  }

  terraceAt(x: number, z: number): Terrace | undefined {
    if (x < 0 || z < 0 || x >= this.width || z >= this.depth) return undefined;
    return this.terraces[this.cells[(z | 0) * this.width + (x | 0)] - 1];
  }

  /** The height on which a blocker stands. */
  under(blocker: Blocker): number {
    const { x, z } = footprintOf(blocker);
    return this.heightAt(x, z);
  }

  /** The same blocker, with heights measured from 0 and not from the ground under it. */
  placed<Kind extends Blocker>(blocker: Kind): Kind {
    const y = this.under(blocker);
    return { ...blocker, minY: y + blocker.minY, maxY: y + blocker.maxY };
  }

  /** Terraces stop the sight of those below. A ramp does so in steps, each under its slope. */
  blockers(): Blocker[] {
    return this.terraces.flatMap(({ minX, minZ, maxX, maxZ, y, foot }) => {
      const [x, z] = [(minX + maxX) / 2, (minZ + maxZ) / 2];
      const whole = {
        shape: 'box',
        x,
        z,
        halfX: x - minX,
        halfZ: z - minZ,
        minY: 0,
        maxY: y,
      } as const;
      if (!foot) return [whole];
      const isAlongX = foot.side.endsWith('X');
      const length = isAlongX ? maxX - minX : maxZ - minZ;
      return Array.from({ length }, (_, index) => {
        const step = isAlongX
          ? { ...whole, x: minX + index + 0.5, halfX: 0.5 }
          : { ...whole, z: minZ + index + 0.5, halfZ: 0.5 };
        return {
          ...step,
          maxY: Math.max(foot.y, this.heightAt(step.x, step.z) - (y - foot.y) / length / 2),
        };
      });
    });
  }

  /** The cells that the simulation and the drawing side both lay over the stage. */
  teamGrid(eyeHeight: number): TeamGridOptions {
    return {
      width: this.width,
      depth: this.depth,
      eyeHeight,
      groundY: (x, z) => this.heightAt(x, z),
      offGridWalls: true,
    };
  }
}
