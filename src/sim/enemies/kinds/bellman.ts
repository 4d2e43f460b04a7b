import { pursue } from '../../combat/attacks.js';
import type { EnemyRules } from '../enemy-rules.js';

/** The values of his `move`. */
const [RINGING, SWATTING] = [0, 1];
/** His `phaseTicks` count this down after he has rung. */
const BETWEEN_RINGS_TICKS = 720;

/** His lamp undoes a shut lantern, and his bell brings guards from far off. He is a poor fighter. */
export const bellman: EnemyRules<'ringer' | 'brawler'> = {
  health: 30,
  radius: 0.5,
  walkSpeed: 1.3,
  runSpeed: 3.2,
  leash: 28,
  loseTicks: 30,
  lampRadius: 4,
  huntsInSilence: true,
  attacks: [
    {
      behaviour: 'ringer',
      range: 13,
      reach: 0,
      damage: 0,
      windUpTicks: 96,
      committedTicks: 0,
      strikeTicks: 70,
      restTicks: [20, 40],
      isEasilyStopped: true,
    },
    {
      behaviour: 'brawler',
      range: 1.9,
      reach: 2.2,
      damage: 8,
      windUpTicks: 40,
      committedTicks: 18,
      strikeTicks: 44,
      restTicks: [60, 100],
      isEasilyStopped: true,
    },
  ],
  tactics: {
    everyTick(_, enemy) {
      if (enemy.phaseTicks > 0) enemy.phaseTicks--;
    },
    hunt(world, enemy) {
      enemy.move = enemy.phaseTicks > 0 ? SWATTING : RINGING;
      pursue(world, enemy);
    },
    afterStrike(_, enemy) {
      if (enemy.move === RINGING) enemy.phaseTicks = BETWEEN_RINGS_TICKS;
    },
  },
};
