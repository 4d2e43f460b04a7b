import { Button } from '../protocol/command.js';

/** A click is shorter than this many ticks, and so swings once. */
const REPEAT_AFTER_TICKS = 18;

/** Gathers every device's presses between ticks, so that none is lost however short. */
export class Buttons {
  private pressed = 0;
  /** The keys, mouse buttons and fingers that hold the sword button down. */
  private readonly swordHolders = new Set<string>();
  private ticksSincePress = 0;

  press(button: number, holder?: string): void {
    this.pressed |= button;
    if (button === Button.attack && holder) this.swordHolders.add(holder);
  }

  release(holder: string): void {
    this.swordHolders.delete(holder);
  }

  releaseAll(): void {
    this.pressed = 0;
    this.swordHolders.clear();
  }

  /** This tick's presses. A held sword repeats, but never over a press that is still waiting. */
  take(): number {
    const { pressed } = this;
    this.pressed = 0;
    this.ticksSincePress = pressed === 0 ? this.ticksSincePress + 1 : 0;
    const repeats = this.swordHolders.size > 0 && this.ticksSincePress >= REPEAT_AFTER_TICKS;
    return repeats ? Button.attack : pressed;
  }
}
