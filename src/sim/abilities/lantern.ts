// The lantern's shutter and the thermal lens. Neither needs a free hand.
import { LANTERN } from '../../content/stealth.js';
import { Button, type Command } from '../../protocol/command.js';
import type { Hero } from '../core/state.js';
import { emit, tell, type World } from '../core/world.js';

/** A press that comes too soon to shut it is kept, so that two quick presses make a peek. */
export function workLantern(world: World, hero: Hero, { pressed }: Command): void {
  const { body } = hero;
  if (hero.lanternTicks > 0) hero.lanternTicks--;
  if (pressed & Button.lantern && hero.isLanternShut) {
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
