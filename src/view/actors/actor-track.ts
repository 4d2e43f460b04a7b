import { MathUtils, type Object3D, Vector3 } from 'three';
import { TICKS_PER_SECOND } from '../../protocol/command.js';
import type { ActorView } from '../../protocol/player-view.js';
import { ACTOR } from '../../protocol/view-fields.js';
import type { Frame } from '../frame.js';
import type { Motion } from './animator.js';

/** Every figure is drawn this much larger than it is built, and this far above its feet. */
const SCALE = 1.14;
const LIFT = 0.1;
/** Radians. The camera is steep, so a figure leans away from it to show more than the top of its head. */
const LEAN = -0.24;
const FADE_IN_SECONDS = 0.14;
const FLASH_SECONDS = 0.14;
/** Any brighter, and the body loses its shape. */
const FLASH_BRIGHTNESS = 0.5;
const TURN_RATE = 26;
/** The fallen fade out from this far through their death. */
const FADE_OUT_FROM = 0.6;

/** Follows one actor from tick to tick, and says how to draw it in between. Both renderers use it. */
export class ActorTrack implements Motion {
  /** The actor as of the last tick. */
  actor = ACTOR.create();
  readonly position = new Vector3();
  /** Radians about Y. */
  heading = 0;
  progress = 0;
  speed = 0;
  opacity = 1;
  /** The brightness that a wound adds. */
  flash = 0;
  private readonly previous = new Vector3();
  private previousProgress = 0;
  private secondsShown = 0;
  private flashLeft = 0;

  constructor(private readonly fadesOut: boolean) {}

  get isSneaking(): boolean {
    return this.actor.kind === 'hero' && !this.actor.lanternOpen;
  }

  /** Starts afresh where the actor is now, so that it never slides in from where it was. */
  appear(actor: ActorView, fadesIn: boolean): void {
    this.actor = actor;
    this.follow(actor);
    this.heading = Math.atan2(actor.facingX, actor.facingZ);
    this.secondsShown = fadesIn ? 0 : FADE_IN_SECONDS;
    this.flashLeft = 0;
  }

  /** Call once a tick. */
  follow(actor: ActorView): void {
    const last = this.actor;
    this.speed = Math.hypot(actor.x - last.x, actor.z - last.z) * TICKS_PER_SECOND;
    this.previous.copy(last);
    const goesOn = actor.action === last.action && actor.progress >= last.progress;
    this.previousProgress = goesOn ? last.progress : actor.progress;
    if (actor.health < last.health) this.flashLeft = FLASH_SECONDS;
    this.actor = actor;
  }

  /** Call once a frame. */
  update({ blend, seconds }: Frame): void {
    const { actor } = this;
    this.position.copy(this.previous).lerp(actor, blend);
    this.progress = MathUtils.lerp(this.previousProgress, actor.progress, blend);
    const turn = Math.atan2(actor.facingX, actor.facingZ) - this.heading;
    const shortestTurn = turn - 2 * Math.PI * Math.round(turn / (2 * Math.PI));
    this.heading += shortestTurn * (1 - Math.exp(-TURN_RATE * seconds));

    this.secondsShown += seconds;
    const isFadingOut = this.fadesOut && actor.action === 'dead';
    const left = isFadingOut ? (1 - this.progress) / (1 - FADE_OUT_FROM) : 1;
    this.opacity = Math.min(1, left, this.secondsShown / FADE_IN_SECONDS);
    this.flash = FLASH_BRIGHTNESS * (this.flashLeft / FLASH_SECONDS);
    this.flashLeft = Math.max(0, this.flashLeft - seconds);
  }

  /** Turns, leans and scales a figure whose parent is at the actor's feet. */
  orient(figure: Object3D, size = 1, spin = 0): void {
    figure.position.set(0, LIFT, 0);
    figure.rotation.set(LEAN, this.heading + spin, 0);
    figure.scale.setScalar(SCALE * size);
  }
}
