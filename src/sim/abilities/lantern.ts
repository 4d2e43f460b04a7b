// The lantern's shutter and the thermal lens. Neither needs a free hand.
import { statOf } from '../../content/items.js';
import { DAZZLE, LANTERN } from '../../content/stealth.js';
import { Button, type Command } from '../../protocol/command.js';
import { daze } from '../combat/dazing.js';
import type { Hero } from '../core/state.js';
import { emit, rulesOf, tell, type World } from '../core/world.js';
import { distanceBetween, isAlive } from '../movement/body.js';
import { hasLine } from '../perception/perception.js';

export const canDazzle = ({ isLanternShut, dazzleTicks, supplies }: Hero) =>
  isLanternShut && dazzleTicks === 0 && statOf(supplies, 'dazzleTicks') > 0;

/** The blind and bosses are spared. A flash that catches nobody is not spent. */
function dazzle(world: World, hero: Hero): void {
  const { body, supplies } = hero;
  const caught = world.state.enemies.filter((enemy) => {
    const { touch, isBoss } = rulesOf(world, enemy);
    const isNear = isAlive(enemy.body) && distanceBetween(body, enemy.body) <= DAZZLE.reach;
    return isNear && !touch && !isBoss && hasLine(world, body, enemy.body);
  });
  if (caught.length === 0) return;
  hero.dazzleTicks = DAZZLE.recoveryTicks;
  emit(world, 'dazzle', body, body.id);
  for (const enemy of caught) daze(world, enemy.body, statOf(supplies, 'dazzleTicks'));
}

/** A press that comes too soon to shut it is kept, so that two quick presses make a peek. */
export function workLantern(world: World, hero: Hero, { pressed }: Command): void {
  const { body } = hero;
  if (hero.lanternTicks > 0) hero.lanternTicks--;
  if (hero.dazzleTicks > 0) hero.dazzleTicks--;
  if (pressed & Button.lantern && hero.isLanternShut) {
    if (canDazzle(hero)) dazzle(world, hero);
    hero.isLanternShut = false;
    hero.lanternTicks = LANTERN.leastOpenTicks;
    emit(world, 'openLantern', body, body.id);
  } else if (pressed & Button.lantern) {
    hero.isLanternClosing = !hero.isLanternClosing;
  }
  if (!hero.isLanternClosing || hero.lanternTicks > 0) return;
  hero.isLanternClosing = false;
  hero.isLanternShut = true;
  emit(world, 'shutLantern', body, body.id);
}

export function workLens(world: World, hero: Hero, { pressed }: Command): void {
  if (!(pressed & Button.lens) || hero.supplies.lens === 0) return;
  hero.isLensRaised = !hero.isLensRaised;
  tell(world, hero, 'lens');
}
