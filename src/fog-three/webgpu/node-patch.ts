// WebGPURenderer copies every property of a classic material to the node material that stands in
// for it, so one patch serves both kinds.
import { bool, premultiplyAlpha, unpremultiplyAlpha, vec4 } from 'three/tsl';
import type { Node, NodeMaterial } from 'three/webgpu';
import { warnOnce } from '../../fog/unknown-options.js';
import { isGlow, type Patch, type Patcher, replace } from '../surface/patches.js';
import type { SurfaceLayers } from '../surface/surface-layers.js';
import { shadedNode, shownNode } from './fog-nodes.js';
import { type Inputs, inputsOf, type Vec4Node } from './inputs.js';

const NEEDS_WEBGL = 'For WebGLRenderer, use SurfaceFog from duskward/fog/three.';

type Patchable = NodeMaterial & { surfaceFogNode?: Node };
/** The properties to set on a material. */
type Changes = Partial<Patchable>;

function shaded(inputs: Inputs, material: NodeMaterial, output: Vec4Node): Vec4Node {
  if (!material.premultipliedAlpha) return shadedNode(inputs, output, isGlow(material));
  return premultiplyAlpha(shadedNode(inputs, unpremultiplyAlpha(output), isGlow(material)));
}

/** Finds the method that a patch replaces. A classic material has none, but its stand-in has. */
function methodOf<Key extends 'setupOutput' | 'setupClipping'>(material: NodeMaterial, key: Key) {
  const own = Object.hasOwn(material, key) ? material[key] : undefined;
  return (drawn: NodeMaterial) => own ?? (Object.getPrototypeOf(drawn) as NodeMaterial)[key];
}

function shading(inputs: Inputs, material: NodeMaterial): Changes {
  // A custom output comes after `setupOutput`, and need not use its result.
  if (material.outputNode && !material.fragmentNode) {
    return { outputNode: shaded(inputs, material, vec4(material.outputNode as Vec4Node)) };
  }
  const setupOf = methodOf(material, 'setupOutput');
  return {
    // three looks for nodes among the properties, to tell shaders apart and to refresh textures.
    surfaceFogNode: inputs.strength,
    setupOutput(this: NodeMaterial, builder, output) {
      return shaded(inputs, this, setupOf(this).call(this, builder, output) as Vec4Node);
    },
  };
}

function hiding(shown: Node<'bool'>, material: NodeMaterial): Changes {
  const ownMask = (material.maskShadowNode ?? material.maskNode) as Node<'bool'> | null;
  const setupOf = methodOf(material, 'setupClipping');
  return {
    maskShadowNode: ownMask ? shown.and(bool(ownMask)) : shown,
    // Every material begins its fragments here. Some pay no heed to `maskNode`.
    setupClipping(this: NodeMaterial, builder) {
      shown.not().discard();
      return setupOf(this).call(this, builder);
    },
  };
}

/** Only WebGLRenderer calls a material's `onBeforeRender`. */
function warningOfWebGL(material: NodeMaterial): Changes {
  if (material.isNodeMaterial || Object.hasOwn(material, 'onBeforeRender')) return {};
  return { onBeforeRender: () => warnOnce(NEEDS_WEBGL) };
}

function patch(material: Patchable, changes: Changes): Patch {
  const keys = Object.keys(changes) as (keyof Changes)[];
  const outputNode = changes.outputNode ?? material.outputNode;
  const undos = keys.map((key) => replace<Changes, keyof Changes>(material, key, changes[key]));
  material.needsUpdate = true;
  return {
    isIntact: () =>
      keys.every((key) => material[key] === changes[key]) && material.outputNode === outputNode,
    undo() {
      for (const undo of undos) undo();
      material.needsUpdate = true;
    },
  };
}

export function patcherFor(layers: SurfaceLayers): Patcher {
  const inputs = inputsOf(layers);
  const shown = shownNode(inputs);
  return (given, mode) => {
    const material = given as NodeMaterial;
    const changes = mode === 'hide' ? hiding(shown, material) : shading(inputs, material);
    return patch(material, { ...changes, ...warningOfWebGL(material) });
  };
}
