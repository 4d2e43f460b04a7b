// Settings are in localStorage, since they are needed before the first frame.
import * as v from 'valibot';
import { defaultSettings, LOOKS, type Settings } from '../protocol/settings.js';

const KEY = 'duskward.settings';

const defaults = defaultSettings();
const schema = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({
    fogOfWar: v.fallback(v.boolean(), defaults.fogOfWar),
    look: v.fallback(v.picklist(LOOKS), defaults.look),
    sound: v.fallback(v.boolean(), defaults.sound),
  }),
);

/** A field that is missing or wrong takes its default, as all do where storage is denied. */
export function loadSettings(): Settings {
  try {
    return v.parse(schema, localStorage.getItem(KEY));
  } catch {
    return defaultSettings();
  }
}

/** Returns false if storage is full or denied. */
export function storeSettings(settings: Settings): boolean {
  try {
    localStorage.setItem(KEY, JSON.stringify({ version: 1, ...settings }));
    return true;
  } catch {
    return false;
  }
}
