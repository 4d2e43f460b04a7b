import type { Command } from '../protocol/command.js';
import type { GameState } from '../protocol/game-state.js';
import type { Point } from '../world/level.js';
import type { PlayerView } from '../protocol/player-view.js';
import type { Settings } from '../protocol/settings.js';
import type { Tuning } from '../content/tuning.js';
import type { Frame } from '../view/frame.js';
import { StageView } from '../view/stage-view.js';
import type { Session } from '../session/session.js';

/** A hero who is already running may look elsewhere for this long: enough to send a squad there. */
const GLANCE_TICKS = 120;

/** A stage in progress: its session, and the scene that shows it. It needs no browser. */
export class Stage {
  readonly view: StageView;
  private isReviewed = false;
  private wasRunning = false;
  private glanceTicks = 0;

  /** `settings` is read live. */
  constructor(
    readonly session: Session,
    tuning: Tuning,
    private readonly settings: Readonly<Settings>,
  ) {
    this.view = new StageView(session.scenery, session.fixedTuning ?? tuning, session.memory);
    this.showAfresh();
  }

  get isOnline(): boolean {
    return this.session.fixedTuning !== undefined;
  }

  get isFogged(): boolean {
    return this.isOnline || (this.settings.fogOfWar && !this.isReviewed);
  }

  /** What is drawn. The HUD, targeting and sound follow the player's own view regardless. */
  private get shown(): PlayerView {
    return this.isFogged ? this.session.view : this.session.inspect().view;
  }

  tick(command: Command): PlayerView {
    const { aim } = this.view.camera;
    aim.x = command.aimX;
    aim.z = command.aimZ;
    const isRunning = command.moveX !== 0 || command.moveZ !== 0;
    const isGlancing = this.glanceTicks-- > 0 && this.wasRunning;
    if (isRunning && !isGlancing) this.view.camera.isPanned = false;
    this.wasRunning = isRunning;
    this.session.tick(command);
    this.view.follow(this.shown);
    return this.session.view;
  }

  /** Takes the camera there. Running brings it back to the hero. */
  lookAt(place: Point): void {
    this.view.camera.panTo(place);
    this.glanceTicks = GLANCE_TICKS;
  }

  /** From now on the scene is the whole stage, with every enemy in it. */
  reveal(): void {
    this.isReviewed = true;
    this.view.camera.showAll(this.session.scenery);
    this.showAfresh();
  }

  /** Readies the scene for a frame. Returns false if the world must not be drawn at all. */
  arrange(state: GameState, frame: Frame): boolean {
    const { view } = this;
    // Before any return, so that no state can be left with the fog of another.
    view.fog.enabled = state === 'play' && this.isFogged;
    if (view.exploredMask.isOn !== this.isFogged) this.showAfresh();
    if (state !== 'play' && state !== 'review') return false;
    view.arrange(this.shown, frame);
    return true;
  }

  dispose(): void {
    this.view.dispose();
  }

  /** Call after the session has leapt, as it does on a retry. */
  showAfresh(): void {
    this.view.exploredMask.isOn = this.isFogged;
    this.view.jumpTo(this.shown);
  }
}
