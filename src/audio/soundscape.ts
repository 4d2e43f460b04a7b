import type { Theme } from '../world/level.js';
import { attackOf } from '../content/fighters.js';
import { statOf } from '../content/items.js';
import { FOOTSTEPS } from '../content/stealth.js';
import { findById } from '../data/views.js';
import type { GameEvent, PlayerView } from '../protocol/player-view.js';
import type { Settings } from '../protocol/settings.js';
import { LOOKS } from '../view/actors/looks-table.js';
import { CUES } from '../view/effects/cues.js';
import { HiddenSounds } from './hidden-sounds.js';
import { Music, tensionOf } from './music.js';
import { FOOTSTEP, type Voice, WIND_UPS } from './recipes.js';
import { SCORES } from './scores.js';
import { Synth } from './synth.js';

/** World units run between footsteps. */
const STRIDE = 1.35;
/** World units at which a sound is half as loud, and to the side at which it is in one ear. */
const HALF_VOLUME_DISTANCE = 12;
const FULL_PAN_DISTANCE = 16;
/** Of what befalls others, a battle would start hundreds of sounds a second. */
const OTHERS = { earshot: 24, ticksApart: 3 };
/** The volume of the hero's steps with the lantern shut. No guard hears them. */
const SNEAKING_VOLUME = 0.25;
const TICKS_BETWEEN_TENSIONS = 10;

const volumeAt = (distance: number) => 1 / (1 + distance / HALF_VOLUME_DISTANCE);
const panOf = (share: number) => Math.max(-1, Math.min(1, share));

/** A wind-up has the sound that the actor's looks give it. */
export function soundOf({ type, actorId }: GameEvent, { enemies, allies }: PlayerView): Voice[] {
  const actor = type in WIND_UPS && (findById(enemies, actorId) ?? findById(allies, actorId));
  const attack = actor && attackOf(actor);
  return (attack && LOOKS[actor.kind].attacks?.[attack.behaviour]?.sound) || CUES[type].sound;
}

/** What the player hears. It comes from PlayerView alone, so it gives nothing hidden away. */
export class Soundscape {
  private synth: Synth | undefined;
  readonly music = new Music();
  private volumes = { sound: true, effectsVolume: 1, musicVolume: 1 };
  private readonly hidden = new HiddenSounds();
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

  setVolumes({ sound, effectsVolume, musicVolume }: Settings): void {
    this.volumes = { sound, effectsVolume, musicVolume };
    this.mix();
  }

  /** Outside play the music is calm, and there is no weather. */
  setScene(theme: Theme, isInPlay: boolean): void {
    this.music.score = SCORES[theme];
    this.music.wanted = 0;
    this.isInPlay = isInPlay;
    this.mix();
  }

  /** Call every frame. */
  keepUp(): void {
    const { sound, musicVolume } = this.volumes;
    if (sound && musicVolume > 0 && this.synth?.context.state === 'running')
      this.music.keepUp(this.synth);
  }

  /** Call after every tick. */
  follow(view: PlayerView): void {
    const { hero, events, tick, squad } = view;
    if (tick % TICKS_BETWEEN_TENSIONS === 0) this.music.wanted = tensionOf(view);
    const movedX = hero.x - this.lastX;
    const movedZ = hero.z - this.lastZ;
    this.lastX = hero.x;
    this.lastZ = hero.z;
    if (hero.action === 'none') this.sinceStep += Math.sqrt(movedX * movedX + movedZ * movedZ);
    if (!this.synth || !this.volumes.sound) return;
    if (this.sinceStep > STRIDE) {
      this.sinceStep = 0;
      const isLoud = hero.lanternOpen && statOf(view.supplies, 'stepNoise') > 0;
      this.synth.play(FOOTSTEP, isLoud ? 1 : SNEAKING_VOLUME, 0);
    }
    for (const { x, z, sound } of this.hidden.follow(view)) {
      // These are all that tells where the enemy is, so they are panned harder.
      const volume = volumeAt(Math.hypot(x - hero.x, z - hero.z));
      this.synth.play(sound, volume, panOf((x - hero.x) / FOOTSTEPS.range));
    }
    for (const event of events) {
      if (event.type === 'noise') continue;
      const { x, z, actorId } = event;
      const distance = actorId === hero.id ? 0 : Math.hypot(x - hero.x, z - hero.z);
      const isCrowded =
        squad.size > 1 && distance > 0 && Math.abs(tick - this.othersTick) < OTHERS.ticksApart;
      if (isCrowded || distance > OTHERS.earshot) continue;
      if (distance > 0) this.othersTick = tick;
      const pan = panOf((x - hero.x) / FULL_PAN_DISTANCE);
      this.synth.play(soundOf(event, view), volumeAt(distance), pan);
    }
  }

  private mix(): void {
    const { sound, effectsVolume, musicVolume } = this.volumes;
    // Squared, since the ear hears ratios.
    const [effects, music] = [effectsVolume, musicVolume].map((volume) =>
      sound ? volume * volume : 0,
    );
    this.synth?.setLevels({ effects, music, ambience: this.isInPlay ? effects : 0 });
    this.synth?.setAir(this.music.score.air);
  }

  wake(): void {
    if (!this.synth) {
      this.synth = new Synth();
      this.mix();
    }
    if (this.synth.context.state !== 'running') void this.synth.context.resume();
  }
}
