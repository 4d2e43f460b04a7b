import { HERO } from '../../content/hero.js';
import { turnToward } from '../movement/body.js';
import { chooseAim } from '../perception/targeting.js';
import type { Pace, Turn } from './ability.js';

/** The most that the hero turns in a tick. */
const TURN_DEGREES = 22;

/** The hero faces the way that it runs or, when it stands, what it aims at. */
export function run({ world, hero, command, move }: Turn, speedShare = 1): Pace {
  const isStill = move.x === 0 && move.z === 0;
  turnToward(hero.body, isStill ? chooseAim(world, hero, command, 0) : move, TURN_DEGREES);
  return { forward: 0, running: HERO.speed * speedShare };
}
