import { unpackCommand, type ClientRequest } from '../wire/messages.js';

const WARNING_SECONDS = 60;

/** Whether it takes a person. An open page pings, and sends commands, with nobody at it. */
function isActivity(request: ClientRequest): boolean {
  if (request.type !== 'input') return !['ping', 'enter', 'pause'].includes(request.type);
  return request.commands
    .map(unpackCommand)
    .some(({ moveX, moveZ, pressed }) => moveX !== 0 || moveZ !== 0 || pressed !== 0);
}

/** Counts down to the closing of a room in which nobody does anything. */
export class IdleWatch {
  /** Whole seconds until the room closes, once it is time to warn of that. */
  secondsLeft: number | undefined;
  private activeAt = performance.now();

  constructor(private readonly idleSeconds: number) {}

  reset(): void {
    this.activeAt = performance.now();
  }

  notice(request: ClientRequest): void {
    if (isActivity(request)) this.reset();
  }

  /** Returns whether `secondsLeft` has changed. */
  update(now: number): boolean {
    const before = this.secondsLeft;
    const left = Math.max(0, Math.ceil(this.idleSeconds - (now - this.activeAt) / 1000));
    this.secondsLeft = left <= Math.min(WARNING_SECONDS, this.idleSeconds / 2) ? left : undefined;
    return this.secondsLeft !== before;
  }
}
