import { CHARGE, DAZE } from '../../../content/combat.js';
import { TICKS_PER_SECOND } from '../../../protocol/command.js';
import { measureClearance } from '../../../world/footprint.js';
import { distanceBetween } from '../../movement/body.js';
import { hurt } from '../../combat/damage.js';
import { daze } from '../../combat/dazing.js';
import { travel, turnToPlace } from '../enemy-steering.js';
import { hasLine } from '../../perception/perception.js';
import { demolish } from '../../core/solids.js';
import type { Body, Enemy } from '../../core/state.js';
import { attackOf, emit, foesOf, type World } from '../../core/world.js';
import type { Behaviour } from './behaviour.js';
import { stopsBodies } from '../../../world/level.js';

/** World units ahead of its body at which it meets a solid. */
const FEELER = 0.3;
/** Cosine of the widest angle at which it hits a wall head on, and does not scrape along it. */
const HEAD_ON_COSINE = 0.6;
const KNOCK_BACK = 14;

/** Breaks what gives way ahead. Returns whether it has run into something that does not. */
function ram(world: World, body: Body): boolean {
  let isStopped = false;
  for (const [index, solid] of world.level.scenery.solids.entries()) {
    if (!world.state.standing[index] || !stopsBodies(solid)) continue;
    const { distance, outX, outZ } = measureClearance(world.terrain.footprints[index], body);
    if (distance > body.radius + FEELER) continue;
    const headOn = -outX * body.facingX - outZ * body.facingZ;
    // Ore is the hero's to win.
    if (solid.blows && solid.kind !== 'ore') {
      if (headOn > 0) demolish(world, index);
    } else if (headOn > HEAD_ON_COSINE) isStopped = true;
  }
  return isStopped;
}

function trample(world: World, enemy: Enemy): void {
  const { body } = enemy;
  const { damage } = attackOf(world, enemy);
  for (const foe of foesOf(world, body)) {
    if (distanceBetween(body, foe) > CHARGE.halfWidth + foe.radius) continue;
    // One whom it has just struck is held in the hit-stop, or is flying aside.
    if (foe.action === 'stagger' || !hasLine(world, body, foe)) continue;
    const side = (foe.z - body.z) * body.facingX - (foe.x - body.x) * body.facingZ < 0 ? -1 : 1;
    const direction = { x: -body.facingZ * side, z: body.facingX * side };
    hurt(world, foe, body, { damage, knockBack: KNOCK_BACK, direction, isHeavy: true });
  }
}

/** Runs down a straight lane, through cracked walls. Any other wall dazes it. */
export const charger: Behaviour = {
  windUpEvent: 'bellow',
  mostAtOnce: 1,
  strikesBlind: true,

  closeIn(world, enemy) {
    if (enemy.sight.distance > CHARGE.leastRun) travel(world, enemy, enemy.clue, 'run');
    else turnToPlace(enemy, enemy.clue, 8);
  },

  aim(_, fighter) {
    turnToPlace(fighter, fighter.clue, 8);
  },

  strike(world, { body }) {
    emit(world, 'charge', body, body.id);
  },

  duringStrike(world, enemy) {
    const { body } = enemy;
    if (body.actionTick * CHARGE.speed > attackOf(world, enemy).reach * TICKS_PER_SECOND) return;
    trample(world, enemy);
    if (ram(world, body)) {
      emit(world, 'crash', body, body.id);
      return daze(world, body, DAZE.crashTicks);
    }
    body.velocityX = body.facingX * CHARGE.speed;
    body.velocityZ = body.facingZ * CHARGE.speed;
  },
};
