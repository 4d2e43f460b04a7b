import type { Area, Vec3 } from './types.js';

/** Largest position or size, in world units. Doubles still resolve a micrometre there. */
export const MAX_COORDINATE = 1e9;

function describe(value: unknown): string {
  if (typeof value === 'string') return `"${value}"`;
  if (typeof value !== 'object' || value === null) return String(value);
  return Object.prototype.toString.call(value);
}

/** Throws an error that names the argument, what was expected and what came. */
export function reject(name: string, expected: string, value: unknown): never {
  const Kind = typeof value === 'number' ? RangeError : TypeError;
  throw new Kind(`${name} must be ${expected}, got ${describe(value)}`);
}

export function checkCoordinate(name: string, value: number): void {
  if (typeof value !== 'number' || !(Math.abs(value) <= MAX_COORDINATE)) {
    reject(name, 'a finite number within ±1e9', value);
  }
}

export function checkSize(name: string, value: number): void {
  checkCoordinate(name, value);
  if (value < 0) reject(name, '0 or more', value);
}

export function checkPositive(name: string, value: number): void {
  checkCoordinate(name, value);
  if (value <= 0) reject(name, 'more than 0', value);
}

/** A range may be negative or infinite. */
export function checkRange(range: number): void {
  if (typeof range !== 'number' || Number.isNaN(range)) reject('range', 'a number', range);
}

export function checkBoolean(name: string, value: boolean): void {
  if (typeof value !== 'boolean') reject(name, 'true or false', value);
}

export function checkObject(name: string, value: object): void {
  if (typeof value !== 'object' || value === null) reject(name, 'an object', value);
}

/** It takes the point and not three numbers, because V8 would allocate to pass those. */
export function checkPoint(name: string, point: Vec3): void {
  if (typeof point !== 'object' || point === null) reject(name, 'an { x, y, z } object', point);
  const { x, y, z } = point;
  const areNumbers = typeof x === 'number' && typeof y === 'number' && typeof z === 'number';
  if (areNumbers && Math.abs(x) + Math.abs(y) + Math.abs(z) <= MAX_COORDINATE) return;
  checkCoordinate(`${name}.x`, point.x);
  checkCoordinate(`${name}.y`, point.y);
  checkCoordinate(`${name}.z`, point.z);
}

export function checkArea(area: Area): void {
  checkObject('area', area);
  const { minX, minZ, maxX, maxZ } = area;
  const areNumbers =
    typeof minX === 'number' &&
    typeof minZ === 'number' &&
    typeof maxX === 'number' &&
    typeof maxZ === 'number';
  const size = areNumbers ? Math.abs(minX) + Math.abs(minZ) + Math.abs(maxX) + Math.abs(maxZ) : NaN;
  if (size <= MAX_COORDINATE && minX <= maxX && minZ <= maxZ) return;
  for (const side of ['minX', 'minZ', 'maxX', 'maxZ'] as const) {
    checkCoordinate(`area.${side}`, area[side]);
  }
  if (maxX < minX) reject('area.maxX', 'at least area.minX', area.maxX);
  if (maxZ < minZ) reject('area.maxZ', 'at least area.minZ', area.maxZ);
}
