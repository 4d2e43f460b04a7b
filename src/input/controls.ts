import type { Shortcut } from '../content/controls.js';
import type { Keys } from '../content/key-bindings.js';
import type { Device, MenuMove } from '../protocol/devices.js';
import { Button, type Command, neutralCommand } from '../protocol/command.js';
import type { GameState } from '../protocol/game-state.js';
import type { Point } from '../world/level.js';
import { Buttons } from './buttons.js';
import { Gamepads } from './gamepads.js';
import { HudButtons } from './hud-buttons.js';
import { Keyboard } from './keyboard.js';
import { Mouse } from './mouse.js';
import { PressGuard } from './press-guard.js';
import { TouchStick } from './touch-stick.js';

/** What the controls need to know of the camera. */
interface Viewpoint {
  readonly canPan: boolean;
  readonly isPanned: boolean;
  readonly focus: Readonly<Point>;
  groundUnder(screen: { x: number; y: number }): Point;
}

export const hasCoarsePointer = () => matchMedia('(pointer: coarse)').matches;

/** World units from the hero at which a stick at full tilt aims. */
const STICK_REACH = 9;

/** The elements that the player works with a mouse or a finger. */
export type Surfaces = Record<'canvas' | 'hud' | 'stick' | 'shield', HTMLElement>;

export interface ControlsListener {
  screen(): GameState;
  onShortcut(shortcut: Shortcut): void;
  /** A pad worked a menu. */
  onMenu(move: MenuMove): void;
  /** The pad in use was unplugged. */
  onLoss(): void;
  /** Another device is now the one in hand. */
  onDevice(device: Device): void;
}

/** Every input device, read as one Command.  */
export class Controls {
  /** Which way the player pushed the view in the last tick, from -1 to 1. */
  readonly panning: Point = { x: 0, z: 0 };
  private readonly command = neutralCommand();
  private readonly buttons = new Buttons();
  private readonly keyboard: Keyboard;
  private readonly mouse: Mouse;
  private readonly stick: TouchStick;
  readonly pads: Gamepads;
  private device: Device | undefined;
  private readonly hudButtons: HudButtons;
  readonly guard: PressGuard;
  private aiming: 'none' | 'pointer' | 'assist' = 'none';

  constructor(
    { canvas, hud, stick, shield }: Surfaces,
    keys: Readonly<Keys>,
    private readonly listener: ControlsListener,
  ) {
    const onKey = (strikes: boolean) => this.use('keys', strikes ? 'assist' : this.aiming);
    this.guard = new PressGuard(shield);
    this.keyboard = new Keyboard(this.buttons, keys, this.guard, { ...listener, onUse: onKey });
    this.pads = new Gamepads(this.buttons, this.guard, {
      ...listener,
      onUse: () => this.use('pad', 'assist'),
    });
    this.mouse = new Mouse(canvas, hud, this.buttons, () => this.use('keys', 'pointer'));
    this.hudButtons = new HudButtons(hud, this.buttons, (shortcut) =>
      listener.onShortcut(shortcut),
    );
    this.stick = new TouchStick(canvas, stick);
    window.addEventListener(
      'pointerdown',
      ({ pointerType }) => {
        if (pointerType !== 'mouse' && listener.screen() === 'play') this.use('touch', 'assist');
      },
      { capture: true },
    );
    // A menu is laid out for the device, so it must not change until the tap has landed.
    window.addEventListener(
      'click',
      ({ pointerType }) => {
        if (pointerType === 'touch') this.use('touch', 'assist');
      },
      { capture: true },
    );
    // When a phone is turned, the controls move out from under the thumbs.
    matchMedia('(orientation: portrait)').addEventListener('change', () => this.releaseTouches());
    this.use(hasCoarsePointer() ? 'touch' : 'keys', 'none');
  }

  /** Call once a tick. The next call overwrites the result. */
  read(camera: Viewpoint, hero: Point): Command {
    const { command, keyboard, pads } = this;
    const isPointing = this.aiming === 'pointer';
    command.pressed = this.buttons.take();
    let mark = isPointing ? camera.groundUnder(this.mouse.position) : hero;
    // With no pointer on the ground, the squad is sent to where a panned camera looks.
    const isSendingAfar = camera.isPanned && (command.pressed & Button.send) !== 0;
    if (isSendingAfar && (!isPointing || this.mouse.isOverHud)) mark = camera.focus;
    command.aimX = mark.x - hero.x;
    command.aimZ = mark.z - hero.z;
    const isPanning = keyboard.isPanning && camera.canPan;
    this.panning.x = isPanning ? keyboard.move.x : 0;
    this.panning.z = isPanning ? keyboard.move.z : 0;
    command.moveX = keyboard.move.x - this.panning.x + this.stick.move.x + pads.move.x;
    command.moveZ = keyboard.move.z - this.panning.z + this.stick.move.z + pads.move.z;
    command.assist = this.aiming === 'assist';
    if (this.device === 'pad' && (pads.aim.x !== 0 || pads.aim.z !== 0))
      this.followRightStick(camera);
    return command;
  }

  releaseAll(): void {
    this.keyboard.releaseAll();
    this.releaseTouches();
    this.buttons.releaseAll();
  }

  private releaseTouches(): void {
    this.stick.release();
    this.hudButtons.releaseAll();
  }

  private followRightStick(camera: Viewpoint): void {
    const { aim, isPanning } = this.pads;
    if (isPanning && camera.canPan) {
      this.panning.x = aim.x;
      this.panning.z = aim.z;
      return;
    }
    this.command.aimX = aim.x * STICK_REACH;
    this.command.aimZ = aim.z * STICK_REACH;
    this.command.assist = false;
  }

  private use(device: Device, aiming: typeof this.aiming): void {
    this.aiming = aiming;
    if (device !== this.device) this.listener.onDevice(device);
    this.device = device;
  }
}
