// The state in which a level begins. Fields are in the order of session/snapshot-schema.ts.
import { FIGHTERS, type FighterKind } from '../../content/fighters.js';
import { WARD } from '../../content/allies.js';
import { HERO } from '../../content/hero.js';
import { EAST, SOUTH, WEST } from '../../content/stages/masonry.js';
import {
  type EnemySpawn,
  type Level,
  type Point,
  type SoldierSpawn,
  fieldOf,
  standsAtFirst,
  startOf,
} from '../../world/level.js';
import { NO_TEAM } from '../../content/match.js';
import { NO_ACTOR, NO_FIXTURE } from '../../protocol/player-view.js';
import { noSmoke } from '../../world/smoke.js';
import { noSupplies } from '../../content/items.js';
import {
  ENEMY_TEAM,
  PROJECTILES_EACH,
  type Body,
  type Enemy,
  type Hero,
  type Projectile,
  type Soldier,
  type State,
  type Ward,
} from './state.js';
import { MODE_RULES } from '../modes/mode-table.js';

interface Birth {
  team: number;
  place: Point;
  facing: Point;
}

const teamOf = ({ scenery }: Level, seat: number) => scenery.field?.roster[seat].team ?? 0;

function newBody({ team, place, facing }: Birth, row: { radius: number; health: number }): Body {
  return {
    id: NO_ACTOR,
    role: 'hero',
    index: 0,
    x: place.x,
    z: place.z,
    radius: row.radius,
    health: row.health,
    facingX: facing.x,
    facingZ: facing.z,
    velocityX: 0,
    velocityZ: 0,
    pushX: 0,
    pushZ: 0,
    action: 'none',
    actionTick: 0,
    actionTicks: 0,
    frozenTicks: 0,
    y: 0,
    team,
    seenBy: 0,
    lastSeenTick: -1,
    exposedTicks: 0,
    revealedTicks: 0,
  };
}

export function newWards(team: number): Ward[] {
  return Array.from({ length: WARD.mostEach }, () => {
    const body = newBody({ team, place: { x: 0, z: 0 }, facing: SOUTH }, WARD);
    body.action = 'dead';
    body.health = 0;
    return { body, plantedTick: 0, mendTicks: 0 };
  });
}

export function newHero(level: Level, seat: number, place = startOf(level, seat)): Hero {
  const team = teamOf(level, seat);
  const { startFacings, startsWith } = MODE_RULES[level.scenery.mode];
  return {
    body: newBody({ team, place, facing: startFacings[team] }, HERO),
    supplies: { ...noSupplies(), ...startsWith },
    comboStep: 0,
    comboTicks: 0,
    bufferedButton: 0,
    bufferTicks: 0,
    graceTicks: 0,
    lockedId: NO_ACTOR,
    lastLockedId: NO_ACTOR,
    pointedId: NO_ACTOR,
    fixtureInUse: NO_FIXTURE,
    throwRange: 0,
    rally: { x: place.x, z: place.z },
    isSquadSent: false,
    downTicks: 0,
    wards: newWards(team),
    isWayBarred: false,
    detour: { x: 0, z: 0 },
    wakingTicks: 0,
  };
}

function newFighter<Kind extends FighterKind>(kind: Kind, birth: Birth) {
  const { x, z } = birth.place;
  return {
    body: newBody(birth, FIGHTERS[kind]),
    kind,
    sight: { targetId: NO_ACTOR, distance: 0, towardX: 0, towardZ: 0, seesTarget: false },
    restTicks: 0,
    clue: { x, z },
    waypoint: { x, z },
    replanTicks: 0,
    lead: 0,
    move: 0,
  };
}

export function newEnemy(spawn: EnemySpawn): Enemy {
  const birth = { team: ENEMY_TEAM, place: spawn, facing: spawn.facing };
  return {
    ...newFighter(spawn.kind, birth),
    mind: 'patrol',
    mindTicks: 0,
    suspicion: 0,
    unseenTicks: 0,
    startledTicks: 0,
    provokedTicks: 0,
    waitTicks: 0,
    routeStop: 0,
    returnReason: '',
    phase: 0,
    phaseTicks: 0,
    strikes: 0,
    cover: { x: spawn.x, z: spawn.z },
  };
}

function newSoldier(level: Level, spawn: SoldierSpawn): Soldier {
  const team = teamOf(level, spawn.leader);
  const facing = spawn.isCaptive ? SOUTH : [EAST, WEST][team];
  return {
    ...newFighter(spawn.kind, { team, place: spawn, facing }),
    isCaptive: spawn.isCaptive ?? false,
    downTicks: 0,
  };
}

export function newProjectile(): Projectile {
  return {
    ticksLeft: 0,
    ownerId: NO_ACTOR,
    loosedTick: 0,
    x: 0,
    z: 0,
    directionX: 0,
    directionZ: 0,
    speed: 0,
    damage: 0,
    y: 0,
    struckIds: [],
  };
}

export function newState(level: Level): State {
  const { scenery, enemies, soldiers = [], starts = [scenery.start] } = level;
  const newTowers = () => fieldOf(scenery).towers.map(() => ({ owner: NO_TEAM, hold: 0 }));
  const shooters = starts.length + enemies.length + soldiers.length;
  return {
    tick: 0,
    outcome: 'playing',
    heroes: starts.map((_, seat) => newHero(level, seat)),
    enemies: enemies.map(newEnemy),
    soldiers: soldiers.map((spawn) => newSoldier(level, spawn)),
    projectiles: Array.from({ length: PROJECTILES_EACH * shooters }, newProjectile),
    smokes: starts.flatMap(noSmoke),
    standing: scenery.solids.map(standsAtFirst),
    wear: scenery.solids.map(() => 0),
    used: scenery.fixtures.map(() => false),
    objective: 0,
    towers: newTowers(),
    // Only a team with heroes scores or learns.
    teams: MODE_RULES[scenery.mode].startFacings.map(() => ({
      score: 0,
      kills: 0,
      standingAsSeen: scenery.solids.map(standsAtFirst),
      towersAsSeen: newTowers(),
    })),
  };
}
