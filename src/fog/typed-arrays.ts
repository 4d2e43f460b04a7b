type NumberArray = Float64Array | Int32Array | Uint32Array | Uint8Array;

/** Grows by 50%. Doubling could leave more than 256 bytes allocated for each blocker. */
export function nextCapacity(capacity: number): number {
  return Math.ceil(capacity * 1.5);
}

export function resized<T extends NumberArray>(array: T, length: number): T {
  const copy = new (array.constructor as new (length: number) => T)(length);
  copy.set(array);
  return copy;
}
