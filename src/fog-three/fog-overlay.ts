import {
  Color,
  CustomBlending,
  DoubleSide,
  DstColorFactor,
  type Material,
  Mesh,
  NormalBlending,
  OneFactor,
  OneMinusSrcAlphaFactor,
  PlaneGeometry,
  ShaderMaterial,
  SrcColorFactor,
  SRGBColorSpace,
  Vector2,
  type Camera,
  type Texture,
  type WebGLRenderer,
} from 'three';
import exploredChunk from '../../shaders/library/explored.glsl?raw';
import fragmentMain from '../../shaders/library/fog.frag.glsl?raw';
import vertexShader from '../../shaders/library/fog.vert.glsl?raw';
import lanternChunk from '../../shaders/library/lantern.glsl?raw';
import raysChunk from '../../shaders/library/rays.glsl?raw';
import sightChunk from '../../shaders/library/sight.glsl?raw';
import surfaceChunk from '../../shaders/library/surface.glsl?raw';
import teamChunk from '../../shaders/library/team.glsl?raw';
import { checkBoolean, reject } from '../fog/checks.js';
import { type ExploredMap, SightWorld, type TeamGrid, type Vec3 } from '../fog/index.js';
import { warnOfUnknown, warnOnce } from '../fog/unknown-options.js';
import { CameraCorners } from './camera-corners.js';
import { ExploredLayer } from './explored-layer.js';
import { LEAST_RAMP } from './eye-shape.js';
import { HeightLayer, type HeightsOptions } from './height-layer.js';
import { FACE_REACH, TOP_REACH } from './opacity.js';
import {
  type FogSettings,
  givenSettings,
  type ResolvedSettings,
  resolveSettings,
  SETTING_NAMES,
  warnOfUnsettable,
} from './settings.js';
import { SightLayer } from './sight-layer.js';
import { checkLights, checkUpdate, type FogEye, type FogLight, isList } from './sources.js';
import { TeamLayer } from './team-layer.js';

export interface FogOverlayOptions extends Partial<FogSettings> {
  world: SightWorld;
  /**
   * Turns on a height map of the blockers, so that tall things are shaded by their true position.
   */
  heights?: HeightsOptions;
  /** Ground that is unexplored in this map, or outside it, is drawn black. */
  explored?: ExploredMap;
  /** Ground that this grid sees is drawn clear too. */
  team?: TeamGrid;
}

const RENDER_ORDER = 1000;
const FIXED_OPTIONS = ['world', 'heights', 'explored', 'team'];
const NEEDS_WEBGL =
  'FogOverlay needs a WebGLRenderer. With a WebGPURenderer, use SurfaceFog from duskward/fog/webgpu.';
const CHUNKS = [raysChunk, sightChunk, surfaceChunk, exploredChunk, teamChunk, lanternChunk];

/**
 * Draws soft fog around a player, in one draw call. For your game's rules, ask the SightWorld.
 */
export class FogOverlay {
  /** Add this to the scene. Transparent objects with a higher `renderOrder` are drawn unfogged. */
  readonly mesh: Mesh<PlaneGeometry, ShaderMaterial>;
  private given: Partial<FogSettings>;
  private current: ResolvedSettings;
  private readonly sight: SightLayer;
  private readonly heights: HeightLayer | undefined;
  private readonly explored: ExploredLayer | undefined;
  private readonly team: TeamLayer | undefined;
  private readonly corners = new CameraCorners();
  private readonly color = new Color();
  private isDisposed = false;
  private readonly uniforms = {
    uCornerGround: { value: this.corners.ground },
    uCornerRay: { value: this.corners.rays },
    uColor: { value: new Color() },
    uReach: { value: new Vector2(FACE_REACH, TOP_REACH) },
    uEyeHeight: { value: 0 },
    uMaxOpacity: { value: 0 },
    uLantern: { value: 0 },
    uIsLinear: { value: false },
  };

  constructor(options: FogOverlayOptions) {
    this.given = givenSettings(options);
    warnOfUnknown('FogOverlay', options, [...SETTING_NAMES, ...FIXED_OPTIONS]);
    if (!(options.world instanceof SightWorld)) reject('world', 'a SightWorld', options.world);
    const { world } = options;
    this.current = Object.freeze(resolveSettings(this.given));
    if (options.heights !== undefined) this.heights = new HeightLayer(world, options.heights);
    if (options.explored !== undefined) this.explored = new ExploredLayer(options.explored);
    if (options.team !== undefined) this.team = new TeamLayer(world, options.team);
    this.sight = new SightLayer(world, this.current);

    const { heights, explored, team } = this;
    const material = new ShaderMaterial({
      name: 'FogOverlay',
      uniforms: {
        ...this.uniforms,
        ...this.sight.uniforms,
        ...heights?.uniforms,
        ...explored?.uniforms,
        ...team?.uniforms,
      },
      defines: {
        USE_HEIGHTS: Boolean(heights),
        USE_EXPLORED: Boolean(explored),
        USE_TEAM: Boolean(team),
      },
      vertexShader,
      fragmentShader: [...CHUNKS, fragmentMain].join('\n'),
      transparent: true,
      depthTest: false,
      depthWrite: false,
      toneMapped: false,
      // Under a mirrored parent, three would cull its front.
      side: DoubleSide,
      forceSinglePass: true,
      // Used while the lantern is on. They multiply the scene by twice the fragment's colour.
      blendSrc: DstColorFactor,
      blendDst: SrcColorFactor,
      blendSrcAlpha: OneFactor,
      blendDstAlpha: OneMinusSrcAlphaFactor,
    });
    this.mesh = new Mesh(new PlaneGeometry(2, 2), material);
    this.mesh.name = 'FogOverlay';
    this.mesh.frustumCulled = false;
    this.mesh.renderOrder = RENDER_ORDER;
    // The quad is not where its geometry says, so it must not catch a pointer.
    this.mesh.raycast = () => {};
    this.mesh.onBeforeRender = (renderer, _scene, camera, _geometry, drawnWith) =>
      this.prepareDraw(renderer, camera, drawnWith);
    this.applySettings();
  }

  /** While false, nothing is drawn and `update` does no work. */
  get enabled(): boolean {
    return this.mesh.visible;
  }

  set enabled(enabled: boolean) {
    checkBoolean('enabled', enabled);
    if (enabled && !this.mesh.visible) {
      this.sight.forget();
      if (this.team) this.team.seconds = Infinity;
    }
    this.mesh.visible = enabled && !this.isDisposed;
  }

  /** The explored map as a texture, in the red channel, for use in your own materials. */
  get exploredTexture(): Texture | undefined {
    return this.explored?.texture;
  }

  /** The values in use. Change them with `configure`. */
  get settings(): Readonly<FogSettings> {
    return this.current;
  }

  /** Changes some settings and keeps the rest. If one is wrong, it throws and changes none. */
  configure(settings: Partial<FogSettings>): void {
    this.given = { ...this.given, ...givenSettings(settings) };
    warnOfUnsettable('FogOverlay', settings, FIXED_OPTIONS);
    this.current = Object.freeze(resolveSettings(this.given));
    this.applySettings();
  }

  /**
   * Replaces the lights, of which there may be eight. Ground that one of them reaches is seen from
   * as far as the overlay's `radius`, even by an eye with a shorter radius of its own.
   */
  setLights(lights: readonly FogLight[]): void {
    checkLights(lights);
    this.sight.setLights(lights);
    this.compileIn('USE_LIGHTS');
  }

  /** Call each frame, after moving the camera. It allocates nothing. */
  update(camera: Camera, playerFeet: Vec3, deltaSeconds: number): void;
  /** Takes a list of up to eight eyes. Ground is clear where any of them sees it. */
  update(camera: Camera, eyes: Vec3 | readonly FogEye[], deltaSeconds: number): void;
  update(camera: Camera, eyes: Vec3 | readonly FogEye[], deltaSeconds: number): void {
    checkUpdate(camera, eyes, deltaSeconds);
    if (!this.mesh.visible) return;

    const { sight } = this;
    if (isList(eyes) && (eyes.length > 1 || eyes[0]?.fieldOfView !== undefined)) {
      this.compileIn('USE_EYES');
    }
    sight.seconds += Math.max(0, deltaSeconds);
    sight.update(eyes);
    camera.updateWorldMatrix(true, false);
    this.follow(camera);
    this.explored?.update(sight.origin);
    if (this.team) this.team.seconds += Math.max(0, deltaSeconds);
    this.team?.update(sight.origin);
  }

  /** Frees the GPU's resources and takes the mesh out of its scene. Later calls do nothing. */
  dispose(): void {
    if (this.isDisposed) return;
    this.isDisposed = true;
    this.mesh.visible = false;
    this.mesh.removeFromParent();
    this.mesh.geometry.dispose();
    this.mesh.material.dispose();
    this.sight.dispose();
    this.heights?.dispose();
    this.explored?.texture.dispose();
    this.team?.texture.dispose();
  }

  private applySettings(): void {
    const { uniforms, current } = this;
    this.color.set(current.color);
    this.sight.configure(current);
    uniforms.uEyeHeight.value = Math.max(current.eyeHeight, LEAST_RAMP);
    uniforms.uMaxOpacity.value = current.maxOpacity;
    uniforms.uLantern.value = current.lantern;
    this.mesh.material.blending = current.lantern > 0 ? CustomBlending : NormalBlending;
    if (this.given.lantern !== undefined) this.compileIn('USE_LANTERN');
  }

  /**
   * The shader holds only what the program has used, since even a branch that is never taken slows
   * some GPUs. Nothing is taken out again, so each feature compiles once.
   */
  private compileIn(feature: 'USE_EYES' | 'USE_LIGHTS' | 'USE_LANTERN' | 'USE_LINEAR'): void {
    const { material } = this.mesh;
    if (material.defines[feature]) return;
    material.defines[feature] = true;
    material.needsUpdate = true;
  }

  private follow(camera: Camera): void {
    this.corners.follow(camera, this.sight.origin);
    this.heights?.update(this.sight.origin, this.corners);
  }

  private prepareDraw(renderer: WebGLRenderer, camera: Camera, drawnWith: Material): void {
    const isWebGPU = 'isWebGPURenderer' in renderer;
    if (isWebGPU) warnOnce(NEEDS_WEBGL);
    // With a scene's `overrideMaterial`, the quad would be drawn as a square in the world.
    const isDrawn = !isWebGPU && drawnWith === this.mesh.material;
    this.mesh.geometry.setDrawRange(0, isDrawn ? Infinity : 0);
    if (!isDrawn) return;
    if (this.explored) this.explored.texture.renderer = renderer;
    this.follow(camera);

    const { uColor, uIsLinear, uLantern } = this.uniforms;
    uIsLinear.value = renderer.getRenderTarget() !== null;
    const isTinting = uLantern.value > 0;
    if (uIsLinear.value && !isTinting) this.compileIn('USE_LINEAR');
    // The fog is worked out in sRGB wherever it is drawn.
    const isInScreenSpace = !uIsLinear.value && !isTinting;
    this.color.getRGB(uColor.value, isInScreenSpace ? renderer.outputColorSpace : SRGBColorSpace);
  }
}
