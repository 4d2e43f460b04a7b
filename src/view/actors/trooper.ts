import type { TypedArray } from 'three';
import { TICKS_PER_SECOND } from '../../protocol/command.js';
import type { ActorView } from '../../protocol/player-view.js';
import { copyActor, emptyActorView } from '../../data/views.js';
import type { Frame } from '../frame.js';
import {
  CRUMBLE_FROM,
  FADE_IN_SECONDS,
  FLASH_BRIGHTNESS,
  FLASH_SECONDS,
  LEAN,
  SCALE,
  TURN_RATE,
} from './actor-model.js';
import { STRIDE_RATE } from './animator.js';
import { IDLE_SECONDS, POSES_PER_STRIP, STRIPS } from './pose-sheet.js';

/** Units a second. Slower, it is only being jostled. */
const RUNNING = 1.5;
const LEAN_SINE = Math.sin(LEAN) * SCALE;
const LEAN_COSINE = Math.cos(LEAN) * SCALE;

/** How one soldier or ward is drawn, between the last two ticks. */
export class Trooper {
  readonly actor = emptyActorView();
  readonly position = { x: 0.5, y: 0.5, z: 0.5 };
  /** The last count of Troops at which it was in view. */
  seenAt = -1;
  heading = 0.5;
  /** A row of the pose sheet. */
  pose = 0;
  opacity = 0.5;
  flash = 0.5;
  private readonly previous = { x: 0.5, y: 0.5, z: 0.5 };
  private isRunning = false;
  private secondsShown = 0.5;

  /** Starts afresh where the actor is now, never sliding in from where it was. */
  appear(actor: ActorView, fadesIn: boolean): void {
    copyActor(actor, this.actor);
    this.heading = Math.atan2(actor.facingX, actor.facingZ);
    this.secondsShown = fadesIn ? 0 : FADE_IN_SECONDS;
    this.flash = 0;
  }

  follow(actor: ActorView): void {
    const last = this.actor;
    const moved = Math.abs(actor.x - last.x) + Math.abs(actor.z - last.z);
    this.isRunning = moved * TICKS_PER_SECOND > RUNNING;
    this.previous.x = last.x;
    this.previous.y = last.y;
    this.previous.z = last.z;
    if (actor.health < last.health) this.flash = FLASH_BRIGHTNESS;
    copyActor(actor, last);
  }

  draw(frame: Frame): void {
    const { actor, previous, position } = this;
    position.x = previous.x + (actor.x - previous.x) * frame.blend;
    position.y = previous.y + (actor.y - previous.y) * frame.blend;
    position.z = previous.z + (actor.z - previous.z) * frame.blend;
    const turn = Math.atan2(actor.facingX, actor.facingZ) - this.heading;
    const shortestTurn = turn - 2 * Math.PI * Math.round(turn / (2 * Math.PI));
    this.heading += shortestTurn * (1 - Math.exp(-TURN_RATE * frame.seconds));

    const isFree = actor.action === 'none';
    const strip = Math.max(0, STRIPS.indexOf(isFree && this.isRunning ? 'run' : actor.action));
    // Each is out of step by its id.
    const cycles =
      frame.time * (this.isRunning ? STRIDE_RATE / (2 * Math.PI) : 1 / IDLE_SECONDS) +
      actor.id * 0.37;
    const share = isFree ? cycles - Math.floor(cycles) : Math.min(actor.progress, 0.999);
    this.pose = ((strip + share) * POSES_PER_STRIP) | 0;

    this.secondsShown += frame.seconds;
    const left = actor.action === 'dead' ? (1 - actor.progress) / (1 - CRUMBLE_FROM) : 1;
    this.opacity = Math.min(1, left, this.secondsShown / FADE_IN_SECONDS);
    this.flash = Math.max(0, this.flash - (FLASH_BRIGHTNESS * frame.seconds) / FLASH_SECONDS);
  }

  /** Its turn and its lean from the camera, as every character has them. */
  writeMatrix(matrices: TypedArray, at: number): void {
    const sine = Math.sin(this.heading);
    const cosine = Math.cos(this.heading);
    matrices[at] = cosine * SCALE;
    matrices[at + 1] = sine * LEAN_SINE;
    matrices[at + 2] = -sine * LEAN_COSINE;
    matrices[at + 5] = LEAN_COSINE;
    matrices[at + 6] = LEAN_SINE;
    matrices[at + 8] = sine * SCALE;
    matrices[at + 9] = -cosine * LEAN_SINE;
    matrices[at + 10] = cosine * LEAN_COSINE;
    matrices[at + 13] += 0.1;
  }
}
