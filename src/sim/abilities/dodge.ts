import { ROLLS } from '../../content/hero.js';
import type { Body, Hero } from '../core/state.js';
import { emit, makeNoise } from '../core/world.js';
import { beginAction, face } from '../movement/body.js';
import { stepNoiseOf } from '../perception/hearing.js';
import type { Ability } from './ability.js';

/** `speed` is in units a second. By the end of the roll, `slowing` of it is lost. */
const DODGE = { ticks: 26, safeTicks: 17, speed: 13, slowing: 0.8 };

export const isDodging = (body: Body) =>
  body.action === 'dodge' && body.actionTick <= DODGE.safeTicks;

export const rollsInHand = ({ windedTicks }: Hero) =>
  ROLLS.most - windedTicks / ROLLS.recoveryTicks;

export const dodge: Ability = {
  canBegin: (hero) => rollsInHand(hero) >= 1,
  begin({ world, hero, move }) {
    hero.comboTicks = 0;
    hero.windedTicks += ROLLS.recoveryTicks;
    makeNoise(world, hero.body, stepNoiseOf(hero, 'roll'));
    face(hero.body, move);
    beginAction(hero.body, 'dodge', DODGE.ticks);
    emit(world, 'dodge', hero.body, hero.body.id);
  },
  steer: ({ hero }) => ({
    forward: DODGE.speed * (1 - (DODGE.slowing * hero.body.actionTick) / DODGE.ticks),
    running: 0,
  }),
};
