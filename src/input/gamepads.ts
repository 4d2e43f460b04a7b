import {
  CONTROL_NAMES,
  CONTROLS,
  isButton,
  isShortcut,
  PAD_BUTTONS,
  type PadButton,
  type Shortcut,
} from '../content/controls.js';
import type { MenuMove } from '../protocol/devices.js';
import { Button } from '../protocol/command.js';
import type { GameState } from '../protocol/game-state.js';
import type { Point } from '../world/level.js';
import type { Buttons } from './buttons.js';
import type { PressGuard } from './press-guard.js';

/** Shares of a stick's travel: within the first it is at rest, and past the second it works a menu. */
const DEAD_ZONE = 0.2;
const MENU_TILT = 0.6;
/** An axis that has moved this far has been moved by a hand. */
const DELIBERATE = 0.35;
const MENU_MOVES: Partial<Record<PadButton, MenuMove>> = {
  A: 'accept',
  B: 'back',
  'D-pad up': 'up',
  'D-pad down': 'down',
  'D-pad left': 'left',
  'D-pad right': 'right',
};

interface PadListener {
  screen(): GameState;
  onShortcut(shortcut: Shortcut): void;
  onMenu(move: MenuMove): void;
  onUse(): void;
  /** The pad in use was unplugged. */
  onLoss(): void;
}

function readStick({ axes }: Gamepad, first: number, out: Point): void {
  const x = axes[first] ?? 0;
  const z = axes[first + 1] ?? 0;
  const tilt = Math.sqrt(x * x + z * z);
  const scale = tilt > DEAD_ZONE ? Math.min(1, (tilt - DEAD_ZONE) / (0.9 - DEAD_ZONE)) / tilt : 0;
  out.x = x * scale;
  out.z = z * scale;
}

/**
 * Reads the pad that a hand last worked. Headsets and mice show up as pads too, often in slot 0 and
 * with a button or an axis stuck, so only a change counts as use.
 */
export class Gamepads {
  /** The two sticks. Neither is longer than 1. */
  readonly move: Point = { x: 0, z: 0 };
  readonly aim: Point = { x: 0, z: 0 };
  isPanning = false;
  /** For each slot, how it was when it was last looked at. */
  private readonly known = new Map<number, { pressed: boolean[]; axes: number[] }>();
  private slotInUse = -1;
  private hasSeenPad = false;
  private menuTilt: MenuMove | undefined;

  constructor(
    private readonly buttons: Buttons,
    private readonly guard: PressGuard,
    private readonly listener: PadListener,
  ) {
    window.addEventListener('gamepadconnected', () => (this.hasSeenPad = true));
    window.addEventListener('gamepaddisconnected', ({ gamepad }) => this.forget(gamepad.index));
  }

  /** Call every frame, in menus too. */
  poll(): void {
    // Asking makes a new list each time, so those without a pad are spared it.
    if (!this.hasSeenPad) return;
    const pads = navigator.getGamepads();
    for (let slot = 0; slot < pads.length; slot++) {
      const pad = pads[slot];
      if (pad?.connected) this.follow(pad);
    }
  }

  private follow(pad: Gamepad): void {
    if (!this.known.has(pad.index))
      this.known.set(pad.index, {
        pressed: pad.buttons.map(({ pressed }) => pressed),
        axes: [...pad.axes],
      });
    const { pressed, axes } = this.known.get(pad.index) as { pressed: boolean[]; axes: number[] };
    for (let axis = 0; axis < axes.length; axis++) {
      if (Math.abs(pad.axes[axis] - axes[axis]) < DELIBERATE) continue;
      axes[axis] = pad.axes[axis];
      this.use(pad.index);
    }
    for (let button = 0; button < pressed.length; button++) {
      if (pad.buttons[button].pressed === pressed[button]) continue;
      pressed[button] = !pressed[button];
      if (pressed[button]) this.use(pad.index);
      this.change(button, pressed[button]);
    }
    if (pad.index !== this.slotInUse) return;
    readStick(pad, 0, this.move);
    // On a pad that the browser does not know, the third axis is often a trigger that rests at -1.
    if (pad.mapping === 'standard') readStick(pad, 2, this.aim);
    else this.aim.x = this.aim.z = 0;
    this.tiltMenu();
  }

  private use(slot: number): void {
    this.slotInUse = slot;
    this.listener.onUse();
  }

  private change(button: number, isDown: boolean): void {
    const { listener } = this;
    const name = PAD_BUTTONS[button];
    const control = CONTROL_NAMES.find((each) => name && CONTROLS[each].pad === name);
    const menuMove = MENU_MOVES[name];
    const isInPlay = listener.screen() === 'play';
    if (name === 'R3') this.isPanning = isDown;
    else if (!isDown) this.buttons.release(`pad ${button}`);
    else if (this.guard.swallowsPress()) return;
    else if (!isInPlay && menuMove) listener.onMenu(menuMove);
    else if (control && isShortcut(control)) listener.onShortcut(control);
    else if (control && isButton(control) && isInPlay)
      this.buttons.press(Button[control], `pad ${button}`);
  }

  /** Followed in play too, so that a stick still held from running moves nothing in a menu. */
  private tiltMenu(): void {
    const { x, z } = this.move;
    if (Math.max(Math.abs(x), Math.abs(z)) < MENU_TILT) this.menuTilt = undefined;
    else if (this.menuTilt === undefined) {
      if (Math.abs(x) > Math.abs(z)) this.menuTilt = x > 0 ? 'right' : 'left';
      else this.menuTilt = z > 0 ? 'down' : 'up';
      if (this.listener.screen() === 'play' || this.guard.swallowsPress()) return;
      this.listener.onMenu(this.menuTilt);
    }
  }

  private forget(slot: number): void {
    this.known.delete(slot);
    if (slot !== this.slotInUse) return;
    this.slotInUse = -1;
    this.move.x = this.move.z = this.aim.x = this.aim.z = 0;
    this.isPanning = false;
    this.listener.onLoss();
  }
}
