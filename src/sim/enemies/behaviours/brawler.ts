import { BRAWLER_ARC_COSINE } from '../../../content/combat.js';
import type { Point } from '../../../world/level.js';
import { isAlive } from '../../movement/body.js';
import { hurt } from '../../combat/damage.js';
import { travel, turnToPlace } from '../enemy-steering.js';
import type { Enemy } from '../../core/state.js';
import { attackOf, emit, rulesOf, targetOf, type World } from '../../core/world.js';
import type { Behaviour } from './behaviour.js';

/** World units from the hero within which a pack fans out. */
const FAN_OUT_RANGE = 7;
const LONGEST_LEAD_SECONDS = 1;
const LUNGE_SPEED = 6;
const KNOCK_BACK = 8;

/** Adds a sidestep round the hero, away from packmates who come from the same side. */
function fanOut(world: World, enemy: Enemy): void {
  const { sight, body } = enemy;
  let sidestep = 0;
  for (const mate of world.state.enemies) {
    const isInPack = mate.mind === 'hunt' && mate.sight.seesTarget && mate.kind === enemy.kind;
    if (mate === enemy || !isInPack || !isAlive(mate.body)) continue;
    if (mate.sight.targetId !== sight.targetId || mate.sight.distance > FAN_OUT_RANGE) continue;
    const sameSide = sight.towardX * mate.sight.towardX + sight.towardZ * mate.sight.towardZ;
    const turn = sight.towardX * mate.sight.towardZ - sight.towardZ * mate.sight.towardX;
    const away = turn > 0 || (turn === 0 && mate.body.id < body.id) ? 1 : -1;
    sidestep += away * Math.max(0, sameSide + 0.3);
  }
  const speed = Math.max(-1, Math.min(1, sidestep)) * rulesOf(world, enemy).runSpeed * 0.65;
  body.velocityX = body.velocityX * 0.8 - sight.towardZ * speed;
  body.velocityZ = body.velocityZ * 0.8 + sight.towardX * speed;
}

/** Where a running target will be when it gets there, if nothing is in their way. */
function cutOffPoint(world: World, enemy: Enemy): Point {
  const { clue, sight } = enemy;
  const target = targetOf(world, enemy);
  if (!target) return clue;
  const seconds = Math.min(LONGEST_LEAD_SECONDS, sight.distance / rulesOf(world, enemy).runSpeed);
  const ahead = { x: clue.x + target.velocityX * seconds, z: clue.z + target.velocityZ * seconds };
  const isFleeing = target.velocityX * sight.towardX + target.velocityZ * sight.towardZ > -1;
  return isFleeing && world.terrain.canWalkStraight(clue, ahead) ? ahead : clue;
}

/** Runs up to its target, and strikes an arc in front of it. */
export const brawler: Behaviour = {
  windUpEvent: 'growl',
  mostAtOnce: 2,

  closeIn(world, enemy) {
    const { distance } = enemy.sight;
    if (distance > attackOf(world, enemy).range * 0.9)
      travel(world, enemy, cutOffPoint(world, enemy), 'run');
    else turnToPlace(enemy, enemy.clue, 12);
    // On a detour, a sidestep would only scrape it along the obstacle.
    const isNear = distance < FAN_OUT_RANGE;
    if (isNear && world.terrain.canWalkStraight(enemy.body, enemy.clue)) fanOut(world, enemy);
  },

  aim(_, fighter) {
    turnToPlace(fighter, fighter.clue, 10);
  },

  strike(world, fighter) {
    const { body, sight } = fighter;
    const { reach, damage } = attackOf(world, fighter);
    const target = targetOf(world, fighter);
    body.pushX = body.facingX * LUNGE_SPEED;
    body.pushZ = body.facingZ * LUNGE_SPEED;
    emit(world, 'lunge', body, body.id);
    const ahead = sight.towardX * body.facingX + sight.towardZ * body.facingZ;
    if (!target || sight.distance > reach || ahead < BRAWLER_ARC_COSINE) return;
    const direction = { x: sight.towardX, z: sight.towardZ };
    hurt(world, target, body, { damage, knockBack: KNOCK_BACK, direction });
  },
};
