import type { Coordinates } from './number-list.js';

/** A box is its least x, y and z, and then its greatest. */
export const BOX = 6;
export const HIGH = 3;
/** A node is a box and two whole numbers, in 32 bytes. */
export const NODE = 8;
/** Of a leaf, where its triangles start in `corners`. Of a branch, where its two children start. */
export const FIRST = 6;
/** Of a leaf, where its triangles end. Of a branch, ~axis for the axis that parts its children. */
export const END = 7;
/** No tree is deeper, so a search needs no more room. */
export const MAX_DEPTH = 80;

const LEAF_SIZE = 4;
/** A mesh as small as a crate is one leaf. More nodes would cost memory, and save little time. */
const ROOT_LEAF_SIZE = 16;
const BINS = 8;
/** From here on nodes are halved, which keeps any mesh within MAX_DEPTH. */
const HALVING_DEPTH = 48;
/** Boxes are wider than their triangles by more than a skin, and than rounding to 32 bits. */
const BOX_MARGIN = 2e-5;
const BOX_MARGIN_PER_UNIT = 2e-7;
/** A triangle that is thinner than this share of its length has no area. */
const FLATNESS = 1e-12;

/** A bounding volume hierarchy over a mesh's triangles, in the mesh's own space. */
export interface TriangleTree {
  readonly positions: Coordinates;
  /** Three vertex numbers for each triangle, leaf by leaf. Those with no area come last. */
  readonly corners: Uint32Array;
  /** Two views of the same nodes. The root is the first. */
  readonly boxes: Float32Array;
  readonly links: Int32Array;
}

function hasArea(positions: Coordinates, corners: Uint32Array, triangle: number): boolean {
  const a = 3 * corners[3 * triangle];
  const b = 3 * corners[3 * triangle + 1];
  const c = 3 * corners[3 * triangle + 2];
  let normal = 0;
  let size = 0;
  for (let axis = 0; axis < 3; axis++) {
    const next = (axis + 1) % 3;
    const toB = positions[b + axis] - positions[a + axis];
    const toC = positions[c + axis] - positions[a + axis];
    normal += Math.abs(
      toB * (positions[c + next] - positions[a + next]) -
        toC * (positions[b + next] - positions[a + next]),
    );
    size += toB * toB + toC * toC;
  }
  return normal > size * FLATNESS;
}

function emptyBox(boxes: Float32Array, at: number): void {
  for (let axis = 0; axis < 3; axis++) {
    boxes[at + axis] = Infinity;
    boxes[at + HIGH + axis] = -Infinity;
  }
}

function growBox(boxes: Float32Array, at: number, others: Float32Array, other: number): void {
  for (let low = 0; low < 3; low++) {
    const high = low + HIGH;
    if (others[other + low] < boxes[at + low]) boxes[at + low] = others[other + low];
    if (others[other + high] > boxes[at + high]) boxes[at + high] = others[other + high];
  }
}

function areaOf(box: Float32Array): number {
  const width = box[HIGH] - box[0];
  const height = box[HIGH + 1] - box[1];
  const depth = box[HIGH + 2] - box[2];
  return width * height + height * depth + depth * width;
}

/** Copies the arrays into one buffer, since a buffer costs as much memory as several triangles. */
function packed(positions: Coordinates, corners: Uint32Array, links: Int32Array): TriangleTree {
  const cornersAt = positions.byteLength;
  const nodesAt = cornersAt + corners.byteLength;
  const buffer = new ArrayBuffer(nodesAt + links.byteLength);
  const Positions = positions instanceof Float32Array ? Float32Array : Float64Array;
  const tree = {
    positions: new Positions(buffer, 0, positions.length),
    corners: new Uint32Array(buffer, cornersAt, corners.length),
    boxes: new Float32Array(buffer, nodesAt),
    links: new Int32Array(buffer, nodesAt),
  };
  tree.positions.set(positions);
  tree.corners.set(corners);
  tree.links.set(links);
  return tree;
}

/** Splits each node where the surface area heuristic expects lines to meet the fewest triangles. */
class TreeBuilder {
  /** One for each triangle, and kept in the same order. */
  private readonly triangleBoxes: Float32Array;
  private readonly boxes: Float32Array;
  private readonly links: Int32Array;
  private nodesEnd = NODE;
  private readonly binBoxes = new Float32Array(BINS * BOX);
  private readonly binCounts = new Int32Array(BINS);
  private readonly upperCosts = new Float64Array(BINS);
  private readonly sweep = new Float32Array(BOX);
  /** The best split so far. `place` is the sum of a box's two sides, so twice its middle. */
  private readonly best = { cost: 0.5, axis: 0, place: 0.5 };

  constructor(
    private readonly positions: Coordinates,
    private readonly corners: Uint32Array,
  ) {
    const count = corners.length / 3;
    this.triangleBoxes = new Float32Array(count * BOX);
    this.boxes = new Float32Array((2 * count + 1) * NODE);
    this.links = new Int32Array(this.boxes.buffer);
  }

  build(): TriangleTree {
    const { positions, corners } = this;
    let count = 0;
    for (let triangle = 0; triangle < corners.length / 3; triangle++) {
      if (!hasArea(positions, corners, triangle)) continue;
      this.swap(triangle, count);
      this.measure(count++);
    }
    this.buildNode(0, 0, count, 0);
    return packed(positions, corners, this.links.subarray(0, this.nodesEnd));
  }

  private measure(triangle: number): void {
    const { positions, corners, triangleBoxes } = this;
    for (let axis = 0; axis < 3; axis++) {
      const a = positions[3 * corners[3 * triangle] + axis];
      const b = positions[3 * corners[3 * triangle + 1] + axis];
      const c = positions[3 * corners[3 * triangle + 2] + axis];
      const low = Math.min(a, b, c);
      const high = Math.max(a, b, c);
      const margin = BOX_MARGIN + Math.max(-low, high) * BOX_MARGIN_PER_UNIT;
      triangleBoxes[triangle * BOX + axis] = low - margin;
      triangleBoxes[triangle * BOX + HIGH + axis] = high + margin;
    }
  }

  private buildNode(node: number, first: number, end: number, depth: number): void {
    const { boxes, links, best } = this;
    emptyBox(boxes, node);
    if (end - first <= (depth === 0 ? ROOT_LEAF_SIZE : LEAF_SIZE)) {
      for (let triangle = first; triangle < end; triangle++) {
        growBox(boxes, node, this.triangleBoxes, triangle * BOX);
      }
      links[node + FIRST] = 3 * first;
      links[node + END] = 3 * end;
      return;
    }
    best.cost = Infinity;
    for (let axis = 0; axis < 3 && depth < HALVING_DEPTH; axis++) this.tryAxis(axis, first, end);
    let middle = best.cost < Infinity ? this.partition(first, end) : first;
    if (middle === first || middle === end) middle = (first + end) >> 1;

    const child = this.nodesEnd;
    this.nodesEnd += 2 * NODE;
    links[node + FIRST] = child;
    links[node + END] = ~best.axis;
    this.buildNode(child, first, middle, depth + 1);
    this.buildNode(child + NODE, middle, end, depth + 1);
    growBox(boxes, node, boxes, child);
    growBox(boxes, node, boxes, child + NODE);
  }

  /** Sorts the triangles into bins along the axis, and tries a split between each two bins. */
  private tryAxis(axis: number, first: number, end: number): void {
    const { triangleBoxes, binBoxes, binCounts, upperCosts, sweep, best } = this;
    let least = Infinity;
    let greatest = -Infinity;
    for (let at = first * BOX + axis; at < end * BOX; at += BOX) {
      const place = triangleBoxes[at] + triangleBoxes[at + HIGH];
      if (place < least) least = place;
      if (place > greatest) greatest = place;
    }
    if (least === greatest) return;

    const binsPerUnit = BINS / (greatest - least);
    for (let bin = 0; bin < BINS; bin++) {
      binCounts[bin] = 0;
      emptyBox(binBoxes, bin * BOX);
    }
    for (let at = first * BOX; at < end * BOX; at += BOX) {
      const place = triangleBoxes[at + axis] + triangleBoxes[at + HIGH + axis];
      const bin = Math.min(BINS - 1, ((place - least) * binsPerUnit) | 0);
      binCounts[bin]++;
      growBox(binBoxes, bin * BOX, triangleBoxes, at);
    }

    emptyBox(sweep, 0);
    for (let bin = BINS - 1, count = 0; bin > 0; bin--) {
      growBox(sweep, 0, binBoxes, bin * BOX);
      count += binCounts[bin];
      upperCosts[bin] = count * areaOf(sweep);
    }
    emptyBox(sweep, 0);
    for (let bin = 1, count = 0; bin < BINS; bin++) {
      growBox(sweep, 0, binBoxes, (bin - 1) * BOX);
      count += binCounts[bin - 1];
      const cost = count * areaOf(sweep) + upperCosts[bin];
      if (cost >= best.cost) continue;
      best.cost = cost;
      best.axis = axis;
      best.place = least + bin / binsPerUnit;
    }
  }

  /** Puts the triangles below the best split first, and returns where the others start. */
  private partition(first: number, end: number): number {
    const { triangleBoxes } = this;
    const { axis, place } = this.best;
    let middle = first;
    for (let triangle = first; triangle < end; triangle++) {
      const at = triangle * BOX + axis;
      if (triangleBoxes[at] + triangleBoxes[at + HIGH] < place) this.swap(triangle, middle++);
    }
    return middle;
  }

  private swap(one: number, other: number): void {
    const { corners, triangleBoxes } = this;
    for (let corner = 0; corner < 3; corner++) {
      const vertex = corners[3 * one + corner];
      corners[3 * one + corner] = corners[3 * other + corner];
      corners[3 * other + corner] = vertex;
    }
    for (let side = 0; side < BOX; side++) {
      const value = triangleBoxes[one * BOX + side];
      triangleBoxes[one * BOX + side] = triangleBoxes[other * BOX + side];
      triangleBoxes[other * BOX + side] = value;
    }
  }
}

/** It changes the order of `corners`. */
export function buildTree(positions: Coordinates, corners: Uint32Array): TriangleTree {
  return new TreeBuilder(positions, corners).build();
}

/** The exact box round the triangles that have an area. With none, it is a point at the origin. */
export function exactBoxOf({ positions, corners, links }: TriangleTree): number[] {
  let lastLeaf = 0;
  while (links[lastLeaf + END] < 0) lastLeaf = links[lastLeaf + FIRST] + NODE;
  const end = links[lastLeaf + END];
  if (end === 0) return [0, 0, 0, 0, 0, 0];
  const box = [Infinity, Infinity, Infinity, -Infinity, -Infinity, -Infinity];
  for (let corner = 0; corner < end; corner++) {
    for (let axis = 0; axis < 3; axis++) {
      const value = positions[3 * corners[corner] + axis];
      box[axis] = Math.min(box[axis], value);
      box[HIGH + axis] = Math.max(box[HIGH + axis], value);
    }
  }
  return box;
}
