import { ANY_PART, type Crossing, LAST_PART, TINY } from '../sight/crossing.js';
import { SKIN, SKIN_PER_UNIT } from '../sight/tolerance.js';
import type { Placement } from './placement.js';
import { END, FIRST, HIGH, MAX_DEPTH, NODE, type TriangleTree } from './triangle-tree.js';

/** A triangle that looks thinner than this share of a skin is seen edge-on, and does not block. */
const EDGE_ON = 0.1;

/** Finds where a line meets a mesh. `Crossing` explains why the numbers are fields. */
export class MeshLine {
  // The line in the mesh's own space. It runs backward when its last hit is wanted.
  private startX = 0.5;
  private startY = 0.5;
  private startZ = 0.5;
  private stepX = 0.5;
  private stepY = 0.5;
  private stepZ = 0.5;
  private enter = 0.5;
  /** It moves up to each hit. */
  private exit = 0.5;
  private skin = 0.5;
  /** A level unit vector at right angles to the line. */
  private sideX = 0.5;
  private sideZ = 0.5;
  private readonly stack = new Int32Array(MAX_DEPTH);

  clip(line: Crossing, tree: TriangleTree, { x, y, z, cos, sin }: Placement): boolean {
    // A mesh has no inside, so the start of a line is never in it.
    if (line.exit <= 0) return false;
    const way = line.wanted === LAST_PART ? -1 : 1;
    const offsetX = line.startX - x;
    const offsetZ = line.startZ - z;
    this.startX = offsetX * cos + offsetZ * sin;
    this.startY = line.startY - y;
    this.startZ = offsetZ * cos - offsetX * sin;
    this.stepX = way * (line.stepX * cos + line.stepZ * sin);
    this.stepY = way * line.stepY;
    this.stepZ = way * (line.stepZ * cos - line.stepX * sin);
    this.enter = way > 0 ? line.enter : -line.exit;
    this.exit = way > 0 ? line.exit : -line.enter;
    const fromOrigin = Math.abs(line.startX) + Math.abs(line.startY) + Math.abs(line.startZ);
    const fromMesh = Math.abs(offsetX) + Math.abs(this.startY) + Math.abs(offsetZ);
    this.skin = SKIN + (Math.max(fromOrigin, fromMesh) + line.stepLength) * SKIN_PER_UNIT;
    const isUpright = line.stepLength < TINY;
    this.sideX = isUpright ? 1 : -this.stepZ / line.stepLength;
    this.sideZ = isUpright ? 0 : this.stepX / line.stepLength;

    if (!this.search(tree, line.wanted === ANY_PART)) return false;
    line.enter = line.exit = way * this.exit;
    return true;
  }

  /** Visits the boxes that the line crosses, the nearer of two first. */
  private search(tree: TriangleTree, stopsAtAnyHit: boolean): boolean {
    const { boxes, links } = tree;
    const { stack, startX, startY, startZ, enter } = this;
    const perX = 1 / (this.stepX + TINY);
    const perY = 1 / (this.stepY + TINY);
    const perZ = 1 / (this.stepZ + TINY);
    // Bit n is set if the line runs backward along axis n, and so meets a box's high side first.
    const backward = +(perX < 0) | (+(perY < 0) << 1) | (+(perZ < 0) << 2);
    const nearX = (backward & 1) * HIGH;
    const nearY = ((backward >> 1) & 1) * HIGH;
    const nearZ = (backward >> 2) * HIGH;
    let { exit } = this;
    let hasHit = false;
    let waiting = 0;
    for (let node = 0; ;) {
      const enterX = (boxes[node + nearX] - startX) * perX;
      const exitX = (boxes[node + HIGH - nearX] - startX) * perX;
      const enterY = (boxes[node + 1 + nearY] - startY) * perY;
      const exitY = (boxes[node + 1 + HIGH - nearY] - startY) * perY;
      const enterZ = (boxes[node + 2 + nearZ] - startZ) * perZ;
      const exitZ = (boxes[node + 2 + HIGH - nearZ] - startZ) * perZ;
      // One branch for all of these is faster than Math.max and Math.min, which branch for each.
      const isCrossed =
        +(enterX <= exit) &
        +(enterX <= exitY) &
        +(enterX <= exitZ) &
        +(enter <= exitX) &
        +(enterY <= exit) &
        +(enterY <= exitX) &
        +(enterY <= exitZ) &
        +(enter <= exitY) &
        +(enterZ <= exit) &
        +(enterZ <= exitX) &
        +(enterZ <= exitY) &
        +(enter <= exitZ);
      if (isCrossed) {
        const first = links[node + FIRST];
        const end = links[node + END];
        if (end < 0) {
          const toNearer = ((backward >> ~end) & 1) * NODE;
          stack[waiting++] = first + NODE - toNearer;
          node = first + toNearer;
          continue;
        }
        if (this.hitsLeaf(tree, first, end)) {
          if (stopsAtAnyHit) return true;
          hasHit = true;
          exit = this.exit;
        }
      }
      if (waiting === 0) return hasHit;
      node = stack[--waiting];
    }
  }

  private hitsLeaf({ positions, corners }: TriangleTree, first: number, end: number): boolean {
    const { startX, startY, startZ, stepX, stepY, stepZ, sideX, sideZ, skin } = this;
    let hasHit = false;
    for (let at = first; at < end; at += 3) {
      const a = 3 * corners[at];
      const b = 3 * corners[at + 1];
      const c = 3 * corners[at + 2];
      const aX = positions[a] - startX;
      const aZ = positions[a + 2] - startZ;
      const bX = positions[b] - startX;
      const bZ = positions[b + 2] - startZ;
      const cX = positions[c] - startX;
      const cZ = positions[c + 2] - startZ;
      // The corners as they look along the line: how far each is to the side, and how far up.
      const aSide = aX * sideX + aZ * sideZ;
      const bSide = bX * sideX + bZ * sideZ;
      const cSide = cX * sideX + cZ * sideZ;
      const isRight = +(aSide > skin) & +(bSide > skin) & +(cSide > skin);
      if (isRight | (+(aSide < -skin) & +(bSide < -skin) & +(cSide < -skin))) continue;

      const lengthSquared = stepX * stepX + stepY * stepY + stepZ * stepZ;
      const perLength = 1 / Math.sqrt(lengthSquared);
      const upX = -stepY * sideZ * perLength;
      const upY = (stepX * sideZ - stepZ * sideX) * perLength;
      const upZ = stepY * sideX * perLength;
      const aY = positions[a + 1] - startY;
      const bY = positions[b + 1] - startY;
      const cY = positions[c + 1] - startY;
      const aUp = aX * upX + aY * upY + aZ * upZ;
      const bUp = bX * upX + bY * upY + bZ * upZ;
      const cUp = cX * upX + cY * upY + cZ * upZ;
      const isAbove = +(aUp > skin) & +(bUp > skin) & +(cUp > skin);
      if (isAbove | (+(aUp < -skin) & +(bUp < -skin) & +(cUp < -skin))) continue;

      // Each weight tells on which side of the opposite edge the line passes. Two triangles get
      // the same number for an edge that they share, so no line passes between them.
      const aWeight = bSide * cUp - bUp * cSide;
      const bWeight = cSide * aUp - cUp * aSide;
      const cWeight = aSide * bUp - aUp * bSide;
      const total = aWeight + bWeight + cWeight;
      const width = Math.abs(aSide) + Math.abs(bSide) + Math.abs(cSide);
      const slack = skin * (width + Math.abs(aUp) + Math.abs(bUp) + Math.abs(cUp));
      const spread = Math.abs(aWeight) + Math.abs(bWeight) + Math.abs(cWeight);
      const area = Math.abs(total);
      // The spread exceeds the area by twice the weights that have the wrong sign.
      if (!(spread - area <= 2 * slack && area > EDGE_ON * slack)) continue;

      const hitX = aWeight * aX + bWeight * bX + cWeight * cX;
      const hitY = aWeight * aY + bWeight * bY + cWeight * cY;
      const hitZ = aWeight * aZ + bWeight * bZ + cWeight * cZ;
      const along = (hitX * stepX + hitY * stepY + hitZ * stepZ) / (total * lengthSquared);
      if (along < this.enter || along > this.exit) continue;
      this.exit = along;
      hasHit = true;
    }
    return hasHit;
  }
}
