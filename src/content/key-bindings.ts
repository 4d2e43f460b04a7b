// Which key works which control. The player can change it.
import { type Control, CONTROL_NAMES, CONTROLS } from './controls.js';
import { tableOf } from './tables.js';

/** A `KeyboardEvent.code` for each control. */
export type Keys = Record<Control, string>;

export const DEFAULT_KEYS: Readonly<Keys> = tableOf(CONTROL_NAMES, (name) => CONTROLS[name].key);

/** These work as well, unless a player binds them to something else. */
const SPARE_KEYS: Partial<Record<string, Control>> = {
  ArrowUp: 'north',
  ArrowLeft: 'west',
  ArrowDown: 'south',
  ArrowRight: 'east',
  Escape: 'pause',
};

export function controlOf(keys: Readonly<Keys>, code: string): Control | undefined {
  return CONTROL_NAMES.find((control) => keys[control] === code) ?? SPARE_KEYS[code];
}

/** Escape always pauses, Shift looks about, and the other modifiers are the browser's. */
export const canBind = (code: string) =>
  /^\w+$/.test(code) && !/^(Escape|Shift|Control|Alt|Meta|Unidentified)/.test(code);

/**
 * Whatever had the key takes the one that is given up, so that nothing is left unbound.
 * Returns the control that had the key, if any did.
 */
export function rebind(keys: Keys, control: Control, code: string): Control | undefined {
  const holder = CONTROL_NAMES.find((other) => keys[other] === code);
  if (holder) keys[holder] = keys[control];
  keys[control] = code;
  return holder;
}
