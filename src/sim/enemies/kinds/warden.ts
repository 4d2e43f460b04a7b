// The Warden shuts the hall, shifts its pillars, and opens a pair of pens with each new phase.
// Its `phase` is 0 before the fight, counts from 1 during it, and is one past the last after it.
import { DIFFICULTY_RULES } from '../../../content/difficulties.js';
import { WORKS } from '../../../content/stages/hall-works.js';
import { contains, type Rectangle } from '../../../world/level.js';
import { pursue } from '../../combat/attacks.js';
import { beginAction, isAlive, revive } from '../../movement/body.js';
import { summon } from '../enemy-mind.js';
import { isNamedStanding, setNamed } from '../../core/solids.js';
import type { Body, Enemy } from '../../core/state.js';
import { emit, spawnOf, type World } from '../../core/world.js';
import type { EnemyRules } from '../enemy-rules.js';

export const warden: EnemyRules<'brawler' | 'charger' | 'flare'> = {
  health: 1200,
  radius: 0.75,
  walkSpeed: 2,
  runSpeed: 3.8,
  leash: 60,
  loseTicks: 300,
  isStout: true,
  resistsSmoke: true,
  // By the light of its own lamp.
  seesInDark: true,
  // Its phases follow its wounds.
  keepsWounds: true,
  isBoss: true,
  attacks: [
    {
      behaviour: 'brawler',
      range: 3.2,
      reach: 3.9,
      damage: 22,
      windUpTicks: 44,
      committedTicks: 20,
      strikeTicks: 44,
      restTicks: [20, 44],
    },
    {
      behaviour: 'charger',
      range: 10,
      reach: 11,
      damage: 26,
      windUpTicks: 48,
      committedTicks: 20,
      strikeTicks: 76,
      restTicks: [20, 44],
    },
    {
      behaviour: 'flare',
      range: 13,
      reach: 18,
      damage: 34,
      windUpTicks: 135,
      committedTicks: 135,
      strikeTicks: 40,
      restTicks: [20, 44],
    },
  ],
  tactics: { everyTick, hunt, afterStrike, leastHealth },
};

/** Indices into its attacks. */
const [SWEEP, CHARGE, FLARE] = [0, 1, 2];

/**
 * A phase begins when its health falls to the share `from`, and the gates in `opens` open then. It
 * takes its `moves` in turn. The pillars change places every `shiftTicks`, and after every flare.
 */
const PHASES = [
  { from: 1, moves: [SWEEP, SWEEP, FLARE], shiftTicks: 900 },
  { from: 2 / 3, moves: [CHARGE, SWEEP, CHARGE, FLARE], shiftTicks: 600, opens: WORKS.sidePens },
  {
    from: 1 / 3,
    moves: [FLARE, CHARGE, SWEEP, FLARE, SWEEP],
    shiftTicks: 360,
    opens: WORKS.backPens,
  },
];
const ROAR_TICKS = 80;
const BEATEN = PHASES.length + 1;
/** Ticks after a flare at which the pillars that gave shelter from it sink. */
const AFTER_FLARE_TICKS = 45;
/** Ticks out of the player's sight after which a Warden on its way home is there. */
const LOST_TICKS = 900;

function shiftPillars(world: World, enemy: Enemy): void {
  const [outer, inner] = WORKS.pillars;
  const wereOuterUp = isNamedStanding(world, outer);
  setNamed(world, outer, !wereOuterUp);
  setNamed(world, inner, wereOuterUp);
  enemy.phaseTicks = PHASES[enemy.phase - 1].shiftTicks;
}

/** While it can see, its lamp keeps it from the end of a phase. So each phase ends by hiding. */
function leastHealth(world: World, { body, mind, move, phase }: Enemy): number {
  const isBlind = mind !== 'hunt' || (body.action === 'dazed' && move === FLARE);
  if (isBlind || !DIFFICULTY_RULES[world.difficulty].shieldsWarden) return 0;
  const nextPhase = PHASES.at(Math.max(1, phase));
  return Math.floor((nextPhase?.from ?? 0) * warden.health) + 1;
}

function chooseMove(world: World, enemy: Enemy): void {
  const { moves } = PHASES[enemy.phase - 1];
  const isShielded = enemy.body.health <= leastHealth(world, enemy);
  enemy.move = isShielded ? FLARE : moves[enemy.strikes % moves.length];
}

function beginPhase(world: World, enemy: Enemy): void {
  const { opens } = PHASES[enemy.phase++];
  enemy.strikes = 0;
  chooseMove(world, enemy);
  shiftPillars(world, enemy);
  beginAction(enemy.body, 'roar', ROAR_TICKS);
  emit(world, 'roar', enemy.body, enemy.body.id);
  if (opens === undefined) return;
  setNamed(world, opens, false);
  for (const other of world.state.enemies) {
    if (spawnOf(world, other).pen === opens) summon(other, enemy.clue);
  }
}

function fall(world: World, enemy: Enemy): void {
  enemy.phase = BEATEN;
  for (const name of [WORKS.door, WORKS.beacon, ...WORKS.pillars]) setNamed(world, name, false);
}

const isIn = (area: Rectangle | undefined, body: Body) =>
  area !== undefined && contains(area, body);

/** The door never stands between the Warden and the hero, or neither could get at the other. */
function workDoor(world: World, enemy: Enemy): void {
  const { body, mind, sight, phase } = enemy;
  const { lair, hall } = spawnOf(world, enemy);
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
function returnIfLost(world: World, enemy: Enemy): void {
  const { body, mind } = enemy;
  const post = spawnOf(world, enemy);
  const isAstray = (mind === 'return' || mind === 'patrol') && post.hall && !isIn(post.hall, body);
  if (isAstray && world.state.tick - body.lastSeenTick > LOST_TICKS)
    revive(body, post, body.health);
}

function everyTick(world: World, enemy: Enemy): void {
  const { body, phase } = enemy;
  if (phase >= BEATEN) return;
  if (!isAlive(body)) return fall(world, enemy);
  workDoor(world, enemy);
  if (enemy.mind !== 'hunt') return returnIfLost(world, enemy);
  if (body.action === 'windUp' || body.action === 'strike') return;
  const isDue = phase < PHASES.length && body.health <= PHASES[phase].from * warden.health;
  if (isDue && body.action !== 'dazed') beginPhase(world, enemy);
  else if (phase > 0 && --enemy.phaseTicks <= 0) shiftPillars(world, enemy);
}

function hunt(world: World, enemy: Enemy): void {
  if (enemy.phase > 0 && enemy.phase < BEATEN) chooseMove(world, enemy);
  pursue(world, enemy);
}

function afterStrike(_: World, enemy: Enemy): void {
  if (enemy.phase === 0) return;
  if (enemy.move === FLARE) enemy.phaseTicks = AFTER_FLARE_TICKS;
  enemy.strikes++;
}
