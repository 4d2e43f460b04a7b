import {
  type IUniform,
  type Material,
  MeshDepthMaterial,
  MeshDistanceMaterial,
  type Object3D,
  RGBADepthPacking,
  type ShaderMaterial,
} from 'three';
import { warnOnce } from '../../fog/unknown-options.js';
import { isGlow, type Patch, type Patcher, replace } from '../surface/patches.js';
import type { SurfaceLayers } from '../surface/surface-layers.js';
import { addFog, type Features, PREFIX } from './shader-source.js';

const NEEDS_WEBGPU =
  'For node materials and WebGPURenderer, use SurfaceFog from duskward/fog/webgpu.';
const FACELESS = ['isSpriteMaterial', 'isPointsMaterial', 'isLineBasicMaterial'];
const SHADOW_KEYS = ['customDepthMaterial', 'customDistanceMaterial'] as const;
const NO_PATCH: Patch = { isIntact: () => false, undo() {} };

/** How often each material has been patched. three binds stale uniforms to a program that it reuses. */
const generations = new WeakMap<Material, number>();

/** The shadow materials that have the fog. One of the program's may serve several materials. */
const hooked = new WeakSet<Material>();

type NodeStandIn = Material & { setupObserver?: (builder: unknown) => unknown };

/** Only WebGPURenderer calls this, on the node material to which it copies a classic one. */
function warnOfNodes(this: NodeStandIn, builder: unknown): unknown {
  warnOnce(NEEDS_WEBGPU);
  return (Object.getPrototypeOf(this) as NodeStandIn).setupObserver?.call(this, builder);
}

/** Adds the fog to a material, after whatever its own `onBeforeCompile` does. */
function hook(material: Material, isHiding: boolean, layers: SurfaceLayers): Patch {
  const { explored, team, sight } = layers;
  const uniforms = Object.entries<IUniform>({
    ...layers.uniforms,
    ...sight.uniforms,
    ...explored?.uniforms,
    ...team?.uniforms,
  });
  const featuresNow = (): Features => ({
    USE_EXPLORED: Boolean(explored),
    USE_TEAM: Boolean(team),
    HAS_FACES: !FACELESS.some((flag) => flag in material),
    IS_GLOW: isGlow(material),
  });
  const generation = (generations.get(material) ?? 0) + 1;
  generations.set(material, generation);
  const ownCompile = Reflect.get(material, 'onBeforeCompile');
  const ownKey = Reflect.get(material, 'customProgramCacheKey');
  // The program may have wrapped the hook in one of its own, from which it cannot be taken out.
  let isLive = true;

  const compile: Material['onBeforeCompile'] = function (this: Material, shader, renderer) {
    ownCompile.call(this, shader, renderer);
    if (!isLive) return;
    if (explored) explored.texture.renderer = renderer;
    for (const [name, uniform] of uniforms) shader.uniforms[PREFIX + name] = uniform;
    addFog(shader, material, isHiding, featuresNow());
  };
  const undos = [
    replace(material, 'onBeforeCompile', compile),
    replace(material as NodeStandIn, 'setupObserver', warnOfNodes),
    // three's own key is the text of `onBeforeCompile`, which is now the same for every material.
    replace(material, 'customProgramCacheKey', function (this: Material) {
      const fogKey = isLive ? [ownCompile, generation, isHiding, Object.values(featuresNow())] : [];
      return ownKey.call(this) + fogKey.join();
    }),
  ];
  material.needsUpdate = true;
  return {
    isIntact: () => material.onBeforeCompile === compile,
    undo() {
      isLive = false;
      for (const undo of undos) undo();
      // three compiles a ShaderMaterial with the material's own object of uniforms.
      for (const [name] of uniforms) delete (material as ShaderMaterial).uniforms?.[PREFIX + name];
      material.needsUpdate = true;
    },
  };
}

/** A shadow is drawn with another material, which must be cut away too. */
class Shadows {
  private readonly plain = {
    customDepthMaterial: new MeshDepthMaterial({ depthPacking: RGBADepthPacking }),
    customDistanceMaterial: new MeshDistanceMaterial(),
  };
  private readonly hooks = new Map<Material, Patch>();
  private readonly casters = new Set<WeakRef<Object3D>>();

  constructor(private readonly layers: SurfaceLayers) {}

  adopt(object: Object3D): void {
    if (SHADOW_KEYS.some((key) => !object[key])) this.casters.add(new WeakRef(object));
    for (const key of SHADOW_KEYS) {
      const material = (object[key] ??= this.plain[key]);
      if (!hooked.has(material)) this.hooks.set(material, hook(material, true, this.layers));
      hooked.add(material);
    }
  }

  undo(): void {
    for (const link of this.casters) {
      const object = link.deref();
      for (const key of SHADOW_KEYS) if (object?.[key] === this.plain[key]) object[key] = undefined;
    }
    for (const [material, patch] of this.hooks) {
      patch.undo();
      hooked.delete(material);
    }
    for (const key of SHADOW_KEYS) this.plain[key].dispose();
  }
}

export const patcherFor =
  (layers: SurfaceLayers): Patcher =>
  (material, mode) => {
    if ('isNodeMaterial' in material) warnOnce(NEEDS_WEBGPU);
    if ('isNodeMaterial' in material || 'isRawShaderMaterial' in material) return NO_PATCH;
    if (mode === 'shade') {
      const { isShaderMaterial, fragmentShader } = material as ShaderMaterial;
      const lacksChunk = isShaderMaterial && !fragmentShader.includes('SURFACE_FOG');
      return lacksChunk ? NO_PATCH : hook(material, false, layers);
    }
    const patch = hook(material, true, layers);
    const shadows = new Shadows(layers);
    return {
      isIntact: () => patch.isIntact(),
      adopt: (object) => shadows.adopt(object),
      undo() {
        patch.undo();
        shadows.undo();
      },
    };
  };
