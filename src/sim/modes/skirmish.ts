// Towers, the score, and coming back from a fall.
import { SKIRMISH, TOWER_SIGHT } from '../../content/allies.js';
import { HERO } from '../../content/hero.js';
import { TICKS_PER_SECOND } from '../../protocol/command.js';
import { fieldOf, type Point, startOf } from '../../world/level.js';
import { MATCH, NO_TEAM } from '../../content/match.js';
import { distanceBetween, isAlive, isGone, revive } from '../movement/body.js';
import { EAST, WEST } from '../../content/stages/masonry.js';
import { perceives } from '../perception/perception.js';
import type { Body, Hero } from '../core/state.js';
import { emit, seatOf, tell, type World } from '../core/world.js';
import type { Mode } from './mode.js';

/** This many at a tower take it twice as fast. */
const CROWD = 4;
const TICKS_PER_HEALTH = 4;
const TICKS_PER_BOLT = 90;
/** World units by which a blow must come from above, to hurt more. */
const WELL_ABOVE = 0.8;

function countAt(world: World, team: number, tower: Point): number {
  let count = 0;
  for (const body of world.sides[team]) {
    if (Math.abs(body.x - tower.x) > MATCH.towerRadius || body.role === 'ward') continue;
    if (isAlive(body) && distanceBetween(body, tower) <= MATCH.towerRadius) count++;
  }
  return count;
}

function contest(world: World, index: number): void {
  const tower = world.state.towers[index];
  const first = countAt(world, 0, world.towerPlaces[index]);
  const second = countAt(world, 1, world.towerPlaces[index]);
  if (first > 0 === second > 0) return;
  const pull = (first + second >= CROWD ? 2 : 1) * (first > 0 ? 1 : -1);
  tower.hold = Math.min(Math.max(tower.hold + pull, -MATCH.captureTicks), MATCH.captureTicks);
  if (Math.abs(tower.hold) === MATCH.captureTicks) tower.owner = tower.hold > 0 ? 0 : 1;
  else if (tower.owner === 0 ? tower.hold <= 0 : tower.hold >= 0) tower.owner = NO_TEAM;
}

/** The grid is still the one from before the contest, so a team sees its own tower fall. */
function learnOfTower(world: World, team: number, index: number): void {
  const { heroes, towers, teams } = world.state;
  const place = world.towerPlaces[index];
  const known = teams[team].towersAsSeen[index];
  const { owner, hold } = towers[index];
  if (known.owner === owner && known.hold === hold) return;
  const own = heroes.filter(({ body }) => body.team === team);
  if (!own.some((hero) => perceives(world, hero, place))) return;
  if ((known.owner === team) !== (owner === team))
    for (const hero of own) tell(world, hero, owner === team ? 'taken' : 'lost', place);
  known.owner = owner;
  known.hold = hold;
}

function playMatch(world: World): void {
  const { state } = world;
  const { towers, teams, tick } = state;
  for (let index = 0; index < towers.length; index++) {
    contest(world, index);
    for (let team = 0; team < teams.length; team++) learnOfTower(world, team, index);
    const { owner } = towers[index];
    if (owner !== NO_TEAM && tick % TICKS_PER_SECOND === 0) teams[owner].score++;
  }
  const best = Math.max(teams[0].score, teams[1].score);
  if (tick >= MATCH.ticks || best >= MATCH.winningScore) state.outcome = 'won';
}

function isAtOwnTower(world: World, { body }: Hero): boolean {
  return world.state.towers.some(
    ({ owner }, index) =>
      owner === body.team && distanceBetween(body, world.towerPlaces[index]) <= MATCH.towerRadius,
  );
}

/** Home heals, home and towers give bolts, and the fallen come back. */
function restoreHero(world: World, hero: Hero): void {
  const { body, supplies } = hero;
  const { tick } = world.state;
  if (isGone(body) && ++hero.downTicks >= SKIRMISH.respawnTicks) {
    revive(body, startOf(world.level, seatOf(hero)), HERO.health);
    Object.assign(supplies, SKIRMISH.startsWith);
    hero.downTicks = hero.bufferTicks = 0;
    hero.graceTicks = SKIRMISH.safeTicks;
    emit(world, 'rise', body, body.id);
  }
  if (!isAlive(body)) return;
  const isHome =
    distanceBetween(body, fieldOf(world.level.scenery).homes[body.team]) <= MATCH.homeRadius;
  if (isHome && tick % TICKS_PER_HEALTH === 0) body.health = Math.min(HERO.health, body.health + 1);
  const isShort = tick % TICKS_PER_BOLT === 0 && supplies.bolts < SKIRMISH.startsWith.bolts;
  if (isShort && (isHome || isAtOwnTower(world, hero))) supplies.bolts++;
}

function advantage(attacker: Body, victim: Body): number {
  if (attacker.exposedTicks < SKIRMISH.surpriseTicks) return SKIRMISH.ambush;
  return attacker.y > victim.y + WELL_ABOVE ? SKIRMISH.fromAbove : 1;
}

export const skirmish: Mode = {
  startsWith: SKIRMISH.startsWith,
  startFacings: [EAST, WEST],
  keepsScore: true,
  firesGoOut: false,
  soldiersReturnHome: true,
  longestTeamSight: TOWER_SIGHT,
  advantage,
  tendHero: restoreHero,
  endTick: playMatch,
};
