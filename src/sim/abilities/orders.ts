import { Button, type Command } from '../../protocol/command.js';
import { distanceBetween } from '../movement/body.js';
import type { Hero } from '../core/state.js';
import { seatOf, tell, type World } from '../core/world.js';

/** World units that a hero may stray before the squad's rally follows. */
const RALLY_SLACK = 2.5;
/** World units ahead to which a squad is sent when nothing is aimed at. */
const UNAIMED_RANGE = 10;

const within = (size: number, place: number) => Math.min(Math.max(place, 0), size);

export function hasSquad(world: World, hero: Hero): boolean {
  return world.state.soldiers.some(
    ({ body, isCaptive }) => !isCaptive && world.posts[body.index].leader === seatOf(hero),
  );
}

/**
 * Orders need no free hand, so a hero who is busy or down can give them. The rally is where it was
 * aimed, whatever stands there, since the player sees it.
 */
export function giveOrders(world: World, hero: Hero, command: Command): void {
  const { body, rally } = hero;
  const isOrder = (command.pressed & (Button.send | Button.recall)) !== 0 && hasSquad(world, hero);
  if (isOrder) hero.isSquadSent = (command.pressed & Button.send) !== 0;
  if (isOrder && hero.isSquadSent) {
    const hasAim = command.aimX !== 0 || command.aimZ !== 0;
    const { width, depth } = world.level.scenery;
    rally.x = within(width, body.x + (hasAim ? command.aimX : body.facingX * UNAIMED_RANGE));
    rally.z = within(depth, body.z + (hasAim ? command.aimZ : body.facingZ * UNAIMED_RANGE));
    hero.isWayBarred = false;
  } else if (!hero.isSquadSent && (isOrder || distanceBetween(body, rally) > RALLY_SLACK)) {
    rally.x = body.x;
    rally.z = body.z;
  }
  if (isOrder) tell(world, hero, hero.isSquadSent ? 'send' : 'recall', rally);
}
