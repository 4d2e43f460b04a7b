// One tick, in its phases: decide, move, perceive, strike.
import { type Command, neutralCommand } from '../../protocol/command.js';
import { moveActor } from '../movement/body.js';
import { controlEnemy, resolveEnemyAction } from '../enemies/enemy-actions.js';
import { workFixtures } from './fixtures.js';
import { controlHero } from '../abilities/hero-control.js';
import { resolveHeroAction } from '../abilities/hero-impacts.js';
import { giveOrders } from '../abilities/orders.js';
import { flyProjectiles } from '../combat/projectiles.js';
import { refreshPerception, refreshSolidsAsSeen } from '../perception/refresh.js';
import { driftSmoke } from '../abilities/smoke-pots.js';
import { controlSoldier, resolveSoldierAction } from '../combat/soldiers.js';
import type { Body, State } from './state.js';
import { refreshTargets } from '../perception/targeting.js';
import { tendWards } from '../abilities/wards.js';
import type { World } from './world.js';

const NEUTRAL = neutralCommand();
/** World units. Far beyond any screen, and small enough to square. */
const LARGEST_COMMAND_VALUE = 1e6;

function saneOrNeutral(command: Command): Command {
  const { moveX, moveZ, aimX, aimZ } = command;
  const size = Math.abs(moveX) + Math.abs(moveZ) + Math.abs(aimX) + Math.abs(aimZ);
  return size <= LARGEST_COMMAND_VALUE ? command : NEUTRAL;
}

const isOver = ({ outcome }: State) => outcome === 'won' || outcome === 'left';

function runDownTimers(bodies: Body[]): void {
  for (let index = 0; index < bodies.length; index++) {
    const body = bodies[index];
    if (body.frozenTicks > 0) body.frozenTicks--;
    if (body.revealedTicks > 0) body.revealedTicks--;
  }
}

function decideAndMove(world: World, commands: Command[]): void {
  const { terrain } = world;
  const { heroes, enemies, soldiers } = world.state;
  for (let seat = 0; seat < heroes.length; seat++) {
    const command = saneOrNeutral(commands[seat]);
    refreshTargets(world, heroes[seat], command);
    controlHero(world, heroes[seat], command);
    moveActor(heroes[seat].body, terrain);
    giveOrders(world, heroes[seat], command);
  }
  for (let index = 0; index < enemies.length; index++) {
    controlEnemy(world, enemies[index]);
    moveActor(enemies[index].body, terrain);
  }
  for (let index = 0; index < soldiers.length; index++) {
    controlSoldier(world, soldiers[index]);
    moveActor(soldiers[index].body, terrain);
  }
  world.crowd.separate();
}

function strike(world: World): void {
  const { heroes, enemies, soldiers, tick } = world.state;
  // The order turns round each tick, so that neither side always lands the first of two blows.
  const isBackward = tick % 2 === 1;
  for (let turn = 0; turn < heroes.length; turn++) {
    resolveHeroAction(world, heroes[isBackward ? heroes.length - 1 - turn : turn]);
  }
  for (let index = 0; index < enemies.length; index++) resolveEnemyAction(world, enemies[index]);
  for (let turn = 0; turn < soldiers.length; turn++) {
    resolveSoldierAction(world, soldiers[isBackward ? soldiers.length - 1 - turn : turn]);
  }
  flyProjectiles(world);
}

/** Takes a command for each seat. One with NaN or an absurd number in it counts as neutral. */
export function step(world: World, commands: Command[]): void {
  const { state, sides, mode } = world;
  const { heroes } = state;
  world.events.count = 0;
  if (isOver(state)) return;
  state.tick++;

  for (let team = 0; team < sides.length; team++) runDownTimers(sides[team]);
  decideAndMove(world, commands);
  for (let seat = 0; seat < heroes.length; seat++) {
    workFixtures(world, heroes[seat]);
    tendWards(world, heroes[seat]);
    mode.tendHero?.(world, heroes[seat]);
  }
  driftSmoke(world);
  refreshPerception(world);
  for (let seat = 0; seat < heroes.length; seat++) refreshSolidsAsSeen(world, heroes[seat]);
  // No blow follows the hero down the stairs, or spoils a win.
  if (!isOver(state)) strike(world);
  for (let seat = 0; seat < heroes.length; seat++) {
    refreshTargets(world, heroes[seat], saneOrNeutral(commands[seat]));
  }
  mode.endTick(world);
}
