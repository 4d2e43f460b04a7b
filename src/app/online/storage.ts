// What online play keeps across a reload. If storage is denied or full, it goes in the tab's
// `window.name`, which outlasts a reload but not the tab.
import * as v from 'valibot';

type StorageName = 'localStorage' | 'sessionStorage';

const spareSchema = v.record(v.string(), v.string());

/** Undefined if the text does not fit. */
function parseJson<Value>(schema: v.GenericSchema<unknown, Value>, text: string) {
  const result = v.safeParse(v.pipe(v.string(), v.parseJson(), schema), text);
  return result.success ? result.output : undefined;
}

const readSpare = (): Partial<Record<string, string>> => parseJson(spareSchema, window.name) ?? {};

/** '' if there is nothing. */
export function readStored(storage: StorageName, key: string): string {
  try {
    return readSpare()[key] ?? window[storage].getItem(key) ?? '';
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
  return parseJson(schema, readStored(storage, key));
}

/** '' removes it. */
export function store(storage: StorageName, key: string, text: string): void {
  const { [key]: spared, ...others } = readSpare();
  try {
    if (text) window[storage].setItem(key, text);
    else window[storage].removeItem(key);
    if (spared !== undefined) window.name = JSON.stringify(others);
  } catch {
    window.name = JSON.stringify({ ...others, [key]: text });
  }
}
