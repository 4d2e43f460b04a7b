import { Vector3, Vector4 } from 'three';
import type { SightWorld, Vec3 } from '../../fog/index.js';
import { EyeShape, LEAST_RAMP } from '../eye-shape.js';
import { POOL_EDGE } from '../opacity.js';
import type { ResolvedSettings } from '../settings.js';
import { type FogEye, type FogLight, isList, MAX_EYES, MAX_LIGHTS } from '../sources.js';
import { columnsFor, ROWS } from './depth-layout.js';
import { DepthMap, DepthMaps } from './depth-maps.js';

/** The lights come after the eyes. */
const SOURCES = MAX_EYES + MAX_LIGHTS;
/** The skin is a share of the eye's height, or failing that of its range, to suit any unit. */
const SKIN_PER_EYE_HEIGHT = 0.04;
const SKIN_PER_RADIUS = 0.003;
/** A lone point may be a game object, whose `radius` and `facing` mean something else. */
const PLAIN_EYE = {};

const vectors = (length: number) => Array.from({ length }, () => new Vector4());

/** The eyes and the lights, as uniforms and depth maps. The shaders say what each uniform holds. */
export class SurfaceSight {
  /** Near the first eye's feet. The shaders' places are relative to it. */
  readonly origin = new Vector3();
  readonly uniforms;
  private readonly maps = Array.from({ length: SOURCES }, () => new DepthMap());
  private readonly depths: DepthMaps;
  private readonly shape = new EyeShape();
  private lights: FogLight[] = [];

  constructor(
    private readonly world: SightWorld,
    private settings: ResolvedSettings,
  ) {
    this.depths = new DepthMaps(world, this.maps);
    this.uniforms = {
      uOrigin: { value: this.origin },
      uDepths: this.depths.uniform,
      uScans: { value: vectors(SOURCES) },
      uSources: { value: vectors(SOURCES) },
      uCones: { value: vectors(MAX_EYES) },
      uEyeCount: { value: 0 },
      uLightCount: { value: 0 },
      uColumns: { value: 0 },
      uSkin: { value: 0 },
      uPadding: { value: 0 },
      uEyeHeight: { value: 0 },
      uRadius: { value: 0 },
      uClearShare: { value: 0 },
      uWallWeight: { value: 0 },
      uWallSoftness: { value: 0 },
      uAngularSmoothing: { value: 0 },
    };
  }

  configure(settings: ResolvedSettings): void {
    const { uniforms, depths } = this;
    const { eyeHeight, radius } = settings;
    this.settings = settings;
    depths.skin = eyeHeight * SKIN_PER_EYE_HEIGHT || radius * SKIN_PER_RADIUS || LEAST_RAMP;
    depths.setColumns(columnsFor(settings.rays));
    uniforms.uColumns.value = columnsFor(settings.rays);
    uniforms.uSkin.value = depths.skin;
    uniforms.uEyeHeight.value = eyeHeight;
    uniforms.uRadius.value = radius;
    uniforms.uClearShare.value = this.shape.set({ radius: 1 }, settings).clearRadius;
    uniforms.uWallWeight.value = settings.wallWeight;
    uniforms.uWallSoftness.value = settings.wallSoftness;
    uniforms.uAngularSmoothing.value = settings.angularSmoothing;
  }

  /** Makes the next update cast every ray again. */
  forget(): void {
    this.depths.forget();
  }

  setLights(lights: readonly FogLight[]): void {
    this.lights = lights.map(({ x, y, z, radius }) => ({ x, y, z, radius }));
  }

  update(eyes: Vec3 | readonly FogEye[]): void {
    const { origin, uniforms, maps, lights } = this;
    const eyeCount = isList(eyes) ? eyes.length : 1;
    const first = isList(eyes) ? (eyes[0] ?? origin) : eyes;
    // Rounded as the GPU will round it.
    origin.x = Math.fround(first.x);
    origin.y = Math.fround(first.y);
    origin.z = Math.fround(first.z);
    uniforms.uEyeCount.value = eyeCount;
    uniforms.uLightCount.value = lights.length;
    uniforms.uPadding.value = this.world.padding;

    for (let index = 0; index < SOURCES; index++) maps[index].isInUse = false;
    if (!isList(eyes)) this.placeEye(0, eyes, PLAIN_EYE);
    else for (let row = 0; row < eyeCount; row++) this.placeEye(row, eyes[row], eyes[row]);
    for (let index = 0; index < lights.length; index++) this.placeLight(index);
    this.depths.update();

    for (let index = 0; index < SOURCES; index++) {
      const { scanned, slot } = maps[index];
      const scan = uniforms.uScans.value[index];
      scan.x = scanned.x - origin.x;
      scan.y = scanned.y - origin.y;
      scan.z = scanned.z - origin.z;
      scan.w = slot * ROWS;
    }
  }

  dispose(): void {
    this.depths.uniform.value.dispose();
  }

  private placeEye(index: number, feet: Vec3, eye: Partial<FogEye>): void {
    const shape = this.shape.set(eye, this.settings);
    const cone = this.uniforms.uCones.value[index];
    cone.x = shape.facing;
    cone.y = shape.coneClear;
    cone.z = shape.coneEnd;
    cone.w = shape.glow;
    this.placeSource(index, feet).w = shape.radius;
    // Even a short-sighted eye sees lit ground as far as the fog's radius.
    this.maps[index].wanted.radius = Math.max(shape.radius, this.settings.radius);
  }

  private placeLight(index: number): void {
    const light = this.lights[index];
    this.placeSource(MAX_EYES + index, light).w = light.radius;
    this.maps[MAX_EYES + index].wanted.radius = light.radius + POOL_EDGE;
  }

  private placeSource(index: number, feet: Vec3): Vector4 {
    const { wanted } = this.maps[index];
    const source = this.uniforms.uSources.value[index];
    this.maps[index].isInUse = true;
    wanted.x = feet.x;
    wanted.y = feet.y + this.settings.eyeHeight;
    wanted.z = feet.z;
    source.x = wanted.x - this.origin.x;
    source.y = wanted.y - this.origin.y;
    source.z = wanted.z - this.origin.z;
    return source;
  }
}
