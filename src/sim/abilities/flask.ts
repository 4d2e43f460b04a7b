import { HERO } from '../../content/hero.js';
import { emit } from '../core/world.js';
import { beginAction } from '../movement/body.js';
import type { Ability } from './ability.js';
import { run } from './running.js';

export const FLASK = { ticks: 44, healTick: 26, heals: 45, speedShare: 0.4 };

export const flask: Ability = {
  canBegin: ({ supplies, body }) => supplies.flasks > 0 && body.health < HERO.health,
  begin: ({ hero }) => beginAction(hero.body, 'drink', FLASK.ticks),
  steer: (turn) => run(turn, FLASK.speedShare),
  resolve(world, { body, supplies }) {
    if (body.actionTick !== FLASK.healTick) return;
    supplies.flasks--;
    body.health = Math.min(HERO.health, body.health + FLASK.heals);
    emit(world, 'drink', body, body.id);
  },
};
