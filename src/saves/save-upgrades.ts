// Brings a save of an earlier format up to the next. The result is checked like any other save.
// A field that has a first value in the state's schema needs nothing here.
import * as v from 'valibot';
import { newWards, ENEMY_TEAM } from '../sim/core/new-state.js';
import { PROJECTILES_EACH } from '../sim/core/world.js';
import { listOf } from '../sim/core/field-schemas.js';

const anything = v.looseObject({});
/** In format 1, the enemies' ids followed on from this one. */
const HERO_ID = 1;
const FLIGHT_HEIGHT = 1.18;

const firstHero = v.pipe(
  v.looseObject({ body: anything }),
  v.transform((hero) => ({
    ...hero,
    body: { ...hero.body, team: 0 },
    rally: { x: hero.body.x, z: hero.body.z },
    wards: newWards(0),
  })),
);

const firstEnemy = v.pipe(
  v.looseObject({ body: anything, sight: anything }),
  v.transform(({ body, sight, ...enemy }) => ({
    ...enemy,
    body: {
      ...body,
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

const secondEnemy = v.pipe(
  anything,
  v.transform((enemy) => ({ ...enemy, cover: enemy.clue })),
);

/** Format 2 had no tactics and one difficulty. */
const secondSnapshot = v.looseObject({ state: v.looseObject({ enemies: listOf(secondEnemy) }) });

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
