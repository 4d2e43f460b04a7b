import type { Controls } from '../input/controls.js';
import { neutralCommand, TICKS_PER_SECOND, type Command } from '../protocol/command.js';
import type { GameState } from '../protocol/game-state.js';
import { hasEvent } from '../protocol/player-view.js';
import type { Tuning } from '../protocol/tuning.js';
import type { Campaign } from '../session/campaign.js';
import { TickClock } from '../session/tick-clock.js';
import type { Hud } from '../ui/hud.js';
import type { Menus } from '../ui/menus.js';
import type { Frame } from '../view/frame.js';
import type { Screen } from '../view/screen.js';
import type { Soundscape } from '../view/sound/soundscape.js';
import { themeOf } from '../view/themes.js';
import { Backdrop, HAS_BACKDROP } from './backdrop.js';
import type { Guides } from './guides.js';
import { Preferences } from './preferences.js';
import { Stage } from './stage.js';
import type { Telemetry } from './telemetry.js';
import { showStandings } from '../ui/muster.js';
import type { Guest } from './guest.js';
import type { Session } from '../session/session.js';

export interface GameParts {
  screen: Screen;
  controls: Controls;
  hud: Hud;
  menus: Menus;
  sound: Soundscape;
  telemetry: Telemetry;
  tuning: Tuning;
  preferences: Preferences;
  guides: Guides;
}

/** The beacon is watched for this long before the ending is shown. */
const AFTERGLOW_TICKS = 150;

const IDLE = neutralCommand();

/** The frame loop: input to the stage, and the stage to the screen, the HUD and the speakers. */
export class Game {
  state: GameState = 'title';
  /** The screens that Back leads through, with the nearest last. */
  trail: GameState[] = [];
  /** Undefined in a skirmish. */
  campaign: Campaign | undefined;
  stage: Stage | undefined;
  guest: Guest | undefined;
  onCheckpoint = () => {};
  onStairs = () => {};
  onLoad = () => {};
  onScreen = () => {};
  /** With the clock stopped, only an online match goes on by itself. */
  hasClock = true;
  /** Drawn with the world while the tuning panel asks for it. */
  debugDrawing: { draw(stage: Stage): void } | undefined;
  private readonly clock = new TickClock();
  private readonly frame: Frame = { seconds: 0, time: 0, blend: 1 };
  private backdrop: Backdrop | undefined;
  private lastFrameMs = NaN;

  constructor(readonly parts: GameParts) {}

  get shownGuest(): Guest | undefined {
    return this.state === 'lab' ? this.guest : undefined;
  }

  unload(): void {
    this.stage?.dispose();
    this.stage = this.campaign = undefined;
  }

  load(session: Session): void {
    const { screen, hud, guides, tuning, preferences } = this.parts;
    this.stage?.dispose();

    this.stage = new Stage(session, tuning, preferences.settings);
    screen.prepare(this.stage.view);
    hud.begin(session.scenery, session.view);
    guides.begin(this.stage);
    this.onLoad();
  }

  toggleLens(): void {
    if (this.state !== 'play' || !this.stage?.session.view.supplies.lens) return;
    this.stage.isLensRaised = !this.stage.isLensRaised;
    this.parts.hud.noteDone('lens');
    this.redraw();
  }

  /** Goes back to the campaign's last checkpoint. */
  retry(): void {
    const { stage, campaign } = this;
    if (!stage || !campaign) return;
    campaign.session.retry();
    stage.showAfresh();
    this.parts.hud.begin(stage.session.scenery, stage.session.view);
  }

  /** Shows a screen from which Back leads to this one. */
  open(state: GameState): void {
    this.enter(state, '', [...this.trail, this.state]);
  }

  /** Shows a screen that the player did not ask for, and keeps the fight's presses from it. */
  breakIn(state: GameState, notice = ''): void {
    this.enter(state, notice);
    this.parts.controls.guard.guardAgainstFight();
  }

  enter(state: GameState, notice = '', trail: GameState[] = []): void {
    const { controls, menus, sound, hud, guides } = this.parts;
    this.state = state;
    this.trail = trail;
    document.body.classList.toggle('in-run', !!this.campaign && trail[0] !== 'title');
    controls.releaseAll();
    const session = this.stage?.session;
    const hasBackdrop = HAS_BACKDROP.includes(state);
    if (hasBackdrop) this.backdrop ??= new Backdrop();
    sound.setScene(session && !hasBackdrop ? themeOf(session.scenery) : 'moss', state === 'play');
    if (state === 'victory' && this.campaign) menus.showTally(this.campaign.tally());
    menus.show(state, notice);
    if (session?.scenery.field) showStandings(session.scenery.field, session.view);
    if (state === 'map') {
      guides.drawMap();
      hud.noteDone('map');
    }
    if (state === 'play' && this.stage) hud.follow(this.stage.session.view, false);
    this.redraw();
    if (state === 'play') controls.guard.endFightGuard();
    controls.guard.guardAgainstDoubleTap();
    this.onScreen();
  }

  /** Follows the display from now on. */
  run(): void {
    const onFrame = (nowMs: number) => {
      requestAnimationFrame(onFrame);
      const { frame, clock } = this;
      frame.seconds = (nowMs - this.lastFrameMs) / 1000 || 0;
      this.lastFrameMs = nowMs;
      const { controls, sound, screen, telemetry, preferences } = this.parts;
      if (!this.hasClock && !this.stage?.isOnline) return;
      controls.pads.poll();
      sound.keepUp();
      if (HAS_BACKDROP.includes(this.state) && !preferences.reducesMotion)
        this.backdrop?.advance(clock.advance(frame));
      else if (this.state === 'play' || this.state === 'review')
        this.runTicks(clock.advance(frame));
      else {
        // A host's match goes on behind a menu, with nothing drawn.
        if (this.stage?.isOnline) this.runTicks(clock.advance(frame));
        return;
      }
      telemetry.countFrame(frame);
      screen.resolution.record(frame);
      frame.blend = clock.blend;
      this.draw(false);
    };
    requestAnimationFrame(onFrame);
  }

  /** With the clock stopped: runs ticks, on the devices unless given commands, and draws once. */
  step(ticks: number, commands?: Command[]): void {
    this.parts.controls.pads.poll();
    if (HAS_BACKDROP.includes(this.state)) this.backdrop?.advance(ticks);
    if (!this.stage?.isOnline) this.runTicks(ticks, commands);
    this.frame.seconds = ticks / TICKS_PER_SECOND;
    this.frame.blend = 1;
    this.draw();
  }

  /** Draws the present moment again. A guest keeps its own time, and gives the seconds gone by. */
  redraw(seconds = 0): void {
    this.frame.seconds = seconds;
    this.draw();
  }

  private runTicks(ticks: number, commands?: Command[]): void {
    const { stage, parts } = this;
    if (!stage) return;
    for (let tick = 0; tick < ticks && (this.state === 'play' || stage.isOnline); tick++) {
      const isInHand = this.state === 'play';
      const view = stage.tick(
        commands?.[tick] ??
          (isInHand ? parts.controls.read(stage.view.camera, stage.session.view.hero) : IDLE),
      );
      parts.sound.follow(view);
      if (stage.view.camera.isPanned) parts.hud.noteDone('pan');
      parts.hud.follow(view);
      if (this.state !== 'result') this.heed(stage);
    }
    stage.session.flush?.();
  }

  private heed({ session: { view }, ticksSinceWin }: Stage): void {
    const { outcome } = view;
    if (hasEvent(view, 'shrine') || ticksSinceWin === 1) this.onCheckpoint();
    if (outcome === 'left') this.onStairs();
    else if (outcome !== 'playing' && !this.campaign) this.breakIn('result');
    else if (outcome === 'dead') this.breakIn('death');
    else if (outcome === 'won' && ticksSinceWin > AFTERGLOW_TICKS) this.breakIn('victory');
  }

  /** On the running clock, the maps and the label are not redrawn for every frame. */
  private draw(isStill = true): void {
    const { stage, frame, state } = this;
    const { screen, telemetry, preferences, guides, hud } = this.parts;
    const { settings } = preferences;
    frame.time += frame.seconds;
    if (stage) {
      stage.view.reducesMotion = preferences.reducesMotion;
      stage.view.shakeShare = settings.shake;
      const hasLensUp = stage.isLensRaised && stage.session.view.supplies.lens > 0;
      stage.view.look = hasLensUp ? 'thermal' : settings.look;
      hud.showLensRaised(hasLensUp);
      if (!HAS_BACKDROP.includes(state)) screen.fit(stage.view);
    }
    if (this.shownGuest) {
      this.shownGuest.draw(screen.lend(), frame);
    } else if (stage?.arrange(state, frame)) {
      if (!stage.isOnline) this.debugDrawing?.draw(stage);
      screen.draw(stage.view);
      guides.draw(isStill);
    } else if (this.backdrop && HAS_BACKDROP.includes(state)) {
      screen.fit(this.backdrop.view);
      this.backdrop.arrange(frame);
      screen.draw(this.backdrop.view);
    } else {
      screen.blank();
    }
    telemetry.report(state, stage, screen.drawCalls, this.shownGuest);
  }
}
