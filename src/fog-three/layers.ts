import type { Object3D } from 'three';

/** Layer 31. No camera or raycaster tests it unless told to. */
const HIDDEN_MASK = (1 << 31) >>> 0;

const savedMasks = new WeakMap<Object3D, number>();

function hide(object: Object3D): void {
  if (!savedMasks.has(object)) savedMasks.set(object, object.layers.mask);
  object.layers.mask = HIDDEN_MASK;
}

function restore(object: Object3D): void {
  object.layers.mask = savedMasks.get(object) ?? object.layers.mask;
  savedMasks.delete(object);
}

/**
 * Hides an object and all its children (meshes, lights, sprites) from cameras and raycasters, by
 * moving them to layer 31. It does not change `visible`. It is safe to call more than once.
 */
export function hideByLayers(root: Object3D): void {
  root.traverse(hide);
}

/** Gives each object the layers that it had before `hideByLayers`. */
export function restoreLayers(root: Object3D): void {
  root.traverse(restore);
}
