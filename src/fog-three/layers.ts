import type { Object3D } from 'three';

/** Layer 31. No camera or raycaster tests it unless told to. */
const HIDDEN_MASK = (1 << 31) >>> 0;

const savedMasks = new WeakMap<Object3D, number>();
/** Those that were hidden themselves, and not only with a parent. */
const roots = new WeakSet<Object3D>();

function hide(object: Object3D): void {
  if (!savedMasks.has(object)) {
    savedMasks.set(object, object.layers.mask);
    object.addEventListener('removed', onRemoved);
  }
  object.layers.mask = HIDDEN_MASK;
}

function restore(object: Object3D): void {
  object.layers.mask = savedMasks.get(object) ?? object.layers.mask;
  object.removeEventListener('removed', onRemoved);
  savedMasks.delete(object);
  roots.delete(object);
}

function release(object: Object3D): void {
  if (roots.has(object)) return;
  restore(object);
  object.children.forEach(release);
}

/** Restoring the parent would no longer reach it. */
function onRemoved({ target }: { target: Object3D }): void {
  release(target);
}

/**
 * Hides an object and all its children (meshes, lights, sprites) from cameras and raycasters, by
 * moving them to layer 31. It does not change `visible`. It is safe to call more than once. A child
 * that is taken out of the object gets its layers back.
 */
export function hideByLayers(root: Object3D): void {
  root.traverse(hide);
  roots.add(root);
}

/** Gives each object the layers that it had before `hideByLayers`. */
export function restoreLayers(root: Object3D): void {
  root.traverse(restore);
}
