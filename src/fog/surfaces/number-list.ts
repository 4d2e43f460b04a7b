import { checkCoordinate, MAX_COORDINATE, reject } from '../checks.js';

export type Coordinates = Float32Array | Float64Array;

/** It reads only the length, so a list that is too long is refused at once. */
export function checkList(name: string, list: ArrayLike<number>, longest: number): void {
  const isList = typeof list === 'object' && list !== null && Number.isInteger(list.length);
  if (!isList || list.length < 0) reject(name, 'an array or a typed array of numbers', list);
  if (list.length > longest) reject(`${name}.length`, `at most ${longest}`, list.length);
}

/** Checks each number, and copies them all. The copy takes half the room if that loses nothing. */
export function copyCoordinates(name: string, list: ArrayLike<number>): Coordinates {
  let fitsFloat32 = true;
  for (let index = 0; index < list.length; index++) {
    const value = list[index];
    const isValid = typeof value === 'number' && Math.abs(value) <= MAX_COORDINATE;
    if (!isValid) checkCoordinate(`${name}[${index}]`, value);
    fitsFloat32 &&= Math.fround(value) === value;
  }
  const copy = fitsFloat32 ? new Float32Array(list.length) : new Float64Array(list.length);
  copy.set(list);
  return copy;
}
