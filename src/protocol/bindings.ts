import type { ButtonName } from './command.js';

/** Presses that work the page, and not the hero. */
export const SHORTCUTS = [
  'pause',
  'inventory',
  'map',
  'lens',
  'sound',
  'tuning',
  'telemetry',
] as const;
export type Shortcut = (typeof SHORTCUTS)[number];

/** Anything that a key can be bound to. */
export type Control = 'north' | 'west' | 'south' | 'east' | ButtonName | Shortcut;

export type Device = 'keys' | 'touch' | 'pad';

/** A press in a menu, from any device. */
export type MenuMove = 'up' | 'down' | 'left' | 'right' | 'accept' | 'back';

/** Each is a `KeyboardEvent.code`: a position, so that WASD is in the same place on every layout. */
export type Keys = Record<Control, string>;

export const DEFAULT_KEYS: Readonly<Keys> = {
  north: 'KeyW',
  west: 'KeyA',
  south: 'KeyS',
  east: 'KeyD',
  attack: 'KeyJ',
  shoot: 'KeyK',
  dodge: 'Space',
  lock: 'KeyQ',
  cycle: 'Tab',
  interact: 'KeyE',
  flask: 'KeyF',
  smoke: 'KeyR',
  ward: 'KeyV',
  send: 'KeyX',
  recall: 'KeyC',
  pause: 'KeyP',
  inventory: 'KeyI',
  map: 'KeyM',
  lens: 'KeyL',
  sound: 'KeyN',
  tuning: 'KeyG',
  telemetry: 'KeyT',
};

export const CONTROLS = Object.keys(DEFAULT_KEYS) as Control[];

/** These work as well, unless a player binds them to something else. */
const SPARE_KEYS: Partial<Record<string, Control>> = {
  ArrowUp: 'north',
  ArrowLeft: 'west',
  ArrowDown: 'south',
  ArrowRight: 'east',
  Escape: 'pause',
};

export function controlOf(keys: Readonly<Keys>, code: string): Control | undefined {
  return CONTROLS.find((control) => keys[control] === code) ?? SPARE_KEYS[code];
}

/** Escape always pauses, Shift looks about, and the other modifiers are the browser's. */
export const canBind = (code: string) =>
  /^\w+$/.test(code) && !/^(Escape|Shift|Control|Alt|Meta|Unidentified)/.test(code);

/**
 * Whatever had the key takes the one that is given up, so that nothing is left unbound.
 * Returns the control that had the key, if any did.
 */
export function rebind(keys: Keys, control: Control, code: string): Control | undefined {
  const holder = CONTROLS.find((other) => keys[other] === code);
  if (holder) keys[holder] = keys[control];
  keys[control] = code;
  return holder;
}

/** By a button's place in the standard gamepad layout: what it does, and the name on it. */
export const PAD_BUTTONS: readonly [
  control: ButtonName | Shortcut | 'pan' | undefined,
  name: string,
][] = [
  ['dodge', 'A'],
  ['interact', 'B'],
  ['attack', 'X'],
  ['flask', 'Y'],
  ['smoke', 'LB'],
  ['cycle', 'RB'],
  ['lock', 'LT'],
  ['shoot', 'RT'],
  ['map', 'View'],
  ['pause', 'Menu'],
  [undefined, 'L3'],
  ['pan', 'R3'],
  ['ward', 'D-pad up'],
  ['lens', 'D-pad down'],
  ['recall', 'D-pad left'],
  ['send', 'D-pad right'],
];

export const isShortcut = (control: Control): control is Shortcut =>
  SHORTCUTS.includes(control as Shortcut);
