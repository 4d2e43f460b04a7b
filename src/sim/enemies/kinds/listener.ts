import type { EnemyRules } from '../enemy-rules.js';

/** It is blind. It outruns a hero whom it can hear, and one ambush fells it. */
export const listener: EnemyRules<'brawler'> = {
  health: 40,
  radius: 0.5,
  walkSpeed: 1.1,
  runSpeed: 6.2,
  leash: 36,
  loseTicks: 30,
  // A sword reaches farther than its calm touch, and its hunting touch as far as its own blow.
  touch: { calm: 1.5, hunting: 3.2 },
  hearing: 2,
  attacks: [
    {
      behaviour: 'brawler',
      range: 2.4,
      reach: 3,
      damage: 24,
      windUpTicks: 34,
      committedTicks: 18,
      strikeTicks: 44,
      restTicks: [30, 60],
      windUpEvent: 'hiss',
    },
  ],
};
