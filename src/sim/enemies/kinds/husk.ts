import type { EnemyRules } from '../enemy-rules.js';

/** The common enemy. It is slow to strike, and comes in packs. */
export const husk: EnemyRules<'brawler'> = {
  health: 40,
  radius: 0.45,
  walkSpeed: 1.4,
  runSpeed: 4.1,
  leash: 24,
  loseTicks: 30,
  attacks: [
    {
      behaviour: 'brawler',
      range: 2.1,
      reach: 2.5,
      damage: 16,
      windUpTicks: 36,
      committedTicks: 20,
      strikeTicks: 36,
      restTicks: [24, 64],
    },
  ],
};
