import { Button } from '../protocol/command.js';
import type { Point } from '../protocol/level.js';
import type { Buttons } from './buttons.js';

/** Keys that work the page, and not the hero. */
export type Shortcut = 'pause' | 'inventory' | 'map' | 'lens' | 'tuning' | 'telemetry' | 'sound';

// Keys are named by position, so WASD is in the same place on every layout.
const SHORTCUTS = new Map<string, Shortcut>([
  ['Escape', 'pause'],
  ['KeyP', 'pause'],
  ['KeyI', 'inventory'],
  ['KeyM', 'map'],
  ['KeyL', 'lens'],
  ['KeyG', 'tuning'],
  ['KeyT', 'telemetry'],
  ['KeyN', 'sound'],
]);
const BUTTONS = new Map<string, number>([
  ['KeyJ', Button.attack],
  ['KeyK', Button.shoot],
  ['Space', Button.dodge],
  ['KeyQ', Button.lock],
  ['Tab', Button.cycle],
  ['KeyE', Button.interact],
  ['KeyF', Button.flask],
  ['KeyR', Button.smoke],
  ['KeyV', Button.ward],
  ['KeyX', Button.send],
  ['KeyC', Button.recall],
]);
const NORTH = ['KeyW', 'ArrowUp'];
const SOUTH = ['KeyS', 'ArrowDown'];
const WEST = ['KeyA', 'ArrowLeft'];
const EAST = ['KeyD', 'ArrowRight'];
const MOVES = new Set([...NORTH, ...SOUTH, ...WEST, ...EAST]);

export interface KeyboardListener {
  isInPlay(): boolean;
  onShortcut(shortcut: Shortcut): void;
  /** A key worked the hero. `strikes` if it was the sword's or the crossbow's. */
  onUse(strikes: boolean): void;
}

/** Whether the key is meant for the browser, or for the control that has the focus. */
function isSpokenFor({ code, target, ctrlKey, metaKey, altKey }: KeyboardEvent): boolean {
  if (ctrlKey || metaKey || altKey) return true;
  if (code === 'Escape' || !(target instanceof Element)) return false;
  if (target.matches('input[type=text], input[type=number], select')) return true;
  return target.matches('button, input') && (code === 'Tab' || code === 'Space');
}

export class Keyboard {
  /** Each of x and z is -1, 0 or 1. */
  readonly move: Point = { x: 0, z: 0 };
  isPanning = false;
  private readonly held = new Set<string>();

  constructor(
    private readonly buttons: Buttons,
    private readonly listener: KeyboardListener,
  ) {
    // Captured, since the tuning panel stops keys from bubbling.
    window.addEventListener('keydown', (event) => this.onKeyDown(event), { capture: true });
    window.addEventListener('keyup', (event) => this.onKeyUp(event), { capture: true });
  }

  releaseAll(): void {
    this.held.clear();
    this.readMove();
  }

  private onKeyDown(event: KeyboardEvent): void {
    this.isPanning = event.shiftKey;
    if (isSpokenFor(event)) return;
    const { code, repeat } = event;
    const shortcut = SHORTCUTS.get(code);
    if (shortcut && !repeat) this.listener.onShortcut(shortcut);

    const button = BUTTONS.get(code);
    if (!this.listener.isInPlay() || !(button || MOVES.has(code))) return;
    event.preventDefault();
    this.listener.onUse(button === Button.attack || button === Button.shoot);
    if (button && !repeat) this.buttons.press(button, code);
    this.held.add(code);
    this.readMove();
  }

  private onKeyUp({ code, shiftKey }: KeyboardEvent): void {
    this.isPanning = shiftKey;
    // macOS reports no release for a key that was let go under Command.
    if (code.startsWith('Meta')) this.held.clear();
    this.held.delete(code);
    this.buttons.release(code);
    this.readMove();
  }

  private readMove(): void {
    const isHeld = (codes: string[]) => Number(codes.some((code) => this.held.has(code)));
    this.move.x = isHeld(EAST) - isHeld(WEST);
    this.move.z = isHeld(SOUTH) - isHeld(NORTH);
  }
}
