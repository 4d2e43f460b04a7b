import { SightWorld } from 'duskward/fog';
import type { Footprint } from '../../world/footprint.js';
import type { Point } from '../../world/level.js';

/** World units taken off a body's radius, so that one who leans on a wall is still outside. */
const LEANING = 0.005;
const SPAN = { minY: 0, maxY: 1 };

/** Solids widened by a body's radius, with rounded corners: a clear line here is a clear walk. */
export class WalkLines {
  /**
   * It cannot be the world that sight uses. Low walls, bars and ledges stop a body but not sight,
   * smoke does the opposite, and each solid here is wider by the body's radius.
   */
  private readonly world = new SightWorld({ padding: 0 });
  private readonly from = { x: 0, y: 0.5, z: 0 };
  private readonly to = { x: 0, y: 0.5, z: 0 };

  constructor(private readonly bodyRadius: number) {}

  /** Returns the ids of its pieces. */
  add({ x, z, alongX, alongZ, halfLength, halfWidth, radius }: Footprint): number[] {
    const girth = this.bodyRadius - LEANING;
    const circle = (along: number, across: number) =>
      this.world.add({
        shape: 'circle',
        x: x + along * alongX - across * alongZ,
        z: z + along * alongZ + across * alongX,
        radius: radius + girth,
        ...SPAN,
      });
    const box = (along: number, across: number) =>
      this.world.add({
        shape: 'wall',
        x1: x - along * alongX,
        z1: z - along * alongZ,
        x2: x + along * alongX,
        z2: z + along * alongZ,
        thickness: 2 * across,
        ...SPAN,
      });
    if (radius > 0) return [circle(0, 0)];
    return [
      box(halfLength + girth, halfWidth),
      box(halfLength, halfWidth + girth),
      ...[halfLength, -halfLength].flatMap((end) => [
        circle(end, halfWidth),
        circle(end, -halfWidth),
      ]),
    ];
  }

  setActive(pieces: number[], isActive: boolean): void {
    for (const id of pieces) this.world.setActive(id, isActive);
  }

  isClear(from: Point, to: Point): boolean {
    this.from.x = from.x;
    this.from.z = from.z;
    this.to.x = to.x;
    this.to.z = to.z;
    return this.world.isClear(this.from, this.to);
  }
}
