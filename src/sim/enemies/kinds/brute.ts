import type { EnemyRules } from '../enemy-rules.js';

/** It charges through cracked walls, and is dazed when it runs into solid stone. */
export const brute: EnemyRules<'charger'> = {
  health: 130,
  radius: 0.65,
  walkSpeed: 1.2,
  runSpeed: 3,
  leash: 26,
  loseTicks: 90,
  isStout: true,
  attacks: [
    {
      behaviour: 'charger',
      range: 8,
      reach: 10,
      damage: 26,
      windUpTicks: 54,
      committedTicks: 22,
      strikeTicks: 84,
      restTicks: [40, 70],
    },
  ],
};
