// The state in which a level begins. It names only the fields that have no first value in state.ts.
import * as v from 'valibot';
import { FIGHTERS } from '../../content/fighters.js';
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
import { noSmoke } from '../../world/smoke.js';
import {
  bodySchema,
  enemySchema,
  heroSchema,
  projectileSchema,
  soldierSchema,
  wardSchema,
} from './state.js';
import type { Body, Enemy, Hero, Projectile, Soldier, State, Ward } from './state.js';
import { PROJECTILES_EACH } from './world.js';
import { MODE_RULES } from '../modes/mode-table.js';

/** In a stage, the hero's team is 0. */
export const ENEMY_TEAM = 1;

/** Adds the first values, and throws if the result could not be saved. */
function create<Schema extends v.GenericSchema>(schema: Schema, fields: v.InferInput<Schema>) {
  return v.parse(schema, fields);
}

const teamOf = ({ scenery }: Level, seat: number) => scenery.field?.roster[seat].team ?? 0;

function newBody(
  { radius, health }: Pick<Body, 'radius' | 'health'>,
  team: number,
  { x, z }: Point,
  facing: Point,
): Body {
  const placed = { x, z, facingX: facing.x, facingZ: facing.z };
  return create(bodySchema, { ...placed, team, radius, health, action: 'none' });
}

export function newWards(team: number): Ward[] {
  return Array.from({ length: WARD.mostEach }, () =>
    create(wardSchema, {
      body: { ...newBody(WARD, team, { x: 0, z: 0 }, SOUTH), action: 'dead', health: 0 },
    }),
  );
}

export function newHero(level: Level, seat: number, place = startOf(level, seat)): Hero {
  const team = teamOf(level, seat);
  const { startFacings, startsWith } = MODE_RULES[level.scenery.mode];
  return create(heroSchema, {
    body: newBody(HERO, team, place, startFacings[team]),
    supplies: startsWith,
    rally: { x: place.x, z: place.z },
    wards: newWards(team),
  });
}

export function newEnemy({ kind, x, z, facing }: EnemySpawn): Enemy {
  return create(enemySchema, {
    kind,
    body: newBody(FIGHTERS[kind], ENEMY_TEAM, { x, z }, facing),
    mind: 'patrol',
    sight: {},
    clue: { x, z },
    waypoint: { x, z },
    cover: { x, z },
  });
}

function newSoldier(
  level: Level,
  { kind, x, z, leader, isCaptive = false }: SoldierSpawn,
): Soldier {
  const team = teamOf(level, leader);
  return create(soldierSchema, {
    kind,
    body: newBody(FIGHTERS[kind], team, { x, z }, isCaptive ? SOUTH : [EAST, WEST][team]),
    isCaptive,
    sight: {},
    clue: { x, z },
    waypoint: { x, z },
  });
}

export const newProjectile = (): Projectile => create(projectileSchema, {});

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
    doused: scenery.solids.map(() => false),
    used: scenery.fixtures.map(() => false),
    objective: 0,
    towers: newTowers(),
    // Only a team with heroes scores or learns.
    teams: MODE_RULES[scenery.mode].startFacings.map(() => ({
      score: 0,
      kills: 0,
      blows: 0,
      alarms: 0,
      standingAsSeen: scenery.solids.map(standsAtFirst),
      dousedAsSeen: scenery.solids.map(() => false),
      towersAsSeen: newTowers(),
    })),
  };
}
