import type { Device, Keys } from '../protocol/bindings.js';
import { Button, type Command, neutralCommand } from '../protocol/command.js';
import type { Point } from '../protocol/level.js';
import { Buttons } from './buttons.js';
import { Gamepads, type PadListener } from './gamepads.js';
import { Keyboard } from './keyboard.js';
import { Mouse } from './mouse.js';
import { TouchButtons } from './touch-buttons.js';
import { TouchStick } from './touch-stick.js';

/** The camera, as the controls work it. */
export interface Lens {
  readonly canPan: boolean;
  readonly isPanned: boolean;
  readonly panning: Point;
  readonly focus: Point;
  groundUnder(screen: { x: number; y: number }, out: Point): void;
}

export const hasCoarsePointer = () => matchMedia('(pointer: coarse)').matches;

/** World units from the hero at which a stick at full tilt aims. */
const STICK_REACH = 9;

export interface ControlsListener extends Omit<PadListener, 'onUse'> {
  /** Another device is now the one in hand. */
  onDevice(device: Device): void;
}

/** Every input device, read as one Command.  */
export class Controls {
  private readonly command = neutralCommand();
  private readonly buttons = new Buttons();
  private readonly keyboard: Keyboard;
  private readonly mouse: Mouse;
  private readonly stick: TouchStick;
  readonly pads: Gamepads;
  private device: Device | undefined;
  private readonly touchButtons = new TouchButtons(this.buttons);
  private readonly ground: Point = { x: 0, z: 0 };
  private aiming: 'none' | 'pointer' | 'assist' = 'none';

  constructor(
    canvas: HTMLElement,
    stick: HTMLElement,
    keys: Readonly<Keys>,
    private readonly listener: ControlsListener,
  ) {
    const onKey = (strikes: boolean) => this.use('keys', strikes ? 'assist' : this.aiming);
    this.keyboard = new Keyboard(this.buttons, keys, { ...listener, onUse: onKey });
    this.pads = new Gamepads(this.buttons, { ...listener, onUse: () => this.use('pad', 'assist') });
    this.mouse = new Mouse(canvas, this.buttons, () => this.use('keys', 'pointer'));
    this.stick = new TouchStick(canvas, stick);
    window.addEventListener('pointerdown', ({ pointerType }) => {
      if (pointerType !== 'mouse') this.use('touch', 'assist');
    });
    this.use(hasCoarsePointer() ? 'touch' : 'keys', 'none');
  }

  /** Call once a tick. The next call overwrites the result. */
  read(lens: Lens, hero: Point): Command {
    const { command, ground } = this;
    const { keyboard, pads } = this;
    const isPointing = this.aiming === 'pointer';
    if (isPointing) lens.groundUnder(this.mouse.position, ground);
    command.pressed = this.buttons.take();
    // With no pointer, the squad is sent to where a panned camera looks.
    const isSendingAfar = lens.isPanned && (command.pressed & Button.send) !== 0;
    const mark = isPointing ? ground : isSendingAfar ? lens.focus : hero;
    command.aimX = mark.x - hero.x;
    command.aimZ = mark.z - hero.z;
    const isPanning = keyboard.isPanning && lens.canPan;
    lens.panning.x = isPanning ? keyboard.move.x : 0;
    lens.panning.z = isPanning ? keyboard.move.z : 0;
    command.moveX = keyboard.move.x - lens.panning.x + this.stick.move.x + pads.move.x;
    command.moveZ = keyboard.move.z - lens.panning.z + this.stick.move.z + pads.move.z;
    command.assist = this.aiming === 'assist';
    if (pads.aim.x !== 0 || pads.aim.z !== 0) this.followRightStick(lens);
    return command;
  }

  releaseAll(): void {
    this.keyboard.releaseAll();
    this.stick.release();
    this.touchButtons.releaseAll();
    this.buttons.releaseAll();
  }

  private followRightStick(lens: Lens): void {
    const { aim, isPanning } = this.pads;
    if (isPanning && lens.canPan) {
      lens.panning.x = aim.x;
      lens.panning.z = aim.z;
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
