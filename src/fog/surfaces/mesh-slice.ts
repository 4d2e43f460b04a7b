import { END_SKINS } from '../sight/tolerance.js';
import type { Slicer } from './slicer.js';
import { END, FIRST, HIGH, NODE, type TriangleTree } from './triangle-tree.js';

/** The nearer child goes first, so that its cuts may hide the whole of the other. */
function sliceNode(slicer: Slicer, tree: TriangleTree, node: number): void {
  const { boxes, links, positions, corners } = tree;
  if (!slicer.mayShow(boxes, node)) return;
  const first = links[node + FIRST];
  const end = links[node + END];
  if (end < 0) {
    const axis = ~end;
    const split = (boxes[first + HIGH + axis] + boxes[first + NODE + axis]) / 2;
    const toNearer = (axis === 0 ? slicer.eyeX : slicer.eyeZ) > split ? NODE : 0;
    sliceNode(slicer, tree, first + toNearer);
    sliceNode(slicer, tree, first + NODE - toNearer);
    return;
  }
  for (let at = first; at < end; at += 3) {
    slicer.cut(positions, 3 * corners[at], 3 * corners[at + 1], 3 * corners[at + 2]);
  }
}

/** Cuts the triangles that the slicer's eye may see. */
export function sliceMesh(slicer: Slicer, tree: TriangleTree): void {
  slicer.touch = slicer.caster.skin;
  // As for a sight line, a triangle on which the eye lies does not block.
  slicer.edgeOn = slicer.caster.skin * END_SKINS;
  sliceNode(slicer, tree, 0);
}
