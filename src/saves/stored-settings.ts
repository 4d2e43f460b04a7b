// Settings are in localStorage, since they are needed before the first frame.
import * as v from 'valibot';
import { CONTROL_NAMES } from '../content/controls.js';
import { canBind, DEFAULT_KEYS, rebind } from '../content/key-bindings.js';
import { defaultSettings, LOOKS, MOTIONS, type Settings } from '../protocol/settings.js';

const KEY = 'duskward.settings';

const defaults = defaultSettings();
const share = v.pipe(v.number(), v.minValue(0), v.maxValue(1));
/** Laid over the defaults one by one, so that each control ends up with a key of its own. */
const keys = v.pipe(
  v.record(v.string(), v.unknown()),
  v.transform((stored) => {
    const bound = { ...DEFAULT_KEYS };
    for (const control of CONTROL_NAMES) {
      const code = stored[control];
      if (typeof code === 'string' && canBind(code)) rebind(bound, control, code);
    }
    return bound;
  }),
);

const schema = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({
    fogOfWar: v.fallback(v.boolean(), defaults.fogOfWar),
    look: v.fallback(v.picklist(LOOKS), defaults.look),
    sound: v.fallback(v.boolean(), defaults.sound),
    effectsVolume: v.fallback(share, defaults.effectsVolume),
    musicVolume: v.fallback(share, defaults.musicVolume),
    shake: v.fallback(share, defaults.shake),
    motion: v.fallback(v.picklist(MOTIONS), defaults.motion),
    leftHanded: v.fallback(v.boolean(), defaults.leftHanded),
    keys: v.fallback(keys, () => ({ ...DEFAULT_KEYS })),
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

/** Calls `onChange` when another tab may have stored other settings. */
export function watchSettings(onChange: () => void): void {
  window.addEventListener('storage', ({ key }) => key === KEY && onChange());
  // A page that was put aside for Back and Forward heard nothing meanwhile.
  window.addEventListener('pageshow', ({ persisted }) => persisted && onChange());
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
