// Whom enemies and soldiers see with their own eyes, and choose to fight.
import { SOLDIERS } from '../../content/allies.js';
import { LANTERN } from '../../content/stealth.js';
import { NO_ACTOR } from '../../protocol/player-view.js';
import { directionTo, distanceBetween, isAlive } from '../movement/body.js';
import { isAlerted } from './enemy-senses.js';
import { isLit } from './light.js';
import { hasLine } from './perception.js';
import type { Body, Enemy, Fighter, Soldier } from '../core/state.js';
import { enemyOf, foesOf, heroOf, leaderOf, targetOf, type World } from '../core/world.js';

/** World units by which a ward and the fallen seem farther, and the present target nearer. */
const BIAS = { ward: 8, fallen: 100, present: 2 };
/** A soldier looks for a better target this often. */
const CHOOSING_TICKS = 8;

function biasOf({ sight }: Fighter, other: Body): number {
  const bias = (other.role === 'ward' ? BIAS.ward : 0) + (isAlive(other) ? 0 : BIAS.fallen);
  return other.id === sight.targetId ? bias - BIAS.present : bias;
}

function measure({ body, sight }: Fighter, target: Body): void {
  const toward = directionTo(body, target);
  sight.targetId = target.id;
  sight.distance = distanceBetween(body, target);
  sight.towardX = toward.x;
  sight.towardZ = toward.z;
}

/** Chooses a target among the contacts that it sees. */
export function refreshEnemySight(world: World, enemy: Enemy): void {
  const { body, sight, contacts } = enemy;
  let chosen: Body | undefined;
  let bestScore = Infinity;
  for (const { id, isSeen } of isAlive(body) ? contacts : []) {
    const foe = world.bodies.get(id);
    if (!foe || !isSeen || (body.action === 'windUp' && id !== sight.targetId)) continue;
    const score = distanceBetween(body, foe) + biasOf(enemy, foe);
    if (score >= bestScore) continue;
    chosen = foe;
    bestScore = score;
  }
  sight.seesTarget = chosen !== undefined;
  if (chosen) measure(enemy, chosen);
}

/** A soldier leaves alone what its team does not perceive. A follower spoils no stealth. */
function isFairGame(world: World, soldier: Soldier, foe: Body): boolean {
  if (foe.seenBy === 0 || !isAlive(foe)) return false;
  const enemy = enemyOf(world, foe);
  if (!enemy || isAlerted(enemy)) return true;
  return leaderOf(world, soldier).isSquadSent;
}

/** A soldier sees a dark hero as an enemy does. */
function rangeFor(world: World, { kind, sight }: Soldier, foe: Body): number {
  const hero = heroOf(world, foe);
  if (!hero || isLit(world, hero)) return SOLDIERS[kind].sight;
  return foe.id === sight.targetId ? LANTERN.shutHuntedFrom : LANTERN.shutSeenFrom;
}

function chooseTarget(world: World, soldier: Soldier): void {
  const { body, sight } = soldier;
  const range = SOLDIERS[soldier.kind].sight;
  let chosenId = NO_ACTOR;
  let bestScore = Infinity;
  for (const foe of foesOf(world, body)) {
    if (Math.abs(foe.x - body.x) > range || Math.abs(foe.z - body.z) > range) continue;
    const distance = distanceBetween(body, foe);
    const score = distance + biasOf(soldier, foe);
    if (score >= bestScore || !isFairGame(world, soldier, foe)) continue;
    if (distance > rangeFor(world, soldier, foe) || !hasLine(world, body, foe)) continue;
    chosenId = foe.id;
    bestScore = score;
  }
  sight.targetId = chosenId;
}

export function refreshSoldierSight(world: World, soldier: Soldier): void {
  const { body, sight } = soldier;
  sight.seesTarget = false;
  if (!isAlive(body) || soldier.isCaptive) return;
  const isDue = (world.state.tick + body.id) % CHOOSING_TICKS === 0;
  if (isDue && body.action === 'none') chooseTarget(world, soldier);
  const target = sight.targetId === NO_ACTOR ? undefined : targetOf(world, soldier);
  if (!target || !isFairGame(world, soldier, target)) return;
  measure(soldier, target);
  sight.seesTarget =
    sight.distance <= rangeFor(world, soldier, target) && hasLine(world, body, target);
}
