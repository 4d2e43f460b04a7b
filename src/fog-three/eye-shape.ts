import { DEFAULT_SETTINGS, type ResolvedSettings } from './settings.js';
import type { FogEye } from './sources.js';

const TURN = 2 * Math.PI;
/** World units or turns. GLSL's smoothstep is undefined between equal edges. */
export const LEAST_RAMP = 1e-4;

/** An eye's range and cone with the defaults filled in, as the shader takes them. */
export class EyeShape {
  radius = 0.5;
  clearRadius = 0.5;
  /** In turns, as are the angles from it between which the cone's side fades. */
  facing = 0.5;
  coneClear = 0.5;
  coneEnd = 0.5;
  /** 0 to 1. An eye that sees less far than the overlay's radius has its lantern turned down. */
  glow = 0.5;

  set(eye: Partial<FogEye>, settings: ResolvedSettings): this {
    const radius = eye.radius ?? settings.radius;
    const scaled = settings.radius > 0 ? settings : DEFAULT_SETTINGS;
    this.radius = radius;
    this.clearRadius = Math.min((scaled.clearRadius * radius) / scaled.radius, radius - LEAST_RAMP);
    this.glow = radius < settings.radius ? (radius / settings.radius) ** 2 : 1;

    const halfAngle = Math.min((eye.fieldOfView ?? TURN) / TURN, 1) / 2;
    // As soft as a shadow's side, but never so soft that it fogs the middle or clears the back.
    const feather = Math.min(settings.angularSmoothing / settings.rays, halfAngle, 0.5 - halfAngle);
    this.facing = ((eye.facing ?? 0) / TURN) % 1;
    this.coneEnd = halfAngle + feather;
    this.coneClear = halfAngle === 0 ? -LEAST_RAMP : halfAngle - feather;
    return this;
  }
}
