// The Warden shuts the hall, shifts its pillars, and opens a pair of pens with each new phase.
// Its `phase` is 0 before the fight, counts from 1 during it, and is one past the last after it.
import { attackOf } from '../../../content/attacks.js';
import { ENEMIES } from '../../../content/enemies.js';
import { ROAR_TICKS, WARDEN_PHASES, WORKS } from '../../../content/warden.js';
import { contains, type Rectangle } from '../../../world/level.js';
import { pursue } from '../../combat/attacks.js';
import { beginAction, isAlive, revive } from '../../movement/body.js';
import { summon } from '../enemy-mind.js';
import { isNamedStanding, setNamed } from '../../core/solids.js';
import type { Body, Enemy } from '../../core/state.js';
import { emit, spawnOf, type World } from '../../core/world.js';
import type { Tactics } from './tactics.js';

const BEATEN = WARDEN_PHASES.length + 1;
/** Ticks after a flare at which the pillars that gave shelter from it sink. */
const AFTER_FLARE_TICKS = 45;
/** Ticks out of the player's sight after which a Warden on its way home is there. */
const LOST_TICKS = 900;

function shiftPillars(world: World, warden: Enemy): void {
  const [outer, inner] = WORKS.pillars;
  const wereOuterUp = isNamedStanding(world, outer);
  setNamed(world, outer, !wereOuterUp);
  setNamed(world, inner, wereOuterUp);
  warden.phaseTicks = WARDEN_PHASES[warden.phase - 1].shiftTicks;
}

function chooseMove(warden: Enemy): void {
  const { moves } = WARDEN_PHASES[warden.phase - 1];
  warden.move = moves[warden.strikes % moves.length];
}

function beginPhase(world: World, warden: Enemy): void {
  const { enemies } = world.state;
  const { opens } = WARDEN_PHASES[warden.phase++];
  warden.strikes = 0;
  chooseMove(warden);
  shiftPillars(world, warden);
  beginAction(warden.body, 'roar', ROAR_TICKS);
  emit(world, 'roar', warden.body, warden.body.id);
  if (opens === undefined) return;
  setNamed(world, opens, false);
  for (const enemy of enemies) {
    if (spawnOf(world, enemy).pen === opens) summon(enemy, warden.clue);
  }
}

function fall(world: World, warden: Enemy): void {
  warden.phase = BEATEN;
  for (const name of [WORKS.door, WORKS.beacon, ...WORKS.pillars]) setNamed(world, name, false);
}

const isIn = (area: Rectangle | undefined, body: Body) =>
  area !== undefined && contains(area, body);

/** The door never stands between the Warden and the hero, or neither could get at the other. */
function workDoor(world: World, warden: Enemy): void {
  const { body, mind, sight, phase } = warden;
  const { lair, hall } = spawnOf(world, warden);
  const hero = world.state.heroes[0].body;
  if (isNamedStanding(world, WORKS.door)) {
    // Before the fight it is the lock that holds it.
    const areBothInside = isIn(hall, body) && isIn(hall, hero);
    if (phase > 0 && !areBothInside) setNamed(world, WORKS.door, false);
  } else if (mind === 'hunt' && sight.seesTarget && sight.targetId === hero.id) {
    if (isIn(lair, body) && isIn(lair, hero)) setNamed(world, WORKS.door, true);
  }
}

/** It can be lured farther than it can find its way back, and the goal's arrow points at its hall. */
function returnIfLost(world: World, warden: Enemy): void {
  const { body, mind } = warden;
  const post = spawnOf(world, warden);
  const isAstray = (mind === 'return' || mind === 'patrol') && post.hall && !isIn(post.hall, body);
  if (isAstray && world.state.tick - body.lastSeenTick > LOST_TICKS)
    revive(body, post, body.health);
}

export const warden: Tactics = {
  direct(world, enemy) {
    const { body, phase } = enemy;
    if (phase === BEATEN) return;
    if (!isAlive(body)) return fall(world, enemy);
    workDoor(world, enemy);
    if (enemy.mind !== 'hunt') return returnIfLost(world, enemy);
    if (body.action === 'windUp' || body.action === 'strike') return;
    const isDue =
      phase < WARDEN_PHASES.length &&
      body.health <= WARDEN_PHASES[phase].from * ENEMIES.warden.health;
    if (isDue && body.action !== 'dazed') beginPhase(world, enemy);
    else if (phase > 0 && --enemy.phaseTicks <= 0) shiftPillars(world, enemy);
  },

  afterStrike(_, enemy) {
    if (enemy.phase === 0) return;
    if (attackOf(enemy).behaviour === 'flare') enemy.phaseTicks = AFTER_FLARE_TICKS;
    enemy.strikes++;
  },

  hunt(world, enemy) {
    if (enemy.phase > 0) chooseMove(enemy);
    pursue(world, enemy);
  },
};
