// Everything that a player can press. Keys, the pad, touch, the menus and the wire all read these rows.
import { ICONS } from './icons.js';
import type { ItemName } from './items.js';
import { namesOf } from './tables.js';

/** The names on a gamepad's buttons, in the order of the standard layout. */
export const PAD_BUTTONS = [
  ...(['A', 'B', 'X', 'Y', 'LB', 'RB', 'LT', 'RT', 'View', 'Menu', 'L3', 'R3'] as const),
  ...(['D-pad up', 'D-pad down', 'D-pad left', 'D-pad right'] as const),
];
export type PadButton = (typeof PAD_BUTTONS)[number];

interface TouchButton {
  icon: string;
  /** For a switch: its icon while it is off. */
  offIcon?: string;
  /** It is dimmed while the hero has none of this. */
  needs?: ItemName;
  /**
   * Its place in the grid, whose third row and first column are nearest to the thumb. The More
   * button is at [3, 3]. ui/hud/touch-rules.ts says when each button is shown.
   */
  cell: [row: number, column: number];
  size?: 'medium' | 'large';
}

export interface ControlRow {
  label: string;
  /** A `KeyboardEvent.code`: a position, so that WASD is in the same place on every layout. */
  key: string;
  mouse?: 'left' | 'middle' | 'right' | 'wheel';
  pad?: PadButton | null;
  touch?: TouchButton | null;
  /** In the pause menu's list of controls, it shares a line with the row before. */
  sharesLine?: boolean;
}

/** A button must say what it is on every device. `null` means that it has no button of its own there. */
interface ButtonRow extends ControlRow {
  pad: PadButton | null;
  touch: TouchButton | null;
  /** For an ability: the hero's actions that it starts. Each needs an animation. */
  actions?: readonly string[];
  /** For an ability: the events that only it emits. Each needs a sound. */
  events?: readonly string[];
}

/**
 * The hero's buttons. A row's position is its bit in `Command.pressed`, and saves and recorded
 * commands hold those bits, so a new row goes at the end.
 */
export const BUTTONS = {
  attack: {
    label: 'Sword',
    key: 'KeyJ',
    mouse: 'left',
    pad: 'X',
    touch: { icon: ICONS.sword, cell: [3, 1], size: 'large' },
    actions: ['slash', 'backslash', 'smash'],
    events: ['swing', 'heavySwing', 'whirl'],
  },
  shoot: {
    label: 'Crossbow',
    key: 'KeyK',
    mouse: 'right',
    pad: 'RT',
    touch: { icon: ICONS.bolt, needs: 'bolts', cell: [2, 2], size: 'medium' },
    actions: ['shoot'],
    events: ['shoot'],
  },
  dodge: {
    label: 'Dodge',
    key: 'Space',
    pad: 'A',
    touch: { icon: ICONS.dodge, cell: [3, 2], size: 'medium' },
    actions: ['dodge'],
    events: ['dodge'],
  },
  lock: {
    label: 'Lock on',
    key: 'KeyQ',
    mouse: 'middle',
    pad: 'LT',
    touch: { icon: ICONS.lock, cell: [1, 1] },
  },
  cycle: {
    label: 'Next target',
    key: 'Tab',
    mouse: 'wheel',
    pad: 'RB',
    touch: { icon: ICONS.cycle, cell: [1, 2] },
    sharesLine: true,
  },
  // By touch, the prompt itself is the button.
  interact: {
    label: 'Use',
    key: 'KeyE',
    pad: 'B',
    touch: null,
    actions: ['use', 'douse'],
    events: ['douse'],
  },
  flask: {
    label: 'Flask',
    key: 'KeyF',
    pad: 'Y',
    touch: { icon: ICONS.flask, needs: 'flasks', cell: [2, 3] },
    sharesLine: true,
    actions: ['drink'],
    events: ['drink'],
  },
  smoke: {
    label: 'Smoke pot',
    key: 'KeyR',
    pad: 'LB',
    touch: { icon: ICONS.smoke, needs: 'smoke', cell: [1, 3] },
    actions: ['throw'],
    events: ['smoke'],
  },
  ward: {
    label: 'Ward',
    key: 'KeyV',
    pad: 'D-pad up',
    touch: { icon: ICONS.ward, cell: [1, 2] },
    sharesLine: true,
    actions: ['plant'],
    events: ['plant'],
  },
  send: {
    label: 'Send squad',
    key: 'KeyX',
    pad: 'D-pad right',
    touch: { icon: ICONS.flag, cell: [3, 4] },
  },
  recall: {
    label: 'Recall squad',
    key: 'KeyC',
    pad: 'D-pad left',
    touch: { icon: ICONS.horn, cell: [2, 4] },
  },
  lantern: {
    label: 'Lantern',
    key: 'KeyZ',
    pad: 'L3',
    touch: { icon: ICONS.lantern, offIcon: ICONS.shutLantern, cell: [2, 1], size: 'medium' },
  },
  lens: {
    label: 'Thermal lens',
    key: 'KeyL',
    pad: 'D-pad down',
    touch: { icon: ICONS.lens, cell: [1, 4] },
    sharesLine: true,
  },
} as const satisfies Record<string, ButtonRow>;

/** Presses that work the page, and never reach the simulation. */
export const SHORTCUTS = {
  pause: { label: 'Pause', key: 'KeyP', pad: 'Menu' },
  inventory: { label: 'Inventory', key: 'KeyI' },
  map: { label: 'Map', key: 'KeyM', pad: 'View' },
  sound: { label: 'Mute', key: 'KeyN' },
  tuning: { label: 'Fog tuning', key: 'KeyG' },
  telemetry: { label: 'Telemetry', key: 'KeyT' },
} satisfies Record<string, ControlRow>;

const DIRECTIONS = {
  north: { label: 'Run up', key: 'KeyW' },
  west: { label: 'Run left', key: 'KeyA' },
  south: { label: 'Run down', key: 'KeyS' },
  east: { label: 'Run right', key: 'KeyD' },
};

export type ButtonName = keyof typeof BUTTONS;
/** These work at once, whatever the hero is doing. Every other button is an ability. */
type HandsFree = 'lock' | 'cycle' | 'send' | 'recall' | 'lantern' | 'lens';
export type AbilityName = Exclude<ButtonName, HandsFree>;
export type Shortcut = keyof typeof SHORTCUTS;
/** Anything that a key can be bound to. */
export type Control = keyof typeof DIRECTIONS | ButtonName | Shortcut;

export const CONTROLS: Record<Control, ControlRow> = { ...DIRECTIONS, ...BUTTONS, ...SHORTCUTS };
export const CONTROL_NAMES = namesOf(CONTROLS);
export const BUTTON_NAMES = namesOf(BUTTONS);
export const ABILITY_ROWS = Object.values(BUTTONS).filter((row) => 'actions' in row);

export const isButton = (control: Control): control is ButtonName => control in BUTTONS;
export const isShortcut = (control: Control): control is Shortcut => control in SHORTCUTS;
