import { BUTTON_NAMES, type ControlRow, CONTROLS } from '../content/controls.js';
import { Button } from '../protocol/command.js';
import type { Buttons } from './buttons.js';

function buttonOn(part: ControlRow['mouse']): number {
  const name = BUTTON_NAMES.find((each) => CONTROLS[each].mouse === part);
  return name ? Button[name] : 0;
}

/** By `MouseEvent.button`. */
const BUTTONS = [buttonOn('left'), buttonOn('middle'), buttonOn('right')];
/** A trackpad sends a stream of wheel events for one flick. */
const WHEEL_REST_MS = 180;

/** The mouse in play. Over one of the HUD's buttons, only the left click is the button's. */
export class Mouse {
  /** In CSS pixels. */
  readonly position = { x: 0, y: 0 };
  isOverHud = false;
  private lastCycleMs = -Infinity;

  constructor(
    private readonly canvas: HTMLElement,
    hud: HTMLElement,
    private readonly buttons: Buttons,
    private readonly onUse: () => void,
  ) {
    for (const surface of [canvas, ...hud.querySelectorAll('button')]) {
      surface.addEventListener('pointermove', (event) => {
        if (event.pointerType === 'mouse') this.follow(event);
      });
      // Not pointerdown, which does not fire for a second button while one is held.
      surface.addEventListener('mousedown', (event) => this.press(event));
      surface.addEventListener('contextmenu', (event) => event.preventDefault());
      surface.addEventListener('wheel', (event) => this.cycle(event), { passive: true });
    }
    window.addEventListener('mouseup', (event) => buttons.release(`mouse ${event.button}`));
  }

  private follow({ clientX, clientY, target }: MouseEvent): void {
    this.position.x = clientX;
    this.position.y = clientY;
    this.isOverHud = target !== this.canvas;
    this.onUse();
  }

  private press(event: MouseEvent): void {
    this.follow(event);
    if (this.isOverHud && event.button === 0) return;
    this.buttons.press(BUTTONS[event.button] ?? 0, `mouse ${event.button}`);
  }

  private cycle({ timeStamp }: WheelEvent): void {
    if (timeStamp - this.lastCycleMs < WHEEL_REST_MS) return;
    this.lastCycleMs = timeStamp;
    this.buttons.press(buttonOn('wheel'));
  }
}
