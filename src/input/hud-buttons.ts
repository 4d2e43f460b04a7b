import type { ButtonName, Shortcut } from '../content/controls.js';
import { Button } from '../protocol/command.js';
import type { Buttons } from './buttons.js';

/**
 * Calls `press` as a finger or the left mouse button goes down. A click would come too late for a
 * fight, and browsers send none while another finger is down, as one on the stick is.
 */
export function onPress(element: HTMLElement, press: () => void): void {
  element.addEventListener('pointerdown', ({ button }) => {
    if (button === 0) press();
  });
  // A screen reader sends a click with no pointer behind it.
  element.addEventListener('click', ({ detail }) => {
    if (detail === 0) press();
  });
}

/** The HUD's buttons. A finger holds only its own, and no button ever takes the keys. */
export class HudButtons {
  private readonly held = new Map<number, HTMLElement>();

  constructor(
    hud: HTMLElement,
    private readonly buttons: Buttons,
    onShortcut: (shortcut: Shortcut) => void,
  ) {
    for (const element of hud.querySelectorAll('button')) {
      const { button, shortcut } = element.dataset;
      element.tabIndex = -1;
      element.addEventListener('mousedown', (event) => event.preventDefault());
      element.addEventListener('pointerdown', (event) => {
        // Else the browser follows a tap with a mouse click, which would swing the sword.
        if (event.pointerType !== 'mouse') event.preventDefault();
        if (button && event.button === 0) this.hold(element, event.pointerId);
      });
      if (shortcut) onPress(element, () => onShortcut(shortcut as Shortcut));
    }
    window.addEventListener('pointerup', ({ pointerId }) => this.release(pointerId));
    window.addEventListener('pointercancel', ({ pointerId }) => this.release(pointerId));
  }

  releaseAll(): void {
    for (const pointerId of this.held.keys()) this.release(pointerId);
  }

  private hold(element: HTMLElement, pointerId: number): void {
    this.buttons.press(Button[element.dataset.button as ButtonName], `finger ${pointerId}`);
    this.held.set(pointerId, element);
    element.classList.add('held');
  }

  private release(pointerId: number): void {
    this.buttons.release(`finger ${pointerId}`);
    this.held.get(pointerId)?.classList.remove('held');
    this.held.delete(pointerId);
  }
}
