import { HERO } from '../../content/hero.js';
import { statOf } from '../../content/items.js';
import { LANTERN, STRIDE_TICKS } from '../../content/stealth.js';
import type { Hero } from '../core/state.js';
import { makeNoise, type World } from '../core/world.js';
import { turnToward } from '../movement/body.js';
import { isAudible, stepNoiseOf } from '../perception/hearing.js';
import { chooseAim } from '../perception/targeting.js';
import type { Pace, Turn } from './ability.js';

/** The most that the hero turns in a tick. */
const TURN_DEGREES = 22;

/** The hero faces the way that it runs or, when it stands, what it aims at. */
export function run({ world, hero, command, move }: Turn, speedShare = 1): Pace {
  const isStill = move.x === 0 && move.z === 0;
  turnToward(hero.body, isStill ? chooseAim(world, hero, command, 0) : move, TURN_DEGREES);
  const walkSpeed = LANTERN.walkSpeed * statOf(hero.supplies, 'darkSpeed');
  return {
    forward: 0,
    running: (hero.isLanternShut ? walkSpeed : HERO.speed) * speedShare,
  };
}

export function makeFootsteps(world: World, hero: Hero): void {
  const { body } = hero;
  const isStride = body.action === 'none' && world.state.tick % STRIDE_TICKS === 0;
  if (isStride && isAudible(world, body)) makeNoise(world, body, stepNoiseOf(hero, 'running'));
}
