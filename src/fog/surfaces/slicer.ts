import type { Curves } from '../outline/curves.js';
import type { RayCaster } from '../sight/ray-caster.js';
import type { Coordinates } from './number-list.js';
import type { Placement } from './placement.js';

/**
 * Cuts triangles at an eye's height. Each cut is a straight side, which either shortens the rays
 * of a fill or goes into an outline. `Crossing` explains why the numbers are fields.
 */
export class Slicer {
  /** The eye in the surface's own space. */
  eyeX = 0.5;
  eyeY = 0.5;
  eyeZ = 0.5;
  /** A triangle that ends this close above or below the eye's height is still cut. */
  touch = 0.5;
  /** A cut whose line passes this close to the eye is seen edge-on, and is left out. */
  edgeOn = 0.5;
  private cos = 0.5;
  private sin = 0.5;
  /** The current cut, from the eye, along the surface's own axes. */
  private startX = 0.5;
  private startZ = 0.5;
  private endX = 0.5;
  private endZ = 0.5;

  /** Where the cuts go: into `curves` if there are any, and otherwise into `rays`. */
  curves: Curves | undefined;
  rays: Float32Array = new Float32Array(0);

  /** The caster gives the eye, the radius and the skin. */
  constructor(readonly caster: RayCaster) {}

  enter({ x, y, z, cos, sin }: Placement): void {
    const offsetX = this.caster.eyeX - x;
    const offsetZ = this.caster.eyeZ - z;
    this.eyeX = offsetX * cos + offsetZ * sin;
    this.eyeY = this.caster.eyeY - y;
    this.eyeZ = offsetZ * cos - offsetX * sin;
    this.cos = cos;
    this.sin = sin;
  }

  /** `a`, `b` and `c` are where the corners start in `positions`. */
  cut(positions: Coordinates, a: number, b: number, c: number): void {
    const { eyeY, touch } = this;
    const aY = positions[a + 1];
    const bY = positions[b + 1];
    const cY = positions[c + 1];
    const top = eyeY + touch;
    const bottom = eyeY - touch;
    let isAAbove = +(aY > top);
    let isBAbove = +(bY > top);
    let isCAbove = +(cY > top);
    const above = isAAbove + isBAbove + isCAbove;
    const below = +(aY < bottom) + +(bY < bottom) + +(cY < bottom);
    if (+(above === 3) | +(below === 3)) return;
    let level = eyeY;
    if (above + below < 3) {
      // A corner is at the eye's height, so the triangle may only touch it.
      const low = Math.min(aY, bY, cY);
      const high = Math.max(aY, bY, cY);
      if (high - low <= touch) return;
      level = Math.min(Math.max(eyeY, low), high);
      isAAbove = +(aY > level || aY === high);
      isBAbove = +(bY > level || bY === high);
      isCAbove = +(cY > level || cY === high);
    }

    // The cut crosses the two edges of the corner that is alone on its side.
    let alone = a;
    if (isAAbove === isBAbove) alone = c;
    else if (isAAbove === isCAbove) alone = b;
    const one = alone === a ? b : a;
    const other = alone === c ? b : c;
    const x = positions[alone];
    const y = positions[alone + 1];
    const z = positions[alone + 2];
    const toOne = (level - y) / (positions[one + 1] - y);
    const toOther = (level - y) / (positions[other + 1] - y);
    this.startX = x - this.eyeX + (positions[one] - x) * toOne;
    this.startZ = z - this.eyeZ + (positions[one + 2] - z) * toOne;
    this.endX = x - this.eyeX + (positions[other] - x) * toOther;
    this.endZ = z - this.eyeZ + (positions[other + 2] - z) * toOther;
    this.takeCut();
  }

  /** False if nothing in the box can be seen: it is out of reach, or every ray ends before it. */
  mayShow(boxes: Float32Array, at: number): boolean {
    const { caster, eyeY } = this;
    if (+(eyeY < boxes[at + 1]) | +(eyeY > boxes[at + 4])) return false;
    const minX = boxes[at];
    const minZ = boxes[at + 2];
    const halfX = (boxes[at + 3] - minX) / 2;
    const halfZ = (boxes[at + 5] - minZ) / 2;
    const offsetX = minX + halfX - this.eyeX;
    const offsetZ = minZ + halfZ - this.eyeZ;
    const sideX = +(offsetX > halfX) - +(offsetX < -halfX);
    const sideZ = +(offsetZ > halfZ) - +(offsetZ < -halfZ);
    const gapX = (Math.abs(offsetX) - halfX) * (sideX & 1);
    const gapZ = (Math.abs(offsetZ) - halfZ) * (sideZ & 1);
    const gapSquared = gapX * gapX + gapZ * gapZ;
    if (gapSquared > caster.radius * caster.radius) return false;
    if (gapSquared === 0 || this.curves) return true;

    // The box's two edges as the eye sees them, found as for a box blocker.
    const onlyX = sideX & ((sideZ & 1) - 1);
    const onlyZ = sideZ & ((sideX & 1) - 1);
    const firstX = offsetX + halfX * (sideZ - onlyX);
    const firstZ = offsetZ - halfZ * (sideX + onlyZ);
    const lastX = offsetX - halfX * (sideZ + onlyX);
    const lastZ = offsetZ + halfZ * (sideX - onlyZ);
    const { cos, sin, rays } = this;
    caster.firstEdgeX = firstX * cos - firstZ * sin;
    caster.firstEdgeZ = firstX * sin + firstZ * cos;
    caster.lastEdgeX = lastX * cos - lastZ * sin;
    caster.lastEdgeZ = lastX * sin + lastZ * cos;
    caster.chooseRaysBetweenEdges();
    const count = rays.length;
    for (let index = caster.firstRay; index < caster.endRay; index++) {
      const length = rays[index < count ? index : index - count];
      if (length * length > gapSquared) return true;
    }
    return false;
  }

  private takeCut(): void {
    const { startX, startZ, endX, endZ, cos, sin, caster, curves } = this;
    const twiceArea = startX * endZ - startZ * endX;
    const length = Math.abs(endX - startX) + Math.abs(endZ - startZ);
    if (Math.abs(twiceArea) <= this.edgeOn * length) return;

    // Each end gets a skin, so that no ray passes between two cuts. They go in order of angle.
    const half = Math.sign(twiceArea) * (0.5 + caster.skin / length);
    const halfX = (endX - startX) * half;
    const halfZ = (endZ - startZ) * half;
    const firstX = (startX + endX) / 2 - halfX;
    const firstZ = (startZ + endZ) / 2 - halfZ;
    const lastX = (startX + endX) / 2 + halfX;
    const lastZ = (startZ + endZ) / 2 + halfZ;
    caster.firstEdgeX = firstX * cos - firstZ * sin;
    caster.firstEdgeZ = firstX * sin + firstZ * cos;
    caster.lastEdgeX = lastX * cos - lastZ * sin;
    caster.lastEdgeZ = lastX * sin + lastZ * cos;
    if (!curves) {
      this.shortenRays();
      return;
    }
    curves.startX = caster.lastEdgeX;
    curves.startZ = caster.lastEdgeZ;
    curves.endX = caster.firstEdgeX;
    curves.endZ = caster.firstEdgeZ;
    curves.addSide();
  }

  private shortenRays(): void {
    const { caster, rays } = this;
    caster.chooseRaysBetweenEdges();
    const { directions, count } = caster.fan;
    const { firstEdgeX, firstEdgeZ, endRay } = caster;
    const alongX = caster.lastEdgeX - firstEdgeX;
    const alongZ = caster.lastEdgeZ - firstEdgeZ;
    const twiceArea = firstEdgeX * alongZ - firstEdgeZ * alongX;
    for (let index = caster.firstRay; index < endRay; index++) {
      const ray = index < count ? index : index - count;
      const speed = directions[index * 2] * alongZ - directions[index * 2 + 1] * alongX;
      if (twiceArea < rays[ray] * speed) rays[ray] = twiceArea / speed;
    }
  }
}
