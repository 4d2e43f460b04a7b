// One hero works through a stage's objectives. A fall ends the attempt.
import { WARD } from '../../content/allies.js';
import { NORTH } from '../../content/stages/masonry.js';
import { isGone } from '../movement/body.js';
import type { Mode } from './mode.js';
import { advanceObjective } from './objectives.js';

export const campaign: Mode = {
  startsWith: { bolts: 5, flasks: 2, smoke: 2 },
  startFacings: [NORTH],
  keepsScore: false,
  firesGoOut: true,
  soldiersReturnHome: false,
  longestTeamSight: WARD.sight,
  endTick(world) {
    const [hero] = world.state.heroes;
    advanceObjective(world, hero);
    if (isGone(hero.body)) world.state.outcome = 'dead';
  },
};
