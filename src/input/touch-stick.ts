import type { Point } from '../world/level.js';

/** CSS pixels from the stick's centre to its rim. */
const THROW = 46;
/** Shares of the throw within which the hero stands, and beyond which they run at full speed. */
const DEAD_ZONE = 0.15;
const FULL_TILT = 0.75;

/** A stick that appears under the first finger to touch the world, and trails after it. */
export class TouchStick {
  /** No longer than 1. */
  readonly move: Point = { x: 0, z: 0 };
  private pointerId: number | undefined;
  private centreX = 0;
  private centreY = 0;

  constructor(
    canvas: HTMLElement,
    private readonly element: HTMLElement,
  ) {
    canvas.addEventListener('pointerdown', (event) => this.take(event));
    window.addEventListener('pointermove', (event) => this.tilt(event));
    for (const type of ['pointerup', 'pointercancel'] as const) {
      window.addEventListener(type, ({ pointerId }) => {
        if (pointerId === this.pointerId) this.release();
      });
    }
  }

  release(): void {
    this.pointerId = undefined;
    this.move.x = this.move.z = 0;
    this.element.removeAttribute('style');
    this.element.classList.remove('held');
  }

  private take(event: PointerEvent): void {
    if (event.pointerType === 'mouse') return;
    // Else the browser follows a tap with a mouse click.
    event.preventDefault();
    if (this.pointerId !== undefined) return;
    this.pointerId = event.pointerId;
    this.centreX = event.clientX;
    this.centreY = event.clientY;
    this.element.classList.add('held');
    this.tilt(event);
  }

  private tilt({ pointerId, clientX, clientY }: PointerEvent): void {
    if (pointerId !== this.pointerId) return;
    const distance = Math.hypot(clientX - this.centreX, clientY - this.centreY) || 1;
    const towardX = (clientX - this.centreX) / distance;
    const towardY = (clientY - this.centreY) / distance;
    const reach = Math.min(distance, THROW);
    this.centreX = clientX - towardX * reach;
    this.centreY = clientY - towardY * reach;

    const speed = Math.min(1, Math.max(0, (reach / THROW - DEAD_ZONE) / (FULL_TILT - DEAD_ZONE)));
    this.move.x = towardX * speed;
    this.move.z = towardY * speed;
    const { style } = this.element;
    style.setProperty('--x', `${this.centreX}px`);
    style.setProperty('--y', `${this.centreY}px`);
    style.setProperty('--tilt', `${towardX * reach}px ${towardY * reach}px`);
  }
}
