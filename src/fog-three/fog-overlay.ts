import {
  Color,
  Mesh,
  PlaneGeometry,
  ShaderMaterial,
  Vector2,
  type Camera,
  type Texture,
  type WebGLRenderer,
} from 'three';
import exploredChunk from '../../shaders/library/explored.glsl?raw';
import fragmentMain from '../../shaders/library/fog.frag.glsl?raw';
import vertexShader from '../../shaders/library/fog.vert.glsl?raw';
import sightChunk from '../../shaders/library/sight.glsl?raw';
import surfaceChunk from '../../shaders/library/surface.glsl?raw';
import teamChunk from '../../shaders/library/team.glsl?raw';
import { checkBoolean, checkPoint, reject } from '../fog/checks.js';
import { type ExploredMap, SightWorld, type TeamGrid, type Vec3 } from '../fog/index.js';
import { CameraCorners } from './camera-corners.js';
import { ExploredLayer } from './explored-layer.js';
import { HeightLayer, type HeightsOptions } from './height-layer.js';
import { FACE_REACH, TOP_REACH } from './opacity.js';
import { RayLookup } from './ray-lookup.js';
import { type FogSettings, givenSettings, resolveSettings } from './settings.js';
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

/** The lookup is cast again after this many world units or seconds. */
const REFRESH_DISTANCE = 0.08;
const REFRESH_SECONDS = 0.08;
const RENDER_ORDER = 1000;
/** World units. GLSL's smoothstep is undefined between equal edges. */
const LEAST_RAMP = 1e-4;

/**
 * Draws soft fog around one player, in one draw call. For your game's rules, ask the SightWorld.
 */
export class FogOverlay {
  /** Add this to the scene. Transparent objects with a higher `renderOrder` are drawn unfogged. */
  readonly mesh: Mesh<PlaneGeometry, ShaderMaterial>;
  private readonly world: SightWorld;
  private given: Partial<FogSettings>;
  private current: Readonly<FogSettings>;
  private lookup: RayLookup;
  private readonly heights: HeightLayer | undefined;
  private readonly explored: ExploredLayer | undefined;
  private readonly team: TeamLayer | undefined;
  private readonly corners = new CameraCorners();
  private readonly color = new Color();
  private readonly eye: Vec3 = { x: 0.5, y: 0.5, z: 0.5 };
  private secondsSinceRefresh = Infinity;
  private worldVersion = -1;
  private isDisposed = false;
  private readonly uniforms = {
    uCornerGround: { value: this.corners.ground },
    uCornerRay: { value: this.corners.rays },
    uLookup: { value: null as Texture | null },
    uDetail: { value: null as Texture | null },
    uSummary: { value: null as Texture | null },
    uColor: { value: new Color() },
    uReach: { value: new Vector2(FACE_REACH, TOP_REACH) },
    uRays: { value: 0 },
    uRadius: { value: 0 },
    uClearRadius: { value: 0 },
    uEyeHeight: { value: 0 },
    uMaxOpacity: { value: 0 },
    uWallWeight: { value: 0 },
    uWallSoftness: { value: 0 },
    uAngularSmoothing: { value: 0 },
  };

  constructor(options: FogOverlayOptions) {
    this.given = givenSettings(options);
    if (!(options.world instanceof SightWorld)) reject('world', 'a SightWorld', options.world);
    this.world = options.world;
    this.current = Object.freeze(resolveSettings(this.given));
    if (options.heights !== undefined) this.heights = new HeightLayer(this.world, options.heights);
    if (options.explored !== undefined) this.explored = new ExploredLayer(options.explored);
    if (options.team !== undefined) this.team = new TeamLayer(this.world, options.team);
    this.lookup = new RayLookup(this.current.rays);
    this.applySettings();

    const { heights, explored, team } = this;
    const material = new ShaderMaterial({
      name: 'FogOverlay',
      uniforms: {
        ...this.uniforms,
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
      fragmentShader: [sightChunk, surfaceChunk, exploredChunk, teamChunk, fragmentMain].join('\n'),
      transparent: true,
      depthTest: false,
      depthWrite: false,
      toneMapped: false,
    });
    this.mesh = new Mesh(new PlaneGeometry(2, 2), material);
    this.mesh.name = 'FogOverlay';
    this.mesh.frustumCulled = false;
    this.mesh.renderOrder = RENDER_ORDER;
    // The quad is not where its geometry says, so it must not catch a pointer.
    this.mesh.raycast = () => {};
    this.mesh.onBeforeRender = (renderer) => this.matchColorSpace(renderer);
  }

  /** While false, nothing is drawn and `update` does no work. */
  get enabled(): boolean {
    return this.mesh.visible;
  }

  set enabled(enabled: boolean) {
    checkBoolean('enabled', enabled);
    if (enabled && !this.mesh.visible) {
      this.secondsSinceRefresh = Infinity;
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
    this.current = Object.freeze(resolveSettings(this.given));
    if (this.current.rays !== this.lookup.rays) {
      this.lookup.dispose();
      this.lookup = new RayLookup(this.current.rays);
    }
    this.applySettings();
  }

  /** Call each frame, after moving the camera. It allocates nothing. */
  update(camera: Camera, playerFeet: Vec3, deltaSeconds: number): void {
    if (!camera?.isCamera) reject('camera', 'a three.js camera', camera);
    checkPoint('playerFeet', playerFeet);
    if (!Number.isFinite(deltaSeconds)) reject('deltaSeconds', 'a finite number', deltaSeconds);
    if (!this.mesh.visible) return;

    this.corners.follow(camera, playerFeet);
    this.heights?.update(playerFeet, this.corners);
    this.explored?.update(playerFeet);
    if (this.team) this.team.seconds += Math.max(0, deltaSeconds);
    this.team?.update(playerFeet);
    this.secondsSinceRefresh += Math.max(0, deltaSeconds);
    if (this.isLookupStale(playerFeet)) this.refreshLookup(playerFeet);
  }

  /** Frees the GPU's resources and takes the mesh out of its scene. Later calls do nothing. */
  dispose(): void {
    if (this.isDisposed) return;
    this.isDisposed = true;
    this.mesh.visible = false;
    this.mesh.removeFromParent();
    this.mesh.geometry.dispose();
    this.mesh.material.dispose();
    this.lookup.dispose();
    this.heights?.dispose();
    this.explored?.texture.dispose();
    this.team?.texture.dispose();
  }

  private isLookupStale(feet: Vec3): boolean {
    const movedX = feet.x - this.eye.x;
    const movedY = feet.y + this.current.eyeHeight - this.eye.y;
    const movedZ = feet.z - this.eye.z;
    return (
      this.worldVersion !== this.world.version ||
      this.secondsSinceRefresh >= REFRESH_SECONDS ||
      movedX * movedX + movedY * movedY + movedZ * movedZ >= REFRESH_DISTANCE * REFRESH_DISTANCE
    );
  }

  private refreshLookup(feet: Vec3): void {
    this.eye.x = feet.x;
    this.eye.y = feet.y + this.current.eyeHeight;
    this.eye.z = feet.z;
    this.lookup.refresh(this.world, this.eye, this.current.radius);
    this.worldVersion = this.world.version;
    this.secondsSinceRefresh = 0;
  }

  private applySettings(): void {
    const { uniforms, current } = this;
    this.color.set(current.color);
    uniforms.uLookup.value = this.lookup.texture;
    uniforms.uDetail.value = this.lookup.detail;
    uniforms.uSummary.value = this.lookup.summary.texture;
    this.lookup.setSmoothing(current.angularSmoothing);
    uniforms.uRays.value = current.rays;
    uniforms.uRadius.value = current.radius;
    uniforms.uClearRadius.value = Math.min(current.clearRadius, current.radius - LEAST_RAMP);
    uniforms.uEyeHeight.value = Math.max(current.eyeHeight, LEAST_RAMP);
    uniforms.uMaxOpacity.value = current.maxOpacity;
    uniforms.uWallWeight.value = current.wallWeight;
    uniforms.uWallSoftness.value = current.wallSoftness;
    uniforms.uAngularSmoothing.value = current.angularSmoothing;
    this.secondsSinceRefresh = Infinity;
  }

  /** Doing this once a frame saves three calls of `pow` in every fragment. */
  private matchColorSpace(renderer: WebGLRenderer): void {
    const color = this.uniforms.uColor.value.copy(this.color);
    if (renderer.getRenderTarget() === null) {
      this.color.getRGB(color, renderer.outputColorSpace);
    }
  }
}
