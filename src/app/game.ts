import type { Controls } from '../input/controls.js';
import { type Command, TICKS_PER_SECOND } from '../protocol/command.js';
import type { GameState } from '../protocol/game-state.js';
import type { Level } from '../protocol/level.js';
import type { Tuning } from '../protocol/tuning.js';
import { TickClock } from '../session/tick-clock.js';
import type { Hud } from '../ui/hud.js';
import type { Menus } from '../ui/menus.js';
import type { Frame } from '../view/frame.js';
import type { Screen } from '../view/screen.js';
import type { Soundscape } from '../view/sound/soundscape.js';
import { Stage } from './stage.js';
import type { Telemetry } from './telemetry.js';

export interface GameParts {
  screen: Screen;
  controls: Controls;
  hud: Hud;
  menus: Menus;
  sound: Soundscape;
  telemetry: Telemetry;
  tuning: Tuning;
}

/** The frame loop: input to the stage, and the stage to the screen, the HUD and the speakers. */
export class Game {
  state: GameState = 'title';
  stage: Stage | undefined;
  /** Drawn with the world while the tuning panel asks for it. */
  debugDrawing: { draw(stage: Stage): void } | undefined;
  private readonly clock = new TickClock();
  private readonly frame: Frame = { seconds: 0, time: 0, blend: 1 };
  private readonly reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');
  private lastFrameMs = NaN;

  constructor(readonly parts: GameParts) {}

  load(level: Level, seed: number): Stage {
    const { screen, hud, tuning } = this.parts;
    this.stage?.dispose();
    this.stage = new Stage(level, seed, tuning);
    screen.prepare(this.stage.view);
    hud.begin(level.scenery, this.stage.session.view);
    return this.stage;
  }

  enter(state: GameState, notice = ''): void {
    const { controls, menus, sound } = this.parts;
    this.state = state;
    controls.releaseAll();
    sound.setInPlay(state === 'play');
    menus.show(state, notice, this.stage?.session);
    this.redraw();
  }

  /** Follows the display from now on. */
  run(): void {
    const onFrame = (nowMs: number) => {
      requestAnimationFrame(onFrame);
      const { frame, clock } = this;
      frame.seconds = (nowMs - this.lastFrameMs) / 1000 || 0;
      this.lastFrameMs = nowMs;
      if (this.state !== 'play' && this.state !== 'review') return;
      this.parts.telemetry.countFrame(frame);
      this.runTicks(clock.advance(frame));
      frame.blend = clock.blend;
      this.draw();
    };
    requestAnimationFrame(onFrame);
  }

  /** With the clock stopped: runs ticks, on the devices unless given commands, and draws once. */
  step(ticks: number, commands?: Command[]): void {
    this.runTicks(ticks, commands);
    this.frame.seconds = ticks / TICKS_PER_SECOND;
    this.frame.blend = 1;
    this.draw();
  }

  /** Draws the present moment again. */
  redraw(): void {
    this.frame.seconds = 0;
    this.draw();
  }

  private runTicks(ticks: number, commands?: Command[]): void {
    const { stage, parts } = this;
    for (let tick = 0; stage && tick < ticks && this.state === 'play'; tick++) {
      const command =
        commands?.[tick] ?? parts.controls.read(stage.view.camera, stage.session.view.hero);
      const view = stage.tick(command);
      parts.sound.follow(view);
      parts.hud.follow(view);
      if (view.outcome !== 'playing') this.enter(view.outcome === 'won' ? 'victory' : 'death');
    }
  }

  private draw(): void {
    const { stage, frame, state } = this;
    const { screen, telemetry } = this.parts;
    frame.time += frame.seconds;
    if (stage) {
      stage.view.reducesMotion = this.reducedMotion.matches;
      screen.fit(stage.view);
    }
    if (stage?.arrange(state, frame)) {
      this.debugDrawing?.draw(stage);
      screen.draw(stage.view);
    } else {
      screen.blank();
    }
    telemetry.report(state, stage, screen.drawCalls);
  }
}
