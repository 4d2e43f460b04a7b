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
 * Moves an object and all under it (meshes, lights, sprites) to layer 31 alone, which hides them
 * from cameras and raycasters. `visible` is left to its owner. Safe to call again.
 */
export function hideByLayers(root: Object3D): void {
  root.traverse(hide);
}

/** Gives back the exact masks that `hideByLayers` found. */
export function restoreLayers(root: Object3D): void {
  root.traverse(restore);
}
