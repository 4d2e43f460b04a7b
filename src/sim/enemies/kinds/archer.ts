import type { EnemyRules } from '../enemy-rules.js';

/** It is frail, and shoots from a distance. */
export const archer: EnemyRules<'marksman'> = {
  health: 24,
  radius: 0.45,
  walkSpeed: 1.5,
  runSpeed: 3.4,
  leash: 28,
  loseTicks: 30,
  attacks: [
    {
      behaviour: 'marksman',
      range: 12,
      reach: 18,
      damage: 14,
      windUpTicks: 52,
      committedTicks: 12,
      strikeTicks: 24,
      restTicks: [40, 80],
    },
  ],
};
