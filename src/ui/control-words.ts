// What each control is called, on the device in hand.
import { type Control, CONTROLS } from '../content/controls.js';
import type { Keys } from '../content/key-bindings.js';
import type { Device } from '../protocol/devices.js';

/** What a `<kbd data-key>` may name. */
export type Gesture = Control | 'run' | 'pan';

/** Few mice have a middle button that is easy to press, so it is not advertised. */
const MOUSE_WORDS = { left: 'Click', middle: '', right: 'Right click', wheel: 'Wheel' };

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
  const isPad = device === 'pad';
  if (gesture === 'pan') return isPad ? 'R3 + right stick' : 'Shift + run';
  if (gesture === 'run')
    return isPad
      ? 'Left stick'
      : [keys.north, keys.west, keys.south, keys.east].map(keyName).join(' ');
  const { pad, mouse } = CONTROLS[gesture];
  if (isPad) return pad ?? '';
  return [mouse && MOUSE_WORDS[mouse], keyName(keys[gesture])].filter(Boolean).join(' / ');
}

/** Call when the device, a binding or a `data-key` has changed. */
export function showControlWords(device: Device, keys: Readonly<Keys>): void {
  document.body.dataset.device = device;
  for (const element of document.querySelectorAll<HTMLElement>('[data-key]')) {
    element.textContent = wordsFor(element.dataset.key as Gesture, device, keys);
  }
}
