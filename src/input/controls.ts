import { type Command, neutralCommand } from '../protocol/command.js';
import type { Point } from '../protocol/level.js';
import { Buttons } from './buttons.js';
import { Keyboard, type KeyboardListener } from './keyboard.js';
import { Mouse } from './mouse.js';
import { TouchButtons } from './touch-buttons.js';
import { TouchStick } from './touch-stick.js';

/** Finds the ground under a point of the screen. */
export interface Lens {
  groundUnder(screen: { x: number; y: number }, out: Point): void;
}

export const hasCoarsePointer = () => matchMedia('(pointer: coarse)').matches;

/** Every input device, read as one Command. `<body data-device>` tells the page which is in use. */
export class Controls {
  private readonly command = neutralCommand();
  private readonly buttons = new Buttons();
  private readonly keyboard: Keyboard;
  private readonly mouse: Mouse;
  private readonly stick: TouchStick;
  private readonly touchButtons = new TouchButtons(this.buttons);
  private readonly ground: Point = { x: 0, z: 0 };
  private aiming: 'none' | 'pointer' | 'assist' = 'none';

  constructor(canvas: HTMLElement, stick: HTMLElement, listener: Omit<KeyboardListener, 'onUse'>) {
    const onKey = (strikes: boolean) => this.use('keys', strikes ? 'assist' : this.aiming);
    this.keyboard = new Keyboard(this.buttons, { ...listener, onUse: onKey });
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
    const isPointing = this.aiming === 'pointer';
    if (isPointing) lens.groundUnder(this.mouse.position, ground);
    command.aimX = isPointing ? ground.x - hero.x : 0;
    command.aimZ = isPointing ? ground.z - hero.z : 0;
    command.assist = this.aiming === 'assist';
    command.moveX = this.keyboard.move.x + this.stick.move.x;
    command.moveZ = this.keyboard.move.z + this.stick.move.z;
    command.pressed = this.buttons.take();
    return command;
  }

  releaseAll(): void {
    this.keyboard.releaseAll();
    this.stick.release();
    this.touchButtons.releaseAll();
    this.buttons.releaseAll();
  }

  private use(device: 'keys' | 'touch', aiming: typeof this.aiming): void {
    this.aiming = aiming;
    if (document.body.dataset.device !== device) document.body.dataset.device = device;
  }
}
