// The only door out of the simulation.
import { SKIRMISH } from '../../content/allies.js';
import type { Inspection, TargetReport } from '../../protocol/inspection.js';
import { MATCH } from '../../content/match.js';
import { NO_ACTOR, type PlayerView } from '../../protocol/player-view.js';
import { SMOKE } from '../../world/smoke.js';
import { ITEM_NAMES } from '../../content/items.js';
import { distanceBetween, isAlive } from '../movement/body.js';
import { enemySees } from '../perception/fighter-sight.js';
import { fixtureInReach } from '../abilities/use-fixture.js';
import { hasSquad } from '../abilities/orders.js';
import { hasLine, isSeenBy, perceives } from '../perception/perception.js';
import { perceivesSmoke } from '../abilities/smoke-pot.js';
import { isTargetable } from '../perception/targeting.js';
import { type Looking, writeActors, writeEvents, writeProjectiles } from './view-actors.js';
import { countSpareWards } from '../abilities/ward.js';
import { enemyOf, heroOf, seatOf, soldierOf, type World } from './world.js';

function copyFlags(from: boolean[], to: boolean[]): void {
  for (let index = 0; index < from.length; index++) to[index] = from[index];
}

function writeSmokes({ world, hero, out, seesAll }: Looking): void {
  const { smokes, heroes } = world.state;
  for (let index = 0; index < smokes.length; index++) {
    const smoke = smokes[index];
    const isOwn = heroes[(index / SMOKE.mostAtOnce) | 0].body.team === hero.body.team;
    const isKnown = smoke.ticksLeft > 0 && (seesAll || isOwn || perceivesSmoke(world, hero, smoke));
    const shown = (out.smokes[index] ??= { ticksLeft: 0, x: 0, z: 0 });
    shown.ticksLeft = isKnown ? smoke.ticksLeft : 0;
    shown.x = isKnown ? smoke.x : 0;
    shown.z = isKnown ? smoke.z : 0;
  }
}

function writeSquad({ world, hero, out }: Looking): void {
  const { soldiers } = world.state;
  const { squad } = out;
  squad.size = squad.standing = 0;
  const count = hasSquad(world, hero) ? soldiers.length : 0;
  for (let index = 0; index < count; index++) {
    if (world.posts[index].leader !== seatOf(hero)) continue;
    squad.size++;
    squad.standing += Number(isAlive(soldiers[index].body));
  }
  squad.isSent = hero.isSquadSent;
  squad.x = hero.rally.x;
  squad.z = hero.rally.z;
}

/** The clock, the score and the result are public. A tower is as it was last perceived. */
function writeMatch({ world, hero, out, seesAll }: Looking): void {
  const { teams, towers, tick, outcome } = world.state;
  const { team } = hero.body;
  const { match } = out;
  match.ticksLeft = MATCH.ticks - tick;
  match.ownScore = teams[team].score;
  match.rivalScore = teams[1 - team].score;
  const fallLeft = hero.body.actionTicks - hero.body.actionTick;
  match.respawnTicks = isAlive(hero.body) ? 0 : fallLeft + SKIRMISH.respawnTicks - hero.downTicks;
  for (let index = 0; index < towers.length; index++) {
    const { owner, hold } = seesAll ? towers[index] : teams[team].towersAsSeen[index];
    const shown = (match.towers[index] ??= { owner, hold, isSeen: false });
    shown.owner = owner;
    shown.hold = hold;
    shown.isSeen = perceives(world, hero, world.towerPlaces[index]);
  }
  if (outcome !== 'won' || match.ownScore > match.rivalScore) return;
  out.outcome = match.ownScore < match.rivalScore ? 'lost' : 'drawn';
}

/** Reused, so that a view allocates nothing. */
const looking = {} as Looking;

function writeView(world: World, seat: number, out: PlayerView, seesAll: boolean): PlayerView {
  const { state } = world;
  const hero = state.heroes[seat];
  const team = state.teams[hero.body.team];
  looking.world = world;
  looking.hero = hero;
  looking.out = out;
  looking.seesAll = seesAll;

  out.tick = state.tick;
  out.outcome = state.outcome;
  out.team = hero.body.team;
  for (let index = 0; index < ITEM_NAMES.length; index++) {
    out.supplies[ITEM_NAMES[index]] = hero.supplies[ITEM_NAMES[index]];
  }
  out.spareWards = countSpareWards(hero);
  out.lockedId = hero.lockedId;
  out.pointedId = hero.pointedId;
  out.fixtureInReach = fixtureInReach(world, hero);
  out.objective = state.objective;
  out.kills = state.outcome === 'won' ? team.kills : 0;
  copyFlags(seesAll ? state.standing : team.standingAsSeen, out.standing);
  copyFlags(state.used, out.used);
  writeActors(looking);
  writeProjectiles(looking);
  writeEvents(looking);
  writeSmokes(looking);
  writeSquad(looking);
  if (world.mode.keepsScore) writeMatch(looking);
  return out;
}

/** Overwrites `out` with what the seat's player perceives, and nothing else. */
export function viewFor(world: World, seat: number, out: PlayerView): PlayerView {
  return writeView(world, seat, out, false);
}

/** As `viewFor`, but it overwrites only the events. */
export function eventsFor(world: World, seat: number, out: PlayerView): PlayerView {
  writeEvents({ world, hero: world.state.heroes[seat], out, seesAll: false });
  return out;
}

/** Adds the team's cells that changed since the seat was last told: at first, all of them. */
export function addTeamCells({ teamSight }: World, seat: number, out: PlayerView): PlayerView {
  const viewer = teamSight.viewers[seat];
  viewer.update();
  out.teamCells = teamSight.hasSnapshot[seat] ? viewer.encodeChanges() : viewer.encodeSnapshot();
  teamSight.hasSnapshot[seat] = true;
  return out;
}

export function inspectTarget(world: World, report: TargetReport): TargetReport {
  const hero = world.state.heroes[0];
  const body = world.bodies.get(hero.lastLockedId);
  const enemy = enemyOf(world, body);
  const rival = heroOf(world, body);
  const sight = soldierOf(world, body)?.sight;
  report.id = body?.id ?? NO_ACTOR;
  if (enemy) report.seesPlayer = enemySees(world, enemy, hero.body);
  else if (rival) report.seesPlayer = isSeenBy(hero.body, rival);
  else report.seesPlayer = sight?.seesTarget === true && sight.targetId === hero.body.id;
  report.lineOfSight = body !== undefined && hasLine(world, hero.body, body);
  report.distance = body ? distanceBetween(hero.body, body) : 0;
  report.returnReason = enemy?.returnReason ?? '';
  report.visible = isTargetable(body, hero);
  return report;
}

export function inspect(world: World, out: Inspection): Inspection {
  writeView(world, 0, out.view, true);
  inspectTarget(world, out.target);
  return out;
}
