import { CHARGE, DAZE } from '../../../content/combat.js';
import { TICKS_PER_SECOND } from '../../../protocol/command.js';
import { measureClearance } from '../../../world/footprint.js';
import { distanceBetween } from '../../movement/body.js';
import { emptyBlow, hurt } from '../../combat/damage.js';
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

const blow = emptyBlow();

/** Breaks what gives way ahead. Returns whether it has run into something that does not. */
function ram(world: World, body: Body): boolean {
  const { solids } = world.level.scenery;
  let isStopped = false;
  for (let index = 0; index < solids.length; index++) {
    const solid = solids[index];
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
  const foes = foesOf(world, body);
  for (let index = 0; index < foes.length; index++) {
    const foe = foes[index];
    if (distanceBetween(body, foe) > CHARGE.halfWidth + foe.radius) continue;
    // One whom it has just struck is held in the hit-stop, or is flying aside.
    if (foe.action === 'stagger' || !hasLine(world, body, foe)) continue;
    const side = (foe.z - body.z) * body.facingX - (foe.x - body.x) * body.facingZ < 0 ? -1 : 1;
    blow.damage = attackOf(world, enemy).damage;
    blow.knockBack = 14;
    blow.directionX = -body.facingZ * side;
    blow.directionZ = body.facingX * side;
    blow.isHeavy = true;
    hurt(world, foe, body, blow);
  }
}

/** Runs down a straight lane, through cracked walls. Sound stone dazes it. */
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

  press(world, enemy) {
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
