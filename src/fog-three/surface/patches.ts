// What the two renderers have in common in changing a material, and in changing it back.
import {
  AdditiveBlending,
  BackSide,
  type Material,
  type Mesh,
  MultiplyBlending,
  type Object3D,
  SubtractiveBlending,
} from 'three';

/** `shade` fogs a material, `hide` cuts it away out of sight, and `ignore` leaves it alone. */
export type SurfaceFogMode = 'shade' | 'hide' | 'ignore';

export interface Patch {
  /** False if the program has since replaced a part of it. */
  isIntact(): boolean;
  /** Told of each object that is found to use the material. */
  adopt?(object: Object3D): void;
  undo(): void;
}

export type Patcher = (material: Material, mode: 'shade' | 'hide') => Patch;

interface Entry {
  owner: Patches;
  mode: SurfaceFogMode;
  patch: Patch | undefined;
  /** Lets the owner find the material, and does not keep it alive. */
  link: WeakRef<Material>;
}

/** A material belongs to one fog at a time. */
const entries = new WeakMap<Material, Entry>();

/** Sets an own property. The function that it returns undoes that, unless it has been set since. */
export function replace<Target extends object, Key extends keyof Target>(
  target: Target,
  key: Key,
  value: Target[Key],
): () => void {
  const wasOwn = Object.hasOwn(target, key);
  const before = target[key];
  target[key] = value;
  return () => {
    if (target[key] !== value) return;
    if (wasOwn) target[key] = before;
    else delete target[key];
  };
}

/** A glow fades to nothing. With the fog's colour added, its whole quad would show. */
export const isGlow = (material: Material) => material.blending === AdditiveBlending;

function defaultModeOf(material: Material & { fog?: boolean }): SurfaceFogMode {
  const isSky = material.side === BackSide && (material.fog === false || !material.depthWrite);
  // These only darken what is under them, which has its fog already.
  const isFilter =
    material.blending === MultiplyBlending || material.blending === SubtractiveBlending;
  return isSky || isFilter ? 'ignore' : 'shade';
}

/** The materials that one fog has been applied to. */
export class Patches {
  private readonly links = new Set<WeakRef<Material>>();
  private readonly collected = new FinalizationRegistry<WeakRef<Material>>((link) =>
    this.links.delete(link),
  );

  constructor(private readonly patcher: Patcher) {}

  /** Without a mode, a material that has one keeps it. */
  applyTo(root: Object3D, mode: SurfaceFogMode | undefined): void {
    root.traverse((object) => {
      for (const material of [(object as Partial<Mesh>).material].flat()) {
        if (material) this.entryFor(material, mode).patch?.adopt?.(object);
      }
    });
  }

  undoAll(): void {
    for (const link of this.links) {
      const material = link.deref();
      if (material) Patches.release(material);
    }
  }

  private static release(material: Material): void {
    const entry = entries.get(material);
    entries.delete(material);
    entry?.owner.links.delete(entry.link);
    entry?.patch?.undo();
  }

  private entryFor(material: Material, asked: SurfaceFogMode | undefined): Entry {
    const known = entries.get(material);
    const mode = asked ?? known?.mode ?? defaultModeOf(material);
    if (known?.owner === this && known.mode === mode && known.patch?.isIntact() !== false) {
      return known;
    }
    Patches.release(material);
    const patch = mode === 'ignore' ? undefined : this.patcher(material, mode);
    const entry = { owner: this, mode, patch, link: new WeakRef(material) };
    entries.set(material, entry);
    this.links.add(entry.link);
    this.collected.register(material, entry.link);
    return entry;
  }
}
