import { isBoss } from '../content/fighters.js';
import type { PlayerView } from '../protocol/player-view.js';
import { voice, type Voice } from './recipes.js';
import { type Score, SCORES } from './scores.js';
import { Synth } from './synth.js';

/** Seconds ahead for which notes are queued: longer than a slow frame. */
const LOOK_AHEAD = 0.25;
/** The tension from which each part joins the calm. */
const JOINS_AT = { bass: 0.15, drums: 0.4, arpeggio: 0.7 };
/** For each eighth note. Music rises quickly and is slow to trust the quiet. */
const RISE = 0.2;
const FALL = 0.03;
const NOTES_IN_BAR = 8;
/** A prime, so that the far-off sound wanders through the bars. */
const NOTES_BETWEEN_DISTANT = 37;

const KICK = voice('sine', 120, 42, 0.16, 0.5);
const RATTLE = voice('noise', 3800, 2400, 0.06, 0.16);

/** 0 to 1, from the enemies that the player perceives and from nothing else. */
export function tensionOf({ enemies }: PlayerView): number {
  let tension = 0;
  for (const { awareness, health, kind } of enemies) {
    if (health === 0 || awareness === 'unaware') continue;
    if (isBoss(kind)) return 1;
    tension += awareness === 'hunting' ? 0.42 : 0.16;
  }
  return Math.min(1, tension);
}

/** What sounds on one eighth note. */
export function voicesAt(
  { root, pace, chords, tune, distant }: Score,
  note: number,
  tension: number,
): Voice[] {
  const seconds = 60 / pace;
  const beat = note % NOTES_IN_BAR;
  const chord = chords[Math.floor(note / NOTES_IN_BAR) % chords.length];
  const held = (wave: Voice['wave'], semitones: number, notes: number, gain: number, glide = 1) => {
    const pitch = root * 2 ** (semitones / 12);
    return voice(wave, pitch, pitch * glide, notes * seconds, gain);
  };
  const voices: Voice[] = [];
  // The slightest rise makes a voice swell.
  if (beat === 0) voices.push(...chord.map((step) => held('triangle', step + 12, 9, 0.07, 1.001)));
  const sung = beat % 2 === 0 ? tune[(note / 2) % tune.length] : undefined;
  const isResting = tension < JOINS_AT.drums && Math.floor(note / (2 * tune.length)) % 2 === 1;
  if (sung !== undefined && !isResting) voices.push(held('triangle', sung + 24, 4, 0.09));
  if (note % NOTES_BETWEEN_DISTANT === NOTES_BETWEEN_DISTANT - 1) voices.push(...distant);
  if (tension >= JOINS_AT.bass && beat % 3 === 0) voices.push(held('sawtooth', chord[0], 1.5, 0.1));
  if (tension >= JOINS_AT.drums) voices.push(beat % 3 === 0 ? KICK : RATTLE);
  if (tension >= JOINS_AT.arpeggio) voices.push(held('square', chord[beat % 3] + 24, 0.8, 0.04));
  return voices;
}

/** Plays a score without end, in as many parts as the fight calls for. */
export class Music {
  score: Score = SCORES.moss;
  /** 0 to 1. The music follows it over a few notes. */
  wanted = 0;
  private tension = 0;
  private note = 0;
  private dueAt = 0;

  /** Call every frame. */
  keepUp(synth: Synth): void {
    const now = synth.context.currentTime;
    this.dueAt = Math.max(this.dueAt, now);
    while (this.dueAt < now + LOOK_AHEAD) {
      this.tension += Math.max(-FALL, Math.min(RISE, this.wanted - this.tension));
      synth.playMusic(voicesAt(this.score, this.note++, this.tension), this.dueAt);
      this.dueAt += 60 / this.score.pace;
    }
  }
}
