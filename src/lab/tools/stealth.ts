// What enemies would see and hear in play, on Normal, before anything has alerted them.
import { type Noise, Senses, type Watcher } from 'duskward/fog';
import { enemyRulesOf } from '../../content/enemies.js';
import { GUARD, guardSightOf } from '../../content/stealth.js';
import type { Tuning } from '../../content/tuning.js';
import { TICKS_PER_SECOND } from '../../protocol/command.js';
import type { DrawnEnemy } from '../../world/level-plan.js';
import type { Point } from '../../world/level.js';
import type { LevelWorld } from '../editor/level-world.js';
import { nameOf } from '../level/draft.js';

/** Too short for any enemy to finish noticing, so that the share it gains gives the whole time. */
const GLANCE_SECONDS = 0.001;

/** In radians. An enemy that has not been turned faces south, as it does in play. */
export const facingOf = ({ facing = Math.PI / 2 }: DrawnEnemy) => facing;

/** The game's own watcher is made in sim/perception/enemy-senses.ts. A test holds the two together. */
export class Stealth {
  private readonly senses: Senses;
  /** Whether the eye is lit, by its lantern or by a brazier. */
  private readonly isLit: boolean;

  constructor(
    private readonly world: LevelWorld,
    private readonly tuning: Readonly<Tuning>,
    isLanternOpen: boolean,
  ) {
    this.senses = new Senses({ world: world.sight, levelLines: true });
    this.isLit = isLanternOpen || world.isByFire(world.level.eye);
  }

  /** From how far it sees the eye or, if it is blind, feels it. */
  gazeOf({ kind }: DrawnEnemy): number {
    const { touch, seesInDark = false } = enemyRulesOf(kind) ?? {};
    return touch?.calm ?? guardSightOf(this.tuning, this.isLit || seesInDark);
  }

  /** Infinity if it does not see the eye. */
  secondsToNotice(enemy: DrawnEnemy): number {
    const watcher = this.watcherOf(enemy);
    this.senses.update([watcher], [this.target], GLANCE_SECONDS);
    return GLANCE_SECONDS / (watcher.contacts.at(0)?.awareness ?? 0);
  }

  hears(enemy: DrawnEnemy, noise: Point & Pick<Noise, 'reach'>): boolean {
    const { x, y, z } = this.world.eyeAt(enemy);
    const ear = { x, y, z, hearing: enemyRulesOf(enemy.kind)?.hearing };
    return this.senses.hears(ear, { ...noise, y });
  }

  noticeInWords(enemy: DrawnEnemy): string {
    const seconds = this.secondsToNotice(enemy);
    if (Number.isFinite(seconds)) return `It would notice the eye in ${seconds.toFixed(1)} s.`;
    const { world, target } = this;
    const from = world.eyeAt(enemy);
    const hit = world.sight.raycast(from, { ...target, y: from.y });
    const blocker = hit && world.blockerOf(hit.id);
    const gaze = this.gazeOf(enemy);
    let why = 'outside its cone';
    if (Math.hypot(target.x - enemy.x, target.z - enemy.z) > gaze) why = `beyond its ${gaze} units`;
    else if (hit) why = `behind ${blocker ? nameOf(blocker) : 'high ground'}`;
    return `It would not notice the eye, which is ${why}.`;
  }

  private get target() {
    const { x, y, z } = this.world.feetAt(this.world.level.eye);
    return { id: 0, x, y, z, light: Number(this.isLit) };
  }

  private watcherOf(enemy: DrawnEnemy): Watcher {
    const { x, y, z } = this.world.eyeAt(enemy);
    const touch = enemyRulesOf(enemy.kind)?.touch;
    const secondsPerTick = (this.isLit || touch ? 1 : GUARD.darkSlowness) / TICKS_PER_SECOND;
    return {
      x,
      y,
      z,
      contacts: [],
      facing: facingOf(enemy),
      fieldOfView: touch ? 2 * Math.PI : GUARD.fieldOfView,
      range: touch?.calm ?? this.tuning.enemyVisionRadius,
      darkRange: this.gazeOf(enemy),
      noticeSeconds: (touch ? GUARD.touchTicks : GUARD.noticeTicks) * secondsPerTick,
      farNoticeSeconds: (touch ? GUARD.touchTicks : GUARD.farNoticeTicks) * secondsPerTick,
    };
  }
}
