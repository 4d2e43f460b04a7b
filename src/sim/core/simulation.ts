// One tick, in its phases: decide, move, change the world, perceive, strike.
import { type Command, neutralCommand, TICKS_PER_SECOND } from '../../protocol/command.js';
import { moveActor } from '../movement/body.js';
import { controlEnemy, resolveEnemyAction } from '../enemies/enemy-actions.js';
import { lightShrineInReach } from '../abilities/use-fixture.js';
import { continueAbility, controlHero } from '../abilities/hero-control.js';
import { warmByBrazier } from '../abilities/braziers.js';
import { giveOrders } from '../abilities/orders.js';
import { makeFootsteps } from '../abilities/running.js';
import { watchAndListen } from '../enemies/vigilance.js';
import { flyProjectiles } from '../combat/projectiles.js';
import { refreshPerception, refreshSolidsAsSeen } from '../perception/refresh.js';
import { controlSoldier, resolveSoldierAction } from '../combat/soldiers.js';
import type { State } from './state.js';
import { refreshTargets } from '../perception/targeting.js';
import { mendWards } from '../abilities/ward.js';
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

function runDownTimers({ state, bodies }: World): void {
  for (const body of bodies.values()) {
    if (body.frozenTicks > 0) body.frozenTicks--;
    if (body.revealedTicks > 0) body.revealedTicks--;
  }
  for (const smoke of state.smokes) if (smoke.ticksLeft > 0) smoke.ticksLeft--;
}

function decideAndMove(world: World, commands: Command[]): void {
  const { terrain, state } = world;
  for (const [seat, hero] of state.heroes.entries()) {
    refreshTargets(world, hero, commands[seat]);
    controlHero(world, hero, commands[seat]);
    moveActor(hero.body, terrain);
    giveOrders(world, hero, commands[seat]);
  }
  for (const enemy of state.enemies) {
    controlEnemy(world, enemy);
    moveActor(enemy.body, terrain);
  }
  for (const soldier of state.soldiers) {
    controlSoldier(world, soldier);
    moveActor(soldier.body, terrain);
  }
  world.crowd.separate();
}

/** It comes before perception, so that a gate, a ward or a cloud counts from its first tick. */
function changeWorld(world: World): void {
  for (const hero of world.state.heroes) {
    mendWards(hero);
    makeFootsteps(world, hero);
    continueAbility(world, hero, 'changeWorld');
    lightShrineInReach(world, hero);
    warmByBrazier(world, hero);
    world.mode.tendHero?.(world, hero);
  }
  world.terrain.smoke.follow(world.state.smokes);
}

function strike(world: World): void {
  const { heroes, enemies, soldiers, tick } = world.state;
  // The order turns round each tick, so that neither side always lands the first of two blows.
  const inTurn = <Actor>(actors: Actor[]) => (tick % 2 === 1 ? actors.toReversed() : actors);
  for (const hero of inTurn(heroes)) continueAbility(world, hero, 'resolve');
  for (const enemy of enemies) resolveEnemyAction(world, enemy);
  for (const soldier of inTurn(soldiers)) resolveSoldierAction(world, soldier);
  flyProjectiles(world);
}

/** Takes a command for each seat. One with NaN or an absurd number in it counts as neutral. */
export function step(world: World, given: Command[]): void {
  const { state } = world;
  world.events.length = 0;
  if (isOver(state)) return;
  state.tick++;
  const commands = given.map(saneOrNeutral);

  runDownTimers(world);
  decideAndMove(world, commands);
  changeWorld(world);
  refreshPerception(world, 1 / TICKS_PER_SECOND);
  world.rewind?.record(state.tick);
  for (const hero of state.heroes) refreshSolidsAsSeen(world, hero);
  // No blow follows the hero down the stairs, or spoils a win.
  if (!isOver(state)) strike(world);
  watchAndListen(world);
  for (const [seat, hero] of state.heroes.entries()) refreshTargets(world, hero, commands[seat]);
  world.mode.endTick(world);
}
