// Brings a save of an earlier format up to the next. The result is checked like any other save.
import * as v from 'valibot';
import { newProjectile, newWards } from '../sim/core/new-state.js';
import { ENEMY_TEAM, PROJECTILES_EACH } from '../sim/core/state.js';
import { listOf } from './snapshot-schema.js';

const anything = v.looseObject({});
const NEVER_SEEN = {
  y: 0,
  team: 0,
  seenBy: 0,
  lastSeenTick: -1,
  exposedTicks: 0,
  revealedTicks: 0,
};
/** In format 1, the enemies' ids followed on from this one. */
const HERO_ID = 1;
const FLIGHT_HEIGHT = 1.18;

const firstHero = v.pipe(
  v.looseObject({ body: anything, supplies: anything }),
  v.transform((hero) => ({
    ...hero,
    body: { ...hero.body, ...NEVER_SEEN },
    supplies: { ...hero.supplies, wards: 0 },
    rally: { x: hero.body.x, z: hero.body.z },
    isSquadSent: false,
    downTicks: 0,
    wards: newWards(0),
  })),
);

const firstEnemy = v.pipe(
  v.looseObject({ body: anything, sight: anything }),
  v.transform(({ body, sight, ...enemy }) => ({
    ...enemy,
    body: {
      ...body,
      ...NEVER_SEEN,
      team: ENEMY_TEAM,
      seenBy: Number(sight.seenByHero),
      lastSeenTick: sight.lastSeenByHeroTick,
    },
    sight: { ...sight, targetId: HERO_ID, seesTarget: sight.seesHero },
  })),
);

/** Format 1 had one hero, and one pool of projectiles for all. */
const firstState = v.pipe(
  v.looseObject({ hero: firstHero, enemies: listOf(firstEnemy), projectiles: listOf(anything) }),
  v.transform(({ hero, projectiles, kills, standingAsSeen, ...state }) => ({
    ...state,
    heroes: [hero],
    soldiers: [],
    projectiles: [hero, ...state.enemies].flatMap((_, rank) => {
      const own = projectiles.filter(
        ({ ownerId, ticksLeft }) => ownerId === HERO_ID + rank && ticksLeft,
      );
      return Array.from({ length: PROJECTILES_EACH }, (__, slot) => ({
        ...newProjectile(),
        ...own[slot],
        y: FLIGHT_HEIGHT,
      }));
    }),
    towers: [],
    teams: [{ score: 0, kills, standingAsSeen, towersAsSeen: [] }],
  })),
);

const firstSnapshot = v.looseObject({ state: firstState });
const firstLayout = v.looseObject({ soldiers: v.optional(v.unknown(), []) });

const secondHero = v.pipe(
  v.looseObject({ supplies: anything }),
  v.transform((hero) => ({
    ...hero,
    supplies: { ...hero.supplies, cloak: 0, censer: 0, quiver: 0, heart: 0 },
  })),
);
const secondEnemy = v.pipe(
  anything,
  v.transform((enemy) => ({
    ...enemy,
    move: 0,
    phase: 0,
    phaseTicks: 0,
    strikes: 0,
    cover: enemy.clue,
  })),
);
const secondSoldier = v.pipe(
  anything,
  v.transform((soldier) => ({ ...soldier, move: 0 })),
);

/** Format 2 had no relics, no tactics and one difficulty. */
const secondSnapshot = v.looseObject({
  state: v.looseObject({
    heroes: listOf(secondHero),
    enemies: listOf(secondEnemy),
    soldiers: listOf(secondSoldier),
  }),
});

/** The first reads format 1 and gives format 2. */
export const UPGRADES: v.GenericSchema[] = [
  v.pipe(
    v.looseObject({
      stages: listOf(
        v.looseObject({ layout: firstLayout, snapshot: firstSnapshot, checkpoint: firstSnapshot }),
      ),
    }),
    v.transform((save) => ({ ...save, version: 2 })),
  ),
  v.pipe(
    v.looseObject({
      stages: listOf(v.looseObject({ snapshot: secondSnapshot, checkpoint: secondSnapshot })),
    }),
    v.transform((save) => ({ ...save, version: 3, difficulty: 'normal' })),
  ),
];
