import type { Camera, Object3D, Texture } from 'three';
import { checkBoolean, checkObject, checkSize, reject } from '../../fog/checks.js';
import { type ExploredMap, SightWorld, type TeamGrid, type Vec3 } from '../../fog/index.js';
import { warnOfUnknown } from '../../fog/unknown-options.js';
import {
  type FogSettings,
  givenSettings,
  resolveSettings,
  SETTING_NAMES,
  warnOfUnsettable,
} from '../settings.js';
import { checkLights, checkUpdate, type FogEye, type FogLight } from '../sources.js';
import { type Patcher, Patches, type SurfaceFogMode } from './patches.js';
import { SurfaceLayers } from './surface-layers.js';

export interface SurfaceFogSettings extends FogSettings {
  /** Ground is clear when the point this far above it is perceived. Default: `eyeHeight`. */
  targetHeight: number;
}

export interface SurfaceFogOptions extends Partial<SurfaceFogSettings> {
  world: SightWorld;
  /** Ground that is unexplored in this map, or outside it, is drawn black. */
  explored?: ExploredMap;
  /** Ground that this grid sees is drawn clear too. */
  team?: TeamGrid;
}

const FIXED_OPTIONS = ['world', 'explored', 'team'];
const MODES = ['shade', 'hide', 'ignore'];

const settingNames = () => [...SETTING_NAMES, 'targetHeight'];

function givenSurfaceSettings(options: Partial<SurfaceFogSettings>): Partial<SurfaceFogSettings> {
  const given = givenSettings(options);
  const { targetHeight } = options;
  if (targetHeight === undefined) return given;
  checkSize('targetHeight', targetHeight);
  return { ...given, targetHeight };
}

function resolveSurfaceSettings(given: Partial<SurfaceFogSettings>) {
  const settings = resolveSettings(given);
  return Object.freeze({ ...settings, targetHeight: given.targetHeight ?? settings.eyeHeight });
}

/** The part of SurfaceFog that is the same for both renderers. */
export abstract class SurfaceFogBase {
  private given: Partial<SurfaceFogSettings>;
  private current: Readonly<Required<SurfaceFogSettings>>;
  private readonly layers: SurfaceLayers;
  private readonly patches: Patches;
  private isDisposed = false;

  /** @internal */
  protected constructor(
    options: SurfaceFogOptions,
    patcherFor: (layers: SurfaceLayers) => Patcher,
  ) {
    this.given = givenSurfaceSettings(options);
    warnOfUnknown('SurfaceFog', options, [...settingNames(), ...FIXED_OPTIONS]);
    if (!(options.world instanceof SightWorld)) reject('world', 'a SightWorld', options.world);
    this.current = resolveSurfaceSettings(this.given);
    this.layers = new SurfaceLayers(options, this.current);
    this.layers.configure(this.current);
    this.patches = new Patches(patcherFor(this.layers));
  }

  /** While false, nothing is shaded or hidden, and `update` does no work. */
  get enabled(): boolean {
    return this.layers.uniforms.uStrength.value === 1;
  }

  set enabled(enabled: boolean) {
    checkBoolean('enabled', enabled);
    if (enabled && !this.enabled) this.layers.forget();
    this.layers.uniforms.uStrength.value = Number(enabled && !this.isDisposed);
  }

  /** The explored map as a texture, in the red channel, for use in your own materials. */
  get exploredTexture(): Texture | undefined {
    return this.layers.explored?.texture;
  }

  /** The values in use. Change them with `configure`. */
  get settings(): Readonly<SurfaceFogSettings> {
    return this.current;
  }

  /** Changes some settings and keeps the rest. If one is wrong, it throws and changes none. */
  configure(settings: Partial<SurfaceFogSettings>): void {
    this.given = { ...this.given, ...givenSurfaceSettings(settings) };
    warnOfUnsettable('SurfaceFog', settings, FIXED_OPTIONS, settingNames());
    this.current = resolveSurfaceSettings(this.given);
    this.layers.configure(this.current);
  }

  /**
   * Fogs every material under `root`. Call it again for what you add later. Without a `mode`, a
   * material keeps the one that it has, a sky is ignored, and all else is shaded.
   */
  applyTo(root: Object3D, options: { mode?: SurfaceFogMode } = {}): void {
    if (!root?.isObject3D) reject('root', 'a three.js object', root);
    checkObject('options', options);
    const { mode } = options;
    if (mode !== undefined && !MODES.includes(mode)) {
      reject('mode', '"shade", "hide" or "ignore"', mode);
    }
    warnOfUnknown('SurfaceFog.applyTo', options, ['mode']);
    if (!this.isDisposed) this.patches.applyTo(root, mode);
  }

  /**
   * Replaces the lights, of which there may be eight. Ground that one of them reaches is seen from
   * as far as the fog's `radius`, even by an eye with a shorter radius of its own.
   */
  setLights(lights: readonly FogLight[]): void {
    checkLights(lights);
    this.layers.sight.setLights(lights);
  }

  /**
   * Call each frame, with the player's feet or a list of up to eight eyes. The fog is then right
   * for every camera, and not only for this one.
   */
  update(camera: Camera, eyes: Vec3 | readonly FogEye[], deltaSeconds: number): void {
    checkUpdate(camera, eyes, deltaSeconds);
    if (!this.enabled) return;
    if (this.layers.team) this.layers.team.seconds += Math.max(0, deltaSeconds);
    this.layers.update(eyes);
  }

  /** Gives the materials back as they were, and frees the textures. Later calls do nothing. */
  dispose(): void {
    if (this.isDisposed) return;
    this.isDisposed = true;
    this.enabled = false;
    this.patches.undoAll();
    this.layers.dispose();
  }
}
