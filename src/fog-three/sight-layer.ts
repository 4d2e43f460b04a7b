import type { Texture } from 'three';
import type { SightWorld, Vec3 } from '../fog/index.js';
import { EyeShape, LEAST_RAMP } from './eye-shape.js';
import { POOL_EDGE } from './opacity.js';
import { RayLookup } from './ray-lookup.js';
import type { ResolvedSettings } from './settings.js';
import { type FogEye, type FogLight, isList, MAX_EYES, MAX_LIGHTS } from './sources.js';

/** An eye's rays are cast again after this many world units or seconds. */
const REFRESH_DISTANCE = 0.08;
const REFRESH_SECONDS = 0.08;
/** The lights' rows of the lookup come after the eyes'. */
const ALL_ROWS = MAX_EYES + MAX_LIGHTS;
/** A lone point may be a game object, whose `radius` and `facing` mean something else. */
const PLAIN_EYE = {};
const BLIND_EYE = { radius: 0 };

/** The start and length of a row's rays. They begin as fractions, so that V8 stores them unboxed. */
class Cast {
  x = 0.5;
  y = 0.5;
  z = 0.5;
  length = 0.5;
  seconds = 0.5;
  worldVersion = -1;
}

/** The eyes and the lights, as uniforms and as rows of ray lengths. */
export class SightLayer {
  /** The first eye's feet. The shader's places are relative to them. */
  readonly origin: Vec3 = { x: 0, y: 0, z: 0 };
  /** Seconds since the last update. It is a field, because V8 would allocate for an argument. */
  seconds = 0;
  readonly uniforms = {
    uLookup: { value: null as Texture | null },
    uDetail: { value: null as Texture | null },
    uSummary: { value: null as Texture | null },
    uRowHeight: { value: 1 },
    uEyes: { value: new Float32Array(4 * MAX_EYES) },
    uCones: { value: new Float32Array(4 * MAX_EYES) },
    uEyeCount: { value: 0 },
    uLights: { value: new Float32Array(3 * MAX_LIGHTS) },
    uLightCount: { value: 0 },
    uRays: { value: 0 },
    uRadius: { value: 0 },
    uClearRadius: { value: 0 },
    uWallWeight: { value: 0 },
    uWallSoftness: { value: 0 },
    uAngularSmoothing: { value: 0 },
  };
  private lookup: RayLookup;
  private readonly casts = Array.from({ length: ALL_ROWS }, () => new Cast());
  private readonly lights = Array.from({ length: MAX_LIGHTS }, () => new Cast());
  private readonly wanted = new Cast();
  private readonly shape = new EyeShape();

  constructor(
    private readonly world: SightWorld,
    private settings: ResolvedSettings,
  ) {
    this.lookup = new RayLookup(settings.rays);
  }

  configure(settings: ResolvedSettings): void {
    const { uniforms } = this;
    this.settings = settings;
    this.fitLookup(this.lookup.rows);
    uniforms.uRays.value = settings.rays;
    uniforms.uRadius.value = settings.radius;
    uniforms.uClearRadius.value = Math.min(settings.clearRadius, settings.radius - LEAST_RAMP);
    uniforms.uWallWeight.value = settings.wallWeight;
    uniforms.uWallSoftness.value = settings.wallSoftness;
    uniforms.uAngularSmoothing.value = settings.angularSmoothing;
  }

  /** Makes the next update cast every ray again. */
  forget(): void {
    for (const cast of this.casts) cast.worldVersion = -1;
  }

  setLights(lights: readonly FogLight[]): void {
    this.uniforms.uLightCount.value = lights.length;
    for (let index = 0; index < lights.length; index++) {
      const copy = this.lights[index];
      copy.x = lights[index].x;
      copy.y = lights[index].y;
      copy.z = lights[index].z;
      copy.length = lights[index].radius;
    }
  }

  update(eyes: Vec3 | readonly FogEye[]): void {
    const { origin, uniforms } = this;
    const eyeCount = isList(eyes) ? eyes.length : 1;
    const lightCount = uniforms.uLightCount.value;
    if (this.lookup.rows === 1 && (eyeCount > 1 || lightCount > 0)) this.fitLookup(ALL_ROWS);
    const first = isList(eyes) ? (eyes[0] ?? origin) : eyes;
    origin.x = first.x;
    origin.y = first.y;
    origin.z = first.z;

    uniforms.uEyeCount.value = eyeCount;
    if (!isList(eyes)) this.placeEye(0, origin, PLAIN_EYE);
    else if (eyeCount === 0) this.placeEye(0, origin, BLIND_EYE);
    else for (let row = 0; row < eyeCount; row++) this.placeEye(row, eyes[row], eyes[row]);
    for (let index = 0; index < lightCount; index++) this.placeLight(index);
    this.seconds = 0;
  }

  dispose(): void {
    this.lookup.dispose();
  }

  private fitLookup(rows: number): void {
    const { uniforms, settings } = this;
    if (settings.rays !== this.lookup.rays || rows !== this.lookup.rows) {
      this.lookup.dispose();
      this.lookup = new RayLookup(settings.rays, rows);
    }
    this.lookup.setSmoothing(settings.angularSmoothing);
    uniforms.uLookup.value = this.lookup.texture;
    uniforms.uDetail.value = this.lookup.detail;
    uniforms.uSummary.value = this.lookup.summary.texture;
    uniforms.uRowHeight.value = 1 / rows;
    this.forget();
  }

  private placeEye(row: number, feet: Vec3, eye: Partial<FogEye>): void {
    const shape = this.shape.set(eye, this.settings);
    const eyes = this.uniforms.uEyes.value;
    const cones = this.uniforms.uCones.value;
    eyes[4 * row] = feet.x - this.origin.x;
    eyes[4 * row + 1] = feet.z - this.origin.z;
    eyes[4 * row + 2] = shape.clearRadius;
    eyes[4 * row + 3] = shape.radius;
    cones[4 * row] = shape.facing;
    cones[4 * row + 1] = shape.coneClear;
    cones[4 * row + 2] = shape.coneEnd;
    cones[4 * row + 3] = shape.glow;

    const cast = this.casts[row];
    cast.seconds += this.seconds;
    if (cast.seconds >= REFRESH_SECONDS) cast.worldVersion = -1;
    // Even a short-sighted eye sees lit ground as far as the overlay's radius.
    this.wanted.length = Math.max(shape.radius, this.settings.radius);
    this.castIfStale(row, feet);
  }

  private placeLight(index: number): void {
    const light = this.lights[index];
    const lights = this.uniforms.uLights.value;
    lights[3 * index] = light.x - this.origin.x;
    lights[3 * index + 1] = light.z - this.origin.z;
    lights[3 * index + 2] = light.length;
    this.wanted.length = light.length + POOL_EDGE;
    this.castIfStale(MAX_EYES + index, light);
  }

  private castIfStale(row: number, feet: Vec3): void {
    const { world, wanted } = this;
    const cast = this.casts[row];
    const y = feet.y + this.settings.eyeHeight;
    const movedSquared = (feet.x - cast.x) ** 2 + (y - cast.y) ** 2 + (feet.z - cast.z) ** 2;
    const isCurrent = cast.worldVersion === world.version && cast.length === wanted.length;
    if (isCurrent && movedSquared < REFRESH_DISTANCE * REFRESH_DISTANCE) return;
    cast.x = feet.x;
    cast.y = y;
    cast.z = feet.z;
    cast.length = wanted.length;
    cast.seconds = 0;
    cast.worldVersion = world.version;
    this.lookup.refresh(world, cast, cast.length, row);
  }
}
