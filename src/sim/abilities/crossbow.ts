import { statOf } from '../../content/items.js';
import { fireProjectile } from '../combat/projectiles.js';
import { emit } from '../core/world.js';
import { beginAction, face } from '../movement/body.js';
import { chooseAim } from '../perception/targeting.js';
import type { Ability } from './ability.js';

/** `speed` is in units a second, and `range` in world units. */
export const CROSSBOW = { ticks: 30, releaseTick: 9, damage: 16, speed: 28, range: 22 };

export const crossbow: Ability = {
  canBegin: ({ supplies }) => supplies.bolts > 0,
  begin({ hero, move }) {
    face(hero.body, move);
    beginAction(hero.body, 'shoot', CROSSBOW.ticks);
  },
  yieldsTo: ({ body }, button) => button === 'dodge' && body.actionTick > CROSSBOW.releaseTick,
  steer({ world, hero, command }): undefined {
    if (hero.body.actionTick <= CROSSBOW.releaseTick)
      face(hero.body, chooseAim(world, hero, command, CROSSBOW.range));
  },
  resolve(world, { body, supplies }) {
    if (body.actionTick !== CROSSBOW.releaseTick) return;
    supplies.bolts--;
    const damage = CROSSBOW.damage * statOf(supplies, 'boltHarm');
    fireProjectile(world, body, CROSSBOW.speed, CROSSBOW.range, damage);
    emit(world, 'shoot', body, body.id);
  },
};
