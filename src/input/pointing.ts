const LONG_PRESS_MS = 450;
/** So that the words can be read once the finger is out of the way. */
const LINGER_MS = 2000;
/** CSS pixels that a resting finger may drift. */
const STILL = 10;
/** How far from a lower corner a thumb rests: a share of the screen's short side, up to a limit in CSS pixels. */
const THUMB_REACH = { share: 0.7, most: 300 };

function isWhereThumbsRest({ clientX, clientY }: PointerEvent): boolean {
  const fromSide = Math.min(clientX, innerWidth - clientX);
  const reach = Math.min(THUMB_REACH.share * Math.min(innerWidth, innerHeight), THUMB_REACH.most);
  return Math.hypot(fromSide, innerHeight - clientY) < reach;
}

/** Where the player asks what something is: under the mouse, or under a long press away from the thumbs. */
export class Pointing {
  /** In CSS pixels. */
  readonly position = { x: 0, y: 0 };
  isAsking = false;
  private finger: number | undefined;
  private timer: number | undefined;

  constructor(
    canvas: HTMLElement,
    private readonly onChange: () => void,
  ) {
    window.addEventListener('pointerdown', (event) => {
      if (event.pointerType === 'mouse') return;
      // Any other touch shows that the finger which is down is only resting.
      this.finger = undefined;
      this.ask(false);
      if (event.target !== canvas || isWhereThumbsRest(event)) return;
      this.finger = event.pointerId;
      this.moveTo(event);
      this.timer = window.setTimeout(() => this.ask(true), LONG_PRESS_MS);
    });
    canvas.addEventListener('pointermove', (event) => this.follow(event));
    canvas.addEventListener('pointerleave', ({ pointerType, pointerId }) => {
      if (pointerType !== 'mouse' && pointerId !== this.finger) return;
      const lingers = pointerType !== 'mouse' && this.isAsking;
      this.ask(lingers);
      if (lingers) this.timer = window.setTimeout(() => this.ask(false), LINGER_MS);
    });
  }

  private follow(event: PointerEvent): void {
    const { x, y } = this.position;
    if (event.pointerType === 'mouse') {
      this.moveTo(event);
      this.ask(true);
    } else if (
      event.pointerId === this.finger &&
      Math.hypot(event.clientX - x, event.clientY - y) > STILL
    ) {
      this.finger = undefined;
      this.ask(false);
    }
  }

  private moveTo({ clientX, clientY }: PointerEvent): void {
    this.position.x = clientX;
    this.position.y = clientY;
  }

  private ask(isAsking: boolean): void {
    clearTimeout(this.timer);
    this.isAsking = isAsking;
    this.onChange();
  }
}
