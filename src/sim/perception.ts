// Who sees whom. Lines are level at the looker's eye, and range is measured on the ground.
import type { Perception } from 'duskward/fog';
import { SENSES } from '../content/enemies.js';
import { emptyClearance, type Footprint, measureClearance } from '../protocol/footprint.js';
import type { Point } from '../protocol/level.js';
import { isAlive } from './body.js';
import type { Enemy } from './state.js';
import { emit, type World } from './world.js';

/** World units between the points tried along a solid's edge, and their gap from its padding. */
const FACE_SPACING = 0.25;
const FACE_GAP = 0.02;

const eye = { x: 0, y: 0, z: 0 };
const target = { x: 0, y: 0, z: 0 };
const answer: Perception = {
  distance: 0,
  withinRange: false,
  lineOfSightClear: false,
  visible: false,
};
const facePoint = { x: 0, z: 0 };
const clearance = emptyClearance();

/** The answer holds until the next call. */
export function look(world: World, from: Point, to: Point): Perception {
  eye.x = from.x;
  eye.z = from.z;
  target.x = to.x;
  target.z = to.z;
  eye.y = world.tuning.eyeHeight;
  target.y = world.tuning.eyeHeight;
  return world.terrain.sight.perceive(eye, target, 0, answer);
}

/** The one test of whether the player perceives a thing. */
export function heroPerceives(world: World, place: Point): boolean {
  const { distance, lineOfSightClear } = look(world, world.state.hero.body, place);
  return lineOfSightClear && distance <= world.tuning.playerVisionRadius;
}

export function isAlerted(enemy: Enemy): boolean {
  return enemy.mind === 'hunt' || enemy.mind === 'search';
}

function refreshEnemy(world: World, enemy: Enemy): void {
  const { body, sight } = enemy;
  const hero = world.state.hero.body;
  sight.seenByHero = heroPerceives(world, body);
  if (sight.seenByHero) sight.lastSeenByHeroTick = world.state.tick;

  // The same line, which heroPerceives has just left in `answer`.
  const { distance } = answer;
  sight.distance = distance;
  sight.lineIsClear = answer.lineOfSightClear;
  // Only smoke, which each sees a little way into, makes the line differ from its two ends.
  const lineOfSightClear = world.terrain.smoke.hasAny
    ? look(world, body, hero).lineOfSightClear
    : sight.lineIsClear;
  sight.towardX = distance > 0 ? (hero.x - body.x) / distance : body.facingX;
  sight.towardZ = distance > 0 ? (hero.z - body.z) / distance : body.facingZ;
  const ahead = sight.towardX * body.facingX + sight.towardZ * body.facingZ;
  sight.seesHero =
    isAlive(body) &&
    lineOfSightClear &&
    distance <= world.tuning.enemyVisionRadius &&
    (isAlerted(enemy) || ahead >= SENSES.coneCosine);
}

/** Every rule reads these results until the next refresh, which follows all movement. */
export function refreshPerception(world: World): void {
  const { enemies } = world.state;
  const { sight } = world.terrain;
  if (sight.padding !== world.tuning.padding) sight.padding = world.tuning.padding;
  for (let index = 0; index < enemies.length; index++) refreshEnemy(world, enemies[index]);
}

function perceivesSolid(world: World, footprint: Footprint): boolean {
  const hero = world.state.hero.body;
  const margin = world.tuning.padding + FACE_GAP;
  const { distance } = measureClearance(footprint, hero, clearance);
  if (distance <= hero.radius + FACE_GAP) return true;
  if (distance > world.tuning.playerVisionRadius + margin) return false;

  const { alongX, alongZ } = footprint;
  const halfLength = footprint.halfLength + footprint.radius + margin;
  const halfWidth = footprint.halfWidth + footprint.radius + margin;
  const lengthSteps = Math.ceil((2 * halfLength) / FACE_SPACING);
  const widthSteps = Math.ceil((2 * halfWidth) / FACE_SPACING);
  for (let step = 0; step <= lengthSteps; step++) {
    const along = halfLength * ((2 * step) / lengthSteps - 1);
    const stride = step === 0 || step === lengthSteps ? 1 : widthSteps;
    for (let side = 0; side <= widthSteps; side += stride) {
      const across = halfWidth * ((2 * side) / widthSteps - 1);
      facePoint.x = footprint.x + along * alongX - across * alongZ;
      facePoint.z = footprint.z + along * alongZ + across * alongX;
      if (heroPerceives(world, facePoint)) return true;
    }
  }
  return false;
}

/** The player learns that a solid has changed when sight reaches one of its faces, or on contact. */
export function refreshSolidsAsSeen(world: World): void {
  const { standing, standingAsSeen, hero } = world.state;
  for (let index = 0; index < standing.length; index++) {
    const footprint = world.terrain.footprints[index];
    if (standing[index] === standingAsSeen[index] || !perceivesSolid(world, footprint)) continue;
    standingAsSeen[index] = standing[index];
    if (standing[index]) continue;
    const isDug = world.level.scenery.solids[index].blows !== undefined;
    emit(world, isDug ? 'crumble' : 'gate', footprint, hero.body.id);
  }
}
