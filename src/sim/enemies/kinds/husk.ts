import type { EnemyRules } from '../enemy-rules.js';

/** The common enemy. It nearly keeps up with a running hero, and comes in packs. */
export const husk: EnemyRules<'brawler'> = {
  health: 40,
  radius: 0.45,
  walkSpeed: 1.4,
  runSpeed: 5.3,
  leash: 36,
  loseTicks: 30,
  attacks: [
    {
      behaviour: 'brawler',
      range: 2.1,
      reach: 2.5,
      damage: 16,
      windUpTicks: 32,
      committedTicks: 16,
      strikeTicks: 36,
      restTicks: [24, 64],
    },
  ],
};
