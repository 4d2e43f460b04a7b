import type { Gamepads } from '../input/gamepads.js';
import { type Command, neutralCommand, TICKS_PER_SECOND } from '../protocol/command.js';
import { TickClock } from '../session/tick-clock.js';
import type { Frame } from '../view/frame.js';
import type { Soundscape } from '../audio/soundscape.js';
import type { App } from './app.js';

const IDLE = neutralCommand();

/** Runs the ticks that are due, and draws whatever the screen shows. */
export class FrameLoop {
  private readonly clock = new TickClock();
  private readonly frame: Frame = { seconds: 0, time: 0, blend: 1 };
  private lastFrameMs = NaN;

  constructor(
    private readonly app: App,
    private readonly pads: Gamepads,
    private readonly sound: Soundscape,
  ) {}

  /** Follows the display from now on. */
  start(): void {
    const onFrame = (nowMs: number) => {
      requestAnimationFrame(onFrame);
      this.frame.seconds = (nowMs - this.lastFrameMs) / 1000 || 0;
      this.lastFrameMs = nowMs;
      // With the clock stopped, only an online match goes on by itself.
      if (!this.app.address.isTest || this.isOnline) this.runFrame();
    };
    requestAnimationFrame(onFrame);
  }

  /** With the clock stopped: runs ticks, on the devices unless given commands, and draws once. */
  step(ticks: number, commands?: Command[]): void {
    this.pads.poll();
    if (!this.isOnline) this.runTicks(ticks, commands);
    this.frame.blend = 1;
    this.redraw(ticks / TICKS_PER_SECOND);
  }

  /** Draws again, with this much time gone by. */
  redraw(seconds = 0): void {
    this.frame.seconds = seconds;
    this.draw(true);
  }

  private get isOnline(): boolean {
    return this.app.screens.game?.stage.isOnline ?? false;
  }

  private runFrame(): void {
    const { app, frame, clock } = this;
    this.pads.poll();
    this.sound.keepUp();
    const isAnimated = app.screens.current.isAnimated?.() ?? false;
    if (isAnimated || this.isOnline) this.runTicks(clock.advance(frame));
    if (!isAnimated) return;
    app.telemetry.countFrame(frame);
    app.display.resolution.record(frame);
    frame.blend = clock.blend;
    this.draw(false);
  }

  private runTicks(ticks: number, commands?: Command[]): void {
    const { screens } = this.app;
    for (let tick = 0; tick < ticks; tick++) {
      if (screens.current.tick) screens.current.tick(commands?.[tick]);
      // A host's match goes on behind a menu, with nothing drawn.
      else if (this.isOnline) screens.game?.tick(IDLE);
    }
    screens.game?.stage.session.flush?.();
  }

  /** Unless `isStill`, the maps and the label are not redrawn for every frame. */
  private draw(isStill: boolean): void {
    const { frame } = this;
    const { screens, presenter, display, telemetry } = this.app;
    const { name, current, game } = screens;
    frame.time += frame.seconds;
    if (current.draw) current.draw(frame);
    else if (game && presenter.draw(game.stage, name, frame, isStill)) game.onDrawn?.();
    else display.blank();
    const isFogged = current.isFogged?.() ?? game?.stage.view.fog.enabled ?? false;
    telemetry.report(name, game?.stage, display.drawCalls, isFogged);
  }
}
