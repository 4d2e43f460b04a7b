// Online play goes on without storage, so a denied or full one is passed over in silence.
import * as v from 'valibot';

type StorageName = 'localStorage' | 'sessionStorage';

/** '' if there is nothing. */
export function readStored(storage: StorageName, key: string): string {
  try {
    return window[storage].getItem(key) ?? '';
  } catch {
    return '';
  }
}

/** Undefined if there is nothing that fits. */
export function readStoredJson<Value>(
  storage: StorageName,
  key: string,
  schema: v.GenericSchema<unknown, Value>,
): Value | undefined {
  const result = v.safeParse(v.pipe(v.string(), v.parseJson(), schema), readStored(storage, key));
  return result.success ? result.output : undefined;
}

/** '' removes it. */
export function store(storage: StorageName, key: string, text: string): void {
  try {
    if (text) window[storage].setItem(key, text);
    else window[storage].removeItem(key);
  } catch {
    // It lasts until the page is closed.
  }
}
