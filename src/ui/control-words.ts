// What each control is called, on the device in hand.
import { type Control, type Device, type Keys, PAD_BUTTONS } from '../protocol/bindings.js';

export const CONTROL_NAMES: Record<Control, string> = {
  north: 'Run up',
  west: 'Run left',
  south: 'Run down',
  east: 'Run right',
  attack: 'Sword',
  shoot: 'Crossbow',
  dodge: 'Dodge',
  lock: 'Lock on',
  cycle: 'Next target',
  interact: 'Use',
  flask: 'Flask',
  smoke: 'Smoke pot',
  ward: 'Ward',
  send: 'Send squad',
  recall: 'Recall squad',
  pause: 'Pause',
  inventory: 'Inventory',
  map: 'Map',
  lens: 'Lens',
  sound: 'Mute',
  tuning: 'Fog tuning',
  telemetry: 'Telemetry',
};

/** What a `<kbd data-key>` may name. */
export type Gesture = Control | 'run' | 'pan';

const MOUSE: Partial<Record<Gesture, string>> = {
  attack: 'Click',
  shoot: 'Right click',
  cycle: 'Wheel',
};
const PAD_STICKS: Partial<Record<Gesture, string>> = { run: 'Left stick', pan: 'R3 + right stick' };

/** What is printed on each key. Only Chromium tells; elsewhere keys go by their QWERTY names. */
let printed: ReadonlyMap<string, string> = new Map();

export async function learnLayout(): Promise<void> {
  const { keyboard } = navigator as { keyboard?: { getLayoutMap(): Promise<typeof printed> } };
  // It is refused inside a frame.
  printed = (await keyboard?.getLayoutMap().catch(() => undefined)) ?? printed;
}

export function keyName(code: string): string {
  return (
    printed.get(code)?.toUpperCase() ??
    code.replace(/^(Key|Digit|Arrow)/, '').replace(/(?<=[a-z])(?=[A-Z\d])/g, ' ')
  );
}

export function wordsFor(gesture: Gesture, device: Device, keys: Readonly<Keys>): string {
  if (device === 'pad')
    return PAD_STICKS[gesture] ?? PAD_BUTTONS.find(([control]) => control === gesture)?.[1] ?? '';
  if (gesture === 'pan') return 'Shift + run';
  if (gesture === 'run')
    return [keys.north, keys.west, keys.south, keys.east].map(keyName).join(' ');
  const mouse = MOUSE[gesture];
  return mouse ? `${mouse} / ${keyName(keys[gesture])}` : keyName(keys[gesture]);
}

/** Call when the device, a binding or a `data-key` has changed. */
export function showControlWords(device: Device, keys: Readonly<Keys>): void {
  document.body.dataset.device = device;
  for (const element of document.querySelectorAll<HTMLElement>('[data-key]')) {
    element.textContent = wordsFor(element.dataset.key as Gesture, device, keys);
  }
}
