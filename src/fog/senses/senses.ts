import { checkBoolean, checkObject, checkSize, reject } from '../checks.js';
import { SightWorld } from '../sight/sight-world.js';
import type { Vec3 } from '../types.js';
import { warnOfUnknown } from '../unknown-options.js';
import { Gaze } from './gaze.js';
import { Memory, ROUNDING } from './memory.js';
import { checkEar, checkList, checkNoise, checkTarget, checkWatcher } from './sense-checks.js';
import { TargetIndex } from './target-index.js';
import type { Noise, SenseEvent, SensesOptions, Target, Watcher } from './types.js';

const SILENCE: readonly Noise[] = [];

const areAllies = (watcher: Watcher, other: Target | Noise) =>
  watcher.team !== undefined && watcher.team === other.team;

/**
 * Sight and hearing for guards: cones, time to notice, light, noises and last-known places. It keeps
 * no state of its own. All that a watcher knows is in its `contacts`, so saving those saves it all.
 * The same calls give the same results in every JavaScript engine. A call that throws changes nothing.
 */
export class Senses {
  private readonly muffling: number;
  private readonly gaze: Gaze;
  private readonly memory = new Memory();
  private readonly index = new TargetIndex();

  constructor(options: SensesOptions) {
    checkObject('options', options);
    warnOfUnknown('Senses', options, ['world', 'levelLines', 'muffling']);
    const { world, levelLines = false, muffling = 0.5 } = options;
    if (!(world instanceof SightWorld)) reject('world', 'a SightWorld', world);
    checkBoolean('levelLines', levelLines);
    checkSize('muffling', muffling);
    if (muffling > 1) reject('muffling', 'from 0 to 1', muffling);
    this.gaze = new Gaze(world, levelLines);
    this.muffling = muffling;
  }

  /**
   * Whether the target is in the watcher's range and cone, on a clear line, whatever its team. It
   * changes nothing.
   */
  sees(watcher: Watcher, target: Target): boolean {
    checkWatcher(watcher);
    checkTarget(target);
    this.gaze.begin(watcher);
    return this.gaze.reaches(watcher, target);
  }

  /** Whether a noise carries to an ear, whatever its team. It changes nothing. */
  hears(ear: Vec3 & Pick<Watcher, 'hearing'>, noise: Noise): boolean {
    checkEar(ear);
    checkNoise(noise);
    this.gaze.moveTo(ear);
    return this.isInEarshot(ear, noise);
  }

  /** Call once a tick. Updates each watcher's `contacts`, and returns what happened. */
  update<Own extends Watcher>(
    watchers: readonly Own[],
    targets: readonly Target[],
    deltaSeconds: number,
    noises: readonly Noise[] = SILENCE,
  ): SenseEvent<Own>[] {
    checkList('watchers', watchers);
    checkList('targets', targets);
    checkList('noises', noises);
    checkSize('deltaSeconds', deltaSeconds);
    for (let at = 0; at < watchers.length; at++) checkWatcher(watchers[at]);
    for (let at = 0; at < targets.length; at++) checkTarget(targets[at]);
    for (let at = 0; at < noises.length; at++) checkNoise(noises[at]);

    const events: SenseEvent<Own>[] = [];
    this.memory.seconds = deltaSeconds;
    this.index.build(targets);
    for (let at = 0; at < watchers.length; at++) {
      this.look(watchers[at], targets, events);
      if (noises.length > 0) this.listen(watchers[at], noises, events);
    }
    return events;
  }

  private look<Own extends Watcher>(
    watcher: Own,
    targets: readonly Target[],
    events: SenseEvent<Own>[],
  ): void {
    const { gaze, index, memory } = this;
    gaze.begin(watcher);
    const count = index.gather(gaze);
    for (let at = 0; at < count; at++) {
      const target = targets[index.gathered[at]];
      if (target === (watcher as object) || areAllies(watcher, target)) continue;
      if (gaze.reaches(watcher, target)) memory.see(watcher, target, gaze, events);
    }
    if (watcher.contacts.length > 0) memory.fade(watcher, events);
  }

  private listen<Own extends Watcher>(
    watcher: Own,
    noises: readonly Noise[],
    events: SenseEvent<Own>[],
  ): void {
    for (let at = 0; at < noises.length; at++) {
      const noise = noises[at];
      if (areAllies(watcher, noise) || !this.isInEarshot(watcher, noise)) continue;
      events.push({ type: 'heard', watcher, noise });
    }
  }

  /** The gaze must be at the ear. */
  private isInEarshot(ear: Pick<Watcher, 'hearing'>, noise: Noise): boolean {
    const { gaze } = this;
    const reach = noise.reach * (ear.hearing ?? 1);
    const offsetX = noise.x - gaze.eye.x;
    const offsetY = gaze.levelLines ? 0 : noise.y - gaze.eye.y;
    const offsetZ = noise.z - gaze.eye.z;
    const distance =
      Math.sqrt(offsetX * offsetX + offsetY * offsetY + offsetZ * offsetZ) - ROUNDING;
    if (!(reach > 0) || distance > reach) return false;
    return distance <= reach * this.muffling || gaze.hasLineTo(noise);
  }
}
