type NumberArray = Float64Array | Int32Array | Uint32Array | Uint8Array;

/** Half again: doubling could leave more than 256 bytes a blocker allocated. */
export function nextCapacity(capacity: number): number {
  return Math.ceil(capacity * 1.5);
}

export function resized<T extends NumberArray>(array: T, length: number): T {
  const copy = new (array.constructor as new (length: number) => T)(length);
  copy.set(array);
  return copy;
}
