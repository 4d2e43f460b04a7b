// The eyes and lights that a program hands to the overlay, and the checks on them.
import type { Camera } from 'three';
import { checkCoordinate, checkPoint, checkSize, reject } from '../fog/checks.js';
import type { Vec3 } from '../fog/index.js';

/** Someone who sees. The position is that of their feet. */
export interface FogEye extends Vec3 {
  /** How far this eye sees unlit ground. Default: the overlay's `radius`. */
  radius?: number;
  /** The direction of its cone, in radians from +X toward +Z. Default 0. */
  facing?: number;
  /** The whole angle of its cone, in radians. Default: a full circle. */
  fieldOfView?: number;
}

/** A lamp or a fire. The position is that of the ground under it. */
export interface FogLight extends Vec3 {
  /** How far it lights the ground. */
  radius: number;
}

/** The shaders' arrays have these lengths. */
export const MAX_EYES = 8;
export const MAX_LIGHTS = 8;

/** The names of the fields in messages, made once so that a check builds no string. */
const namesOf = (name: string) => ({
  point: name,
  radius: `${name}.radius`,
  facing: `${name}.facing`,
  fieldOfView: `${name}.fieldOfView`,
});
const EYE_NAMES = Array.from({ length: MAX_EYES }, (_, index) => namesOf(`eyes[${index}]`));
const LIGHT_NAMES = Array.from({ length: MAX_LIGHTS }, (_, index) => namesOf(`lights[${index}]`));

export const isList = (eyes: Vec3 | readonly FogEye[]): eyes is readonly FogEye[] =>
  Array.isArray(eyes);

function checkEyes(eyes: Vec3 | readonly FogEye[]): void {
  if (!isList(eyes)) return checkPoint('playerFeet', eyes);
  if (eyes.length > MAX_EYES) reject('eyes.length', `at most ${MAX_EYES}`, eyes.length);
  for (let index = 0; index < eyes.length; index++) {
    const eye = eyes[index];
    const names = EYE_NAMES[index];
    checkPoint(names.point, eye);
    if (eye.radius !== undefined) checkSize(names.radius, eye.radius);
    if (eye.facing !== undefined) checkCoordinate(names.facing, eye.facing);
    if (eye.fieldOfView !== undefined) checkSize(names.fieldOfView, eye.fieldOfView);
  }
}

export function checkLights(lights: readonly FogLight[]): void {
  if (!isList(lights)) reject('lights', 'an array', lights);
  if (lights.length > MAX_LIGHTS) reject('lights.length', `at most ${MAX_LIGHTS}`, lights.length);
  for (let index = 0; index < lights.length; index++) {
    checkPoint(LIGHT_NAMES[index].point, lights[index]);
    checkSize(LIGHT_NAMES[index].radius, lights[index].radius);
  }
}

/** The arguments of either fog's `update`. */
export function checkUpdate(
  camera: Camera,
  eyes: Vec3 | readonly FogEye[],
  deltaSeconds: number,
): void {
  if (!camera?.isCamera) reject('camera', 'a three.js camera', camera);
  checkEyes(eyes);
  if (!Number.isFinite(deltaSeconds)) reject('deltaSeconds', 'a finite number', deltaSeconds);
}
