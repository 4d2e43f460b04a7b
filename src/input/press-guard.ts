/** A screen that nobody asked for ignores presses for this long, which is time to notice it. */
const NOTICE_MS = 700;
/** Presses that are closer together than this belong to one flurry, or to one double tap. */
const FLURRY_MS = 400;
/** A screen that appears this soon after a button was pressed is taken to come from that press. */
const ANSWER_MS = 1000;

/**
 * Keeps a press that was meant for one screen from reaching the next. For a moment it lays a shield
 * over the page: over the place of the last tap, or over everything if a fight was cut short.
 */
export class PressGuard {
  /** The last press on a button. */
  private tap: { pointerId: number; timeMs: number; hasChangedScreen: boolean } | undefined;
  private liftMs = 0;
  private timer: number | undefined;

  constructor(private readonly shield: HTMLElement) {
    window.addEventListener('pointerdown', (event) => this.notePress(event), { capture: true });
    window.addEventListener('pointerup', (event) => this.noteRelease(event), { capture: true });
    // The menu under the shield keeps the focus, and the browser's own menu stays shut.
    for (const type of ['mousedown', 'contextmenu'])
      shield.addEventListener(type, (event) => event.preventDefault());
  }

  /** Call when any screen has appeared. */
  guardAgainstDoubleTap(): void {
    if (!this.tap || performance.now() - this.tap.timeMs > ANSWER_MS) return;
    this.tap.hasChangedScreen = true;
    this.raise(FLURRY_MS);
  }

  /** Call when a screen has appeared that the player did not ask for. */
  guardAgainstFight(): void {
    this.shield.classList.add('whole');
    this.raise(NOTICE_MS);
  }

  /** Whether a press of one of the fight's controls must be ignored. The flurry then goes on. */
  swallowsPress(): boolean {
    const isWhole = this.shield.classList.contains('whole');
    if (isWhole) this.raise(FLURRY_MS);
    return isWhole;
  }

  /** Call when play goes on, since the fight's presses are wanted again. */
  endFightGuard(): void {
    if (this.shield.classList.contains('whole')) this.lower();
  }

  private lower(): void {
    clearTimeout(this.timer);
    this.liftMs = 0;
    this.shield.hidden = true;
    this.shield.classList.remove('whole');
  }

  private raise(milliseconds: number): void {
    const nowMs = performance.now();
    this.liftMs = Math.max(this.liftMs, nowMs + milliseconds);
    this.shield.hidden = false;
    clearTimeout(this.timer);
    this.timer = window.setTimeout(() => this.lower(), this.liftMs - nowMs);
  }

  private notePress({ target, pointerId, clientX, clientY }: PointerEvent): void {
    this.tap = undefined;
    if (this.swallowsPress() || !(target instanceof Element && target.closest('button'))) return;
    this.lower();
    this.tap = { pointerId, timeMs: performance.now(), hasChangedScreen: false };
    this.shield.style.setProperty('--x', `${clientX}px`);
    this.shield.style.setProperty('--y', `${clientY}px`);
  }

  /** The HUD's buttons act as they go down, and the click that follows must not reach the menu. */
  private noteRelease({ pointerId }: PointerEvent): void {
    if (this.tap?.pointerId !== pointerId) return;
    this.tap.timeMs = performance.now();
    if (this.tap.hasChangedScreen) this.raise(FLURRY_MS);
  }
}
