// The only door out of the simulation.
import { SKIRMISH } from '../../content/allies.js';
import type { Inspection, TargetReport } from '../../protocol/inspection.js';
import { MATCH } from '../../content/match.js';
import { NO_TARGET } from '../../data/views.js';
import { PREDICTED, type NetFrame } from '../../protocol/net-frame.js';
import { MATCH_VIEW } from '../../protocol/view-fields.js';
import type { GameEvent, MatchView, PlayerView, SquadView } from '../../protocol/player-view.js';
import { SMOKE, type Smoke } from '../../world/smoke.js';
import { distanceBetween, isAlive } from '../movement/body.js';
import { enemySees } from '../perception/enemy-senses.js';
import { fixtureInReach, isRefused } from '../abilities/use-fixture.js';
import { brazierInReach } from '../abilities/braziers.js';
import { rollsInHand } from '../abilities/dodge.js';
import { canDazzle } from '../abilities/lantern.js';
import { marksFor } from '../perception/hearing.js';
import { isByFire } from '../perception/light.js';
import { NO_SOLID } from '../../protocol/player-view.js';
import { hasSquad } from '../abilities/orders.js';
import { hasLine, isSeenBy, perceives } from '../perception/perception.js';
import { perceivesSmoke } from '../abilities/smoke-pot.js';
import { isTargetable } from '../perception/targeting.js';
import {
  eventsOf,
  heroViewOf,
  type Looking,
  othersOf,
  projectilesOf,
  remainsOf,
} from './view-actors.js';
import { ViewAnonymizer } from './view-anonymizer.js';
import { countSpareWards } from '../abilities/ward.js';
import type { Body } from './state.js';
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

function buildView(world: World, seat: number, seesAll: boolean): PlayerView {
  const { state } = world;
  const hero = state.heroes[seat];
  const team = state.teams[hero.body.team];
  const looking = { world, hero, seesAll };
  const match = matchOf(looking);
  const { allies, enemies } = othersOf(looking);
  const nearFixture = fixtureInReach(world, hero);
  return {
    tick: state.tick,
    outcome: outcomeOf(world, match),
    team: hero.body.team,
    hero: heroViewOf(hero),
    supplies: { ...hero.supplies },
    spareWards: countSpareWards(hero),
    isByFire: isByFire(world, hero.body),
    isLensRaised: hero.isLensRaised,
    rolls: rollsInHand(hero),
    allies,
    squad: squadOf(looking),
    match,
    teamCells: undefined,
    enemies,
    marks: seesAll ? [] : marksFor(world, hero),
    projectiles: projectilesOf(looking),
    events: eventsOf(looking),
    smokes: smokesOf(looking),
    lockedId: hero.lockedId,
    pointedId: hero.pointedId,
    standing: (seesAll ? state.standing : team.standingAsSeen).slice(),
    used: state.used.slice(),
    fixtureInReach: nearFixture,
    isFixtureRefused: isRefused(world, hero, nearFixture),
    doused: (seesAll ? state.doused : team.dousedAsSeen).slice(),
    brazierInReach: brazierInReach(world, hero)?.index ?? NO_SOLID,
    remains: remainsOf(looking),
    canDazzle: canDazzle(hero),
    objective: state.objective,
    kills: state.outcome === 'won' ? team.kills : 0,
  };
}

/** What the seat's player perceives, and nothing else. */
export const viewFor = (world: World, seat: number) => buildView(world, seat, false);

/** With the team's cells that changed since the seat was last told: at first, all of them. */
export function viewWithCellsFor(world: World, seat: number): PlayerView {
  const { viewers, hasSnapshot } = world.teamSight;
  const viewer = viewers[seat];
  const view = viewFor(world, seat);
  viewer.update();
  view.teamCells = hasSnapshot[seat] ? viewer.encodeChanges() : viewer.encodeSnapshot();
  hasSnapshot[seat] = true;
  return view;
}

/** Makes the frames of one online player. Its first frame has all of the team's cells. */
export class RemoteViewer {
  private readonly anonymizer = new ViewAnonymizer();
  private readonly events: GameEvent[] = [];

  constructor(
    private readonly world: World,
    private readonly seat: number,
    private readonly ticksPerFrame: number,
  ) {
    world.teamSight.hasSnapshot[seat] = false;
  }

  /** Call after every tick. Returns a frame when one is due. */
  follow(acknowledged: number): NetFrame | undefined {
    const { world, seat, events } = this;
    const { tick, outcome, heroes } = world.state;
    const hero = heroes[seat];
    eventsOf({ world, hero, seesAll: false }, events);
    if (tick % this.ticksPerFrame !== 0 && outcome === 'playing') return undefined;

    const view = viewWithCellsFor(world, seat);
    view.events = events.splice(0);
    this.anonymizer.apply(world, view);
    const own = {
      motion: PREDICTED.motion.pick(hero.body),
      timers: PREDICTED.timers.pick(hero.body),
      control: PREDICTED.control.pick(hero),
    };
    return { acknowledged, own, view };
  }
}

/** The score of each team, or undefined until the match is over. */
export function finalScores({ state }: World): number[] | undefined {
  return state.outcome === 'playing' ? undefined : state.teams.map(({ score }) => score);
}

function seesHero(world: World, body: Body, hero: Body): boolean {
  const enemy = enemyOf(world, body);
  if (enemy) return enemySees(world, enemy, hero);
  const rival = heroOf(world, body);
  if (rival) return isSeenBy(hero, rival);
  const sight = soldierOf(world, body)?.sight;
  return sight?.seesTarget === true && sight.targetId === hero.id;
}

export function inspectTarget(world: World): TargetReport {
  const [hero] = world.state.heroes;
  const body = world.bodies.get(hero.lastLockedId);
  if (!body) return NO_TARGET;
  return {
    id: body.id,
    seesPlayer: seesHero(world, body, hero.body),
    lineOfSight: hasLine(world, hero.body, body),
    distance: distanceBetween(hero.body, body),
    returnReason: enemyOf(world, body)?.returnReason ?? '',
    visible: isTargetable(body, hero),
  };
}

export function inspect(world: World): Inspection {
  return { view: buildView(world, 0, true), target: inspectTarget(world) };
}
