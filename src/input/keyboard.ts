import { type Control, isButton, isShortcut, type Shortcut } from '../content/controls.js';
import { controlOf, type Keys } from '../content/key-bindings.js';
import { Button } from '../protocol/command.js';
import type { GameState } from '../protocol/game-state.js';
import type { Point } from '../world/level.js';
import type { Buttons } from './buttons.js';
import type { PressGuard } from './press-guard.js';

/** These press the button that has the focus. */
const ACCEPT_KEYS = /^(Enter|NumpadEnter|Space)$/;
/** In a menu these keep their usual meaning, unless they opened it. */
const MENU_KEYS = /^(Arrow|Enter|NumpadEnter|Space|Tab)/;

interface KeyboardListener {
  screen(): GameState;
  onShortcut(shortcut: Shortcut): void;
  /** A key worked the hero. `strikes` if it was the sword's or the crossbow's. */
  onUse(strikes: boolean): void;
}

/** Whether the key is meant for the browser, or for a field that is being typed in. */
function isSpokenFor({ code, target, ctrlKey, metaKey, altKey }: KeyboardEvent): boolean {
  if (ctrlKey || metaKey || altKey) return true;
  if (!(target instanceof Element)) return false;
  if (code === 'Escape') return target.matches('[data-takes-escape]');
  return target.matches('input[type=text], input[type=number], select');
}

/** Whether the key works a panel's control that the player has reached with Tab. */
function worksPanel({ code, target }: KeyboardEvent): boolean {
  const isOnControl = target instanceof Element && target.matches('button, input');
  return isOnControl && (code === 'Tab' || ACCEPT_KEYS.test(code));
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
    private readonly guard: PressGuard,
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
    const control = controlOf(this.keys, event.code);
    if (this.listener.screen() !== 'play') this.pressInMenu(event, control);
    else if (control && !worksPanel(event)) this.pressInPlay(event, control);
  }

  private pressInMenu(event: KeyboardEvent, control: Control | undefined): void {
    const { code, repeat } = event;
    // A key that is still held from the screen before must not press this one's button.
    if (repeat && ACCEPT_KEYS.test(code)) event.preventDefault();
    if (repeat || !control) return;
    if (this.guard.swallowsPress()) return event.preventDefault();
    if (!isShortcut(control)) return;
    if (MENU_KEYS.test(code)) {
      if (control !== this.listener.screen()) return;
      event.preventDefault();
    }
    this.listener.onShortcut(control);
  }

  private pressInPlay(event: KeyboardEvent, control: Control): void {
    const { code, repeat } = event;
    event.preventDefault();
    if (isShortcut(control)) return repeat ? undefined : this.listener.onShortcut(control);
    const button = isButton(control) ? Button[control] : 0;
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
