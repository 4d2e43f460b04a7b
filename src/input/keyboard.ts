import { controlOf, isShortcut, type Keys, type Shortcut } from '../protocol/bindings.js';
import { Button, type ButtonName } from '../protocol/command.js';
import type { Point } from '../protocol/level.js';
import type { Buttons } from './buttons.js';

/** In a menu these keep their usual meaning, whatever they are bound to. */
const MENU_KEYS = /^(Arrow|Enter|Space|Tab)/;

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
    /** Read live. */
    private readonly keys: Readonly<Keys>,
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
    const control = controlOf(this.keys, code);
    const isInPlay = this.listener.isInPlay();
    if (!control || (!isInPlay && MENU_KEYS.test(code))) return;
    if (isInPlay) event.preventDefault();
    if (isShortcut(control)) return repeat ? undefined : this.listener.onShortcut(control);
    if (!isInPlay) return;
    const button = control in Button ? Button[control as ButtonName] : 0;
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
    const held = [...this.held].map((code) => controlOf(this.keys, code));
    this.move.x = Number(held.includes('east')) - Number(held.includes('west'));
    this.move.z = Number(held.includes('south')) - Number(held.includes('north'));
  }
}
