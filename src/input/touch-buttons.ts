import { Button, type ButtonName } from '../protocol/command.js';
import type { Buttons } from './buttons.js';

/** The on-screen buttons: each element with a `data-button`. A finger holds only its own. */
export class TouchButtons {
  private readonly held = new Map<number, HTMLElement>();

  constructor(private readonly buttons: Buttons) {
    for (const element of document.querySelectorAll<HTMLElement>('[data-button]')) {
      element.addEventListener('pointerdown', (event) => {
        event.preventDefault();
        buttons.press(Button[element.dataset.button as ButtonName], `finger ${event.pointerId}`);
        this.held.set(event.pointerId, element);
        element.classList.add('held');
      });
      element.addEventListener('contextmenu', (event) => event.preventDefault());
    }
    window.addEventListener('pointerup', ({ pointerId }) => this.release(pointerId));
    window.addEventListener('pointercancel', ({ pointerId }) => this.release(pointerId));
  }

  releaseAll(): void {
    for (const pointerId of this.held.keys()) this.release(pointerId);
  }

  private release(pointerId: number): void {
    this.buttons.release(`finger ${pointerId}`);
    this.held.get(pointerId)?.classList.remove('held');
    this.held.delete(pointerId);
  }
}
