import { Button } from '../protocol/command.js';
import type { Buttons } from './buttons.js';

/** By `MouseEvent.button`: left, middle, right. */
const BUTTONS = [Button.attack, Button.lock, Button.shoot];
/** A trackpad sends a stream of wheel events for one flick. */
const WHEEL_REST_MS = 180;

export class Mouse {
  /** In CSS pixels. */
  readonly position = { x: 0, y: 0 };
  private lastCycleMs = -Infinity;

  constructor(canvas: HTMLElement, buttons: Buttons, onUse: () => void) {
    const follow = (event: MouseEvent) => {
      this.position.x = event.clientX;
      this.position.y = event.clientY;
      onUse();
    };
    canvas.addEventListener('pointermove', (event) => {
      if (event.pointerType === 'mouse') follow(event);
    });
    // Not pointerdown, which does not fire for a second button while one is held.
    canvas.addEventListener('mousedown', (event) => {
      follow(event);
      buttons.press(BUTTONS[event.button] ?? 0, `mouse ${event.button}`);
    });
    window.addEventListener('mouseup', (event) => buttons.release(`mouse ${event.button}`));
    canvas.addEventListener('contextmenu', (event) => event.preventDefault());
    const cycle = ({ timeStamp }: WheelEvent) => {
      if (timeStamp - this.lastCycleMs < WHEEL_REST_MS) return;
      this.lastCycleMs = timeStamp;
      buttons.press(Button.cycle);
    };
    canvas.addEventListener('wheel', cycle, { passive: true });
  }
}
