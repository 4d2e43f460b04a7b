// The only door out of the simulation.
import { SKIRMISH } from '../../content/allies.js';
import type { Inspection, TargetReport } from '../../protocol/inspection.js';
import { MATCH } from '../../content/match.js';
import { flags } from '../../data/list-fields.js';
import { PREDICTED, type NetFrame } from '../../protocol/net-frame.js';
import { MATCH_VIEW } from '../../protocol/view-fields.js';
import { NO_ACTOR } from '../../protocol/player-view.js';
import type { GameEvent, MatchView, PlayerView, SquadView } from '../../protocol/player-view.js';
import { SMOKE, type Smoke } from '../../world/smoke.js';
import { distanceBetween, isAlive } from '../movement/body.js';
import { enemySees } from '../perception/fighter-sight.js';
import { fixtureInReach } from '../abilities/use-fixture.js';
import { hasSquad } from '../abilities/orders.js';
import { hasLine, isSeenBy, perceives } from '../perception/perception.js';
import { perceivesSmoke } from '../abilities/smoke-pot.js';
import { isTargetable } from '../perception/targeting.js';
import { type Looking, writeActors, writeEvents, writeProjectiles } from './view-actors.js';
import { ViewAnonymizer } from './view-anonymizer.js';
import { countSpareWards } from '../abilities/ward.js';
import { enemyOf, heroOf, seatOf, soldierOf, type World } from './world.js';

function smokesOf({ world, hero, seesAll }: Looking): Smoke[] {
  const { smokes, heroes } = world.state;
  return smokes.map((smoke, slot) => {
    const { ticksLeft, x, z } = smoke;
    const isOwn = heroes[Math.floor(slot / SMOKE.mostAtOnce)].body.team === hero.body.team;
    const isKnown = ticksLeft > 0 && (seesAll || isOwn || perceivesSmoke(world, hero, smoke));
    return isKnown ? { ticksLeft, x, z } : { ticksLeft: 0, x: 0, z: 0 };
  });
}

function squadOf({ world, hero }: Looking): SquadView {
  const soldiers = hasSquad(world, hero) ? world.state.soldiers : [];
  const squad = soldiers.filter((_, index) => world.posts[index].leader === seatOf(hero));
  return {
    size: squad.length,
    standing: squad.filter(({ body }) => isAlive(body)).length,
    isSent: hero.isSquadSent,
    x: hero.rally.x,
    z: hero.rally.z,
  };
}

/** The clock and the score are public. A tower is as it was last perceived. */
function matchOf({ world, hero, seesAll }: Looking): MatchView {
  if (!world.mode.keepsScore) return MATCH_VIEW.create();
  const { teams, towers, tick } = world.state;
  const { team, actionTicks, actionTick } = hero.body;
  const fallLeft = actionTicks - actionTick;
  return {
    ticksLeft: MATCH.ticks - tick,
    ownScore: teams[team].score,
    rivalScore: teams[1 - team].score,
    respawnTicks: isAlive(hero.body) ? 0 : fallLeft + SKIRMISH.respawnTicks - hero.downTicks,
    towers: (seesAll ? towers : teams[team].towersAsSeen).map(({ owner, hold }, index) => ({
      owner,
      hold,
      isSeen: perceives(world, hero, world.towerPlaces[index]),
    })),
  };
}

function outcomeOf({ state, mode }: World, match: MatchView): PlayerView['outcome'] {
  const lead = match.ownScore - match.rivalScore;
  if (!mode.keepsScore || state.outcome !== 'won' || lead > 0) return state.outcome;
  return lead < 0 ? 'lost' : 'drawn';
}

function writeView(world: World, seat: number, out: PlayerView, seesAll: boolean): PlayerView {
  const { state } = world;
  const hero = state.heroes[seat];
  const team = state.teams[hero.body.team];
  const looking = { world, hero, out, seesAll };
  writeActors(looking);
  writeProjectiles(looking);
  writeEvents(looking);
  const match = matchOf(looking);
  // It names every field, so that one which is declared and not filled does not compile.
  const view: PlayerView = {
    tick: state.tick,
    outcome: outcomeOf(world, match),
    team: hero.body.team,
    hero: out.hero,
    supplies: { ...hero.supplies },
    spareWards: countSpareWards(hero),
    allies: out.allies,
    squad: squadOf(looking),
    match,
    teamCells: out.teamCells,
    enemies: out.enemies,
    projectiles: out.projectiles,
    events: out.events,
    smokes: smokesOf(looking),
    lockedId: hero.lockedId,
    pointedId: hero.pointedId,
    standing: flags.copy(seesAll ? state.standing : team.standingAsSeen, out.standing),
    used: flags.copy(state.used, out.used),
    fixtureInReach: fixtureInReach(world, hero),
    objective: state.objective,
    kills: state.outcome === 'won' ? team.kills : 0,
  };
  return Object.assign(out, view);
}

/** Overwrites `out` with what the seat's player perceives, and nothing else. */
export function viewFor(world: World, seat: number, out: PlayerView): PlayerView {
  return writeView(world, seat, out, false);
}

/** Adds the team's cells that changed since the seat was last told: at first, all of them. */
export function addTeamCells({ teamSight }: World, seat: number, out: PlayerView): PlayerView {
  const viewer = teamSight.viewers[seat];
  viewer.update();
  out.teamCells = teamSight.hasSnapshot[seat] ? viewer.encodeChanges() : viewer.encodeSnapshot();
  teamSight.hasSnapshot[seat] = true;
  return out;
}

/** Fills the frames of one online player. Its first frame has all of the team's cells. */
export class RemoteViewer {
  private readonly anonymizer = new ViewAnonymizer();
  private events: GameEvent[] = [];

  constructor(
    private readonly world: World,
    private readonly seat: number,
    private readonly ticksPerFrame: number,
  ) {
    world.teamSight.hasSnapshot[seat] = false;
  }

  /** Call after every tick. Returns whether a frame is due. If so, it has filled `view` and `own`. */
  follow({ view, own }: NetFrame): boolean {
    const { world, seat } = this;
    const { tick, outcome, heroes } = world.state;
    const hero = heroes[seat];
    const isDue = tick % this.ticksPerFrame === 0 || outcome !== 'playing';
    if (isDue) addTeamCells(world, seat, viewFor(world, seat, view));
    else writeEvents({ world, hero, out: view, seesAll: false });
    this.events.push(...view.events.items.splice(0, view.events.count));
    if (!isDue) return false;

    view.events = { count: this.events.length, items: this.events };
    this.events = [];
    this.anonymizer.apply(world, view);
    PREDICTED.motion.copy(hero.body, own.motion);
    PREDICTED.timers.copy(hero.body, own.timers);
    PREDICTED.control.copy(hero, own.control);
    return true;
  }
}

/** The score of each team, or undefined until the match is over. */
export function finalScores({ state }: World): number[] | undefined {
  return state.outcome === 'playing' ? undefined : state.teams.map(({ score }) => score);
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
