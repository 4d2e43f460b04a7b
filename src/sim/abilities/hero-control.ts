// Turns a command into the hero's action and motion for one tick.
import {
  COMBO,
  COMBO_GRACE_TICKS,
  CROSSBOW,
  DODGE,
  FLASK,
  HERO,
  type Swing,
  THROW,
} from '../../content/hero.js';
import { Button, type Command } from '../../protocol/command.js';
import { beginAction, face, isAlive, turnToward } from '../movement/body.js';
import { beginUse } from '../core/fixtures.js';
import type { Hero } from '../core/state.js';
import { changeLock, chooseAim } from '../perception/targeting.js';
import { wardToPlant } from './wards.js';
import { emit, tell, type World } from '../core/world.js';
import { WARD } from '../../content/allies.js';

/** Those that wait for the hero to be free. Of two pressed together, the earlier here wins. */
const BUFFERED = [
  Button.dodge,
  Button.flask,
  Button.smoke,
  Button.ward,
  Button.interact,
  Button.shoot,
  Button.attack,
];
const SWORD_ASSIST_REACH = 4;
/** Units a second, stepping into a swing. */
const LUNGE_SPEED = 4;
const TURN_DEGREES = 22;
/** Share of the change to the wanted velocity that one tick makes. */
const GRIP = 0.4;

const move = { x: 0, z: 0 };
const aim = { x: 0, z: 0 };

export function swingInHand(hero: Hero): Swing | undefined {
  const swing = COMBO[hero.comboStep];
  return hero.body.action === swing.action ? swing : undefined;
}

function readCommand(hero: Hero, command: Command): void {
  const length = Math.sqrt(command.moveX * command.moveX + command.moveZ * command.moveZ);
  move.x = command.moveX / Math.max(1, length);
  move.z = command.moveZ / Math.max(1, length);
  const isStirring = length > 0 || command.pressed !== 0;
  if (hero.wakingTicks > 0) hero.wakingTicks = isStirring ? 0 : hero.wakingTicks - 1;
  for (let index = BUFFERED.length - 1; index >= 0; index--) {
    if ((command.pressed & BUFFERED[index]) === 0) continue;
    hero.bufferedButton = BUFFERED[index];
    hero.bufferTicks = HERO.bufferTicks;
  }
}

function isFreeFor(hero: Hero, button: number): boolean {
  const { action, actionTick } = hero.body;
  const swing = swingInHand(hero);
  if (swing) return actionTick > (button === Button.dodge ? swing.impactTick : swing.freeTick);
  if (action === 'shoot') return button === Button.dodge && actionTick > CROSSBOW.releaseTick;
  return action === 'none' || (action === 'use' && button === Button.dodge);
}

function beginSwing(world: World, hero: Hero, command: Command): void {
  hero.comboStep = hero.comboTicks > 0 ? (hero.comboStep + 1) % COMBO.length : 0;
  const swing = COMBO[hero.comboStep];
  hero.comboTicks = swing.ticks + COMBO_GRACE_TICKS;
  face(hero.body, move);
  face(hero.body, chooseAim(world, hero, command, SWORD_ASSIST_REACH, aim));
  beginAction(hero.body, swing.action, swing.ticks);
}

function beginThrow(world: World, hero: Hero, command: Command): void {
  face(hero.body, move);
  face(hero.body, chooseAim(world, hero, command, THROW.range, aim));
  const aimed = Math.sqrt(aim.x * aim.x + aim.z * aim.z);
  hero.throwRange = aimed > 0 ? Math.min(aimed, THROW.range) : THROW.unaimedRange;
  beginAction(hero.body, 'throw', THROW.ticks);
}

function beginBuffered(world: World, hero: Hero, command: Command): void {
  const { body, supplies, bufferedButton } = hero;
  hero.bufferTicks = 0;
  if (bufferedButton === Button.attack) return beginSwing(world, hero, command);
  if (bufferedButton === Button.interact) return beginUse(world, hero);

  if (bufferedButton === Button.dodge) {
    hero.comboTicks = 0;
    face(body, move);
    beginAction(body, 'dodge', DODGE.ticks);
    emit(world, 'dodge', body, body.id);
  } else if (bufferedButton === Button.shoot && supplies.bolts > 0) {
    face(body, move);
    beginAction(body, 'shoot', CROSSBOW.ticks);
  } else if (bufferedButton === Button.flask && supplies.flasks > 0 && body.health < HERO.health) {
    beginAction(body, 'drink', FLASK.ticks);
  } else if (bufferedButton === Button.smoke && supplies.smoke > 0) {
    beginThrow(world, hero, command);
  } else if (bufferedButton === Button.ward && wardToPlant(hero)) {
    beginAction(body, 'plant', WARD.plantTicks);
  } else {
    tell(world, hero, 'empty');
  }
}

function steer(world: World, hero: Hero, command: Command): void {
  const { body } = hero;
  const swing = swingInHand(hero);
  let forward = 0;
  let running = 0;
  if (body.action === 'dodge') {
    forward = DODGE.speed * (1 - (0.8 * body.actionTick) / DODGE.ticks);
  } else if (swing) {
    forward = body.actionTick <= swing.impactTick ? LUNGE_SPEED : 0;
  } else if (body.action === 'shoot' && body.actionTick <= CROSSBOW.releaseTick) {
    face(body, chooseAim(world, hero, command, CROSSBOW.range, aim));
  } else if (body.action === 'none' || body.action === 'drink') {
    running = HERO.speed * (body.action === 'drink' ? FLASK.speedShare : 1);
    const isStill = move.x === 0 && move.z === 0;
    turnToward(body, isStill ? chooseAim(world, hero, command, 0, aim) : move, TURN_DEGREES);
  }
  body.velocityX += (body.facingX * forward + move.x * running - body.velocityX) * GRIP;
  body.velocityZ += (body.facingZ * forward + move.z * running - body.velocityZ) * GRIP;
  if (Math.abs(body.velocityX) + Math.abs(body.velocityZ) < 0.01) {
    body.velocityX = 0;
    body.velocityZ = 0;
  }
}

export function controlHero(world: World, hero: Hero, command: Command): void {
  const { body } = hero;
  if (!isAlive(body)) {
    body.velocityX = body.velocityZ = 0;
    if (body.actionTick < body.actionTicks) body.actionTick++;
    return;
  }
  readCommand(hero, command);
  changeLock(world, hero, command);
  if (body.frozenTicks > 0) return;

  if (hero.graceTicks > 0) hero.graceTicks--;
  if (hero.comboTicks > 0) hero.comboTicks--;
  if (body.action !== 'none' && ++body.actionTick >= body.actionTicks) beginAction(body, 'none', 0);
  if (hero.bufferTicks > 0) {
    if (isFreeFor(hero, hero.bufferedButton)) beginBuffered(world, hero, command);
    else hero.bufferTicks--;
  }
  steer(world, hero, command);
}
