// Turns a command into the hero's action and motion for one tick.
import { HERO } from '../../content/hero.js';
import { statOf } from '../../content/items.js';
import { Button, type Command } from '../../protocol/command.js';
import type { Hero } from '../core/state.js';
import { tell, type World } from '../core/world.js';
import { beginAction, isAlive } from '../movement/body.js';
import { changeLock } from '../perception/targeting.js';
import { ABILITIES, ABILITY_BUTTONS, abilityInHand } from './ability-table.js';
import type { Turn } from './ability.js';
import { workLantern, workLens } from './lantern.js';
import { run } from './running.js';

/** Share of the change to the wanted velocity that one tick makes. */
const GRIP = 0.4;

function bufferPress(hero: Hero, { pressed }: Command): void {
  const button = pressed && ABILITY_BUTTONS.find((each) => pressed & Button[each]);
  if (!button) return;
  hero.bufferedButton = Button[button];
  hero.bufferTicks = HERO.bufferTicks;
}

function tryBufferedPress(turn: Turn): void {
  const { world, hero } = turn;
  const button = ABILITY_BUTTONS.find((each) => Button[each] === hero.bufferedButton);
  const isIdle = hero.body.action === 'none';
  if (!button || !(isIdle || abilityInHand(hero)?.yieldsTo?.(hero, button))) {
    hero.bufferTicks--;
    return;
  }
  hero.bufferTicks = 0;
  const ability = ABILITIES[button];
  if (ability.canBegin?.(hero) ?? true) ability.begin(turn);
  else tell(world, hero, 'empty');
}

function steer(turn: Turn): void {
  const { hero, move } = turn;
  const { body } = hero;
  const pace = body.action === 'none' ? run(turn) : abilityInHand(hero)?.steer?.(turn);
  const { forward = 0, running = 0 } = pace ?? {};
  body.velocityX += (body.facingX * forward + move.x * running - body.velocityX) * GRIP;
  body.velocityZ += (body.facingZ * forward + move.z * running - body.velocityZ) * GRIP;
  if (Math.abs(body.velocityX) + Math.abs(body.velocityZ) < 0.01)
    body.velocityX = body.velocityZ = 0;
}

export function controlHero(world: World, hero: Hero, command: Command): void {
  const { body } = hero;
  if (!isAlive(body)) {
    body.velocityX = body.velocityZ = 0;
    if (body.actionTick < body.actionTicks) body.actionTick++;
    return;
  }
  const { moveX, moveZ, pressed } = command;
  const push = Math.sqrt(moveX * moveX + moveZ * moveZ);
  const isStirring = push > 0 || pressed !== 0;
  if (hero.wakingTicks > 0) hero.wakingTicks = isStirring ? 0 : hero.wakingTicks - 1;
  bufferPress(hero, command);
  changeLock(world, hero, command);
  workLantern(world, hero, command);
  workLens(world, hero, command);
  if (body.frozenTicks > 0) return;

  if (hero.graceTicks > 0) hero.graceTicks--;
  if (hero.comboTicks > 0) hero.comboTicks--;
  hero.windedTicks = Math.max(0, hero.windedTicks - statOf(hero.supplies, 'rollRecovery'));
  if (body.action !== 'none' && ++body.actionTick >= body.actionTicks) beginAction(body, 'none', 0);
  const move = { x: moveX / Math.max(1, push), z: moveZ / Math.max(1, push) };
  const turn = { world, hero, command, move };
  if (hero.bufferTicks > 0) tryBufferedPress(turn);
  steer(turn);
}

/** Runs one phase of the ability in hand. Hit-stop holds it back. */
export function continueAbility(world: World, hero: Hero, phase: 'changeWorld' | 'resolve'): void {
  if (hero.body.frozenTicks === 0) abilityInHand(hero)?.[phase]?.(world, hero);
}
