import { type AbilityName, BUTTONS } from '../../content/controls.js';
import { namesOf } from '../../content/tables.js';
import type { Hero } from '../core/state.js';
import type { Ability } from './ability.js';
import { crossbow } from './crossbow.js';
import { dodge } from './dodge.js';
import { flask } from './flask.js';
import { smokePot } from './smoke-pot.js';
import { sword } from './sword.js';
import { useFixture } from './use-fixture.js';
import { ward } from './ward.js';

/** A press waits for the hero to be free. Of two pressed together, the earlier here wins. */
export const ABILITIES: Record<AbilityName, Ability> = {
  dodge,
  flask,
  smoke: smokePot,
  ward,
  interact: useFixture,
  shoot: crossbow,
  attack: sword,
};

export const ABILITY_BUTTONS = namesOf(ABILITIES);

const BY_ACTION = new Map<string, Ability>(
  ABILITY_BUTTONS.flatMap((button) =>
    BUTTONS[button].actions.map((action) => [action, ABILITIES[button]] as const),
  ),
);

export const abilityInHand = (hero: Hero) => BY_ACTION.get(hero.body.action);
