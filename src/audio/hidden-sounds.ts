// What is heard of enemies that are not seen. It tells no more than their marks do.
import type { PlayerView } from '../protocol/player-view.js';
import type { Point } from '../world/level.js';
import { CUES } from '../view/effects/cues.js';
import { stepsHeard } from '../view/stealth/marks.js';
import { HEARD_STEP, type Voice } from './recipes.js';

/** Of a crowd, only the nearest few are heard. */
const MOST_STEPS = 2;

export class HiddenSounds {
  private wasNoticed = false;

  /** Call after every tick. Returns the sounds that start in it. */
  follow(view: PlayerView): (Point & { sound: Voice[] })[] {
    const distanceTo = ({ x, z }: Point) => Math.hypot(x - view.hero.x, z - view.hero.z);
    const sounds = stepsHeard(view)
      .toSorted((one, other) => distanceTo(one) - distanceTo(other))
      .slice(0, MOST_STEPS)
      .map(({ x, z }) => ({ x, z, sound: HEARD_STEP }));
    const noticer = view.marks.find(({ suspicion }) => suspicion > 0);
    if (noticer && !this.wasNoticed)
      sounds.push({ x: noticer.x, z: noticer.z, sound: CUES.notice.sound });
    this.wasNoticed = noticer !== undefined;
    return sounds;
  }
}
