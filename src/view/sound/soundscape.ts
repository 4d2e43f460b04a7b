import type { PlayerView } from '../../protocol/player-view.js';
import { RECIPES } from './recipes.js';
import { Synth } from './synth.js';

/** World units run between footsteps. */
const STRIDE = 1.35;
/** World units at which a sound is half as loud, and to the side at which it is in one ear. */
const HALF_VOLUME_DISTANCE = 12;
const FULL_PAN_DISTANCE = 16;
/** Of what befalls others, a battle would start hundreds of sounds a second. */
const OTHERS = { earshot: 24, ticksApart: 3 };

/** What the player hears. It comes from PlayerView alone, so it gives nothing hidden away. */
export class Soundscape {
  private synth: Synth | undefined;
  private muted = false;
  private isInPlay = false;
  private othersTick = 0;
  private sinceStep = 0;
  private lastX = 0;
  private lastZ = 0;

  constructor() {
    // Browsers start audio only in a gesture, and a phone call or the system can stop it again.
    for (const gesture of ['pointerdown', 'pointerup', 'keydown']) {
      window.addEventListener(gesture, () => this.wake(), { capture: true });
    }
  }

  get isMuted(): boolean {
    return this.muted;
  }

  set isMuted(isMuted: boolean) {
    this.muted = isMuted;
    this.synth?.setLevels(this.muted, this.isInPlay);
  }

  setInPlay(isInPlay: boolean): void {
    this.isInPlay = isInPlay;
    this.synth?.setLevels(this.muted, this.isInPlay);
  }

  /** Call after every tick. */
  follow({ hero, events, tick, squad }: PlayerView): void {
    const movedX = hero.x - this.lastX;
    const movedZ = hero.z - this.lastZ;
    this.lastX = hero.x;
    this.lastZ = hero.z;
    if (hero.action === 'none') this.sinceStep += Math.sqrt(movedX * movedX + movedZ * movedZ);
    if (!this.synth || this.muted) return;
    if (this.sinceStep > STRIDE) {
      this.sinceStep = 0;
      this.synth.play(RECIPES.step, 1, 0);
    }
    for (let index = 0; index < events.count; index++) {
      const { type, x, z, actorId } = events.items[index];
      const distance = actorId === hero.id ? 0 : Math.hypot(x - hero.x, z - hero.z);
      const isCrowded =
        squad.size > 1 && distance > 0 && Math.abs(tick - this.othersTick) < OTHERS.ticksApart;
      if (isCrowded || distance > OTHERS.earshot) continue;
      if (distance > 0) this.othersTick = tick;
      const volume = 1 / (1 + distance / HALF_VOLUME_DISTANCE);
      this.synth.play(
        RECIPES[type],
        volume,
        Math.max(-1, Math.min(1, (x - hero.x) / FULL_PAN_DISTANCE)),
      );
    }
  }

  private wake(): void {
    if (!this.synth) {
      this.synth = new Synth();
      this.synth.setLevels(this.muted, this.isInPlay);
    }
    if (this.synth.context.state !== 'running') void this.synth.context.resume();
  }
}
