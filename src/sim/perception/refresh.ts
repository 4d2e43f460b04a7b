// Brings all perception up to date. Every rule reads the results until the next refresh.
import { type Footprint, measureClearance, pointOn } from '../../world/footprint.js';
import type { Point } from '../../world/level.js';
import { refreshContacts } from './enemy-senses.js';
import { refreshEnemySight, refreshSoldierSight } from './fighter-sight.js';
import { isShownByFire, perceives, refreshSeenBy, seesLightAt, sightOf } from './perception.js';
import type { Hero } from '../core/state.js';
import { TeamSight } from './team-sight.js';
import { emit, seatOf, type World } from '../core/world.js';

/** World units between the points tried along a solid's edge, and their gap from its padding. */
const FACE_SPACING = 0.25;
const FACE_GAP = 0.02;

/** The part that is not in the state, and so is also needed after a load. */
export function refreshTeamSight(world: World): void {
  const { level, terrain, state, tuning } = world;
  if (terrain.sight.padding !== tuning.padding) terrain.sight.padding = tuning.padding;
  if (!world.teamSight.fits(tuning))
    world.teamSight = new TeamSight(level, world.mode, terrain, state, tuning);
  world.teamSight.follow();
}

/** Call after all movement. `seconds` is how long enemies have been looking since the last call. */
export function refreshPerception(world: World, seconds = 0): void {
  const { sides, terrain, state } = world;
  for (const side of sides) {
    for (const body of side) body.y = terrain.ground.heightAt(body.x, body.z);
  }
  refreshTeamSight(world);
  for (const side of sides) {
    for (const body of side) refreshSeenBy(world, body);
  }
  refreshContacts(world, seconds);
  for (const enemy of state.enemies) refreshEnemySight(world, enemy);
  for (const soldier of state.soldiers) refreshSoldierSight(world, soldier);
}

/** Whether `isSeen` holds for any point just outside the footprint's padding. */
function isEdgeSeen(
  world: World,
  footprint: Footprint,
  isSeen: (place: Point) => boolean,
): boolean {
  const margin = world.tuning.padding + FACE_GAP;
  const halfLength = footprint.halfLength + footprint.radius + margin;
  const halfWidth = footprint.halfWidth + footprint.radius + margin;
  const lengthSteps = Math.ceil((2 * halfLength) / FACE_SPACING);
  const widthSteps = Math.ceil((2 * halfWidth) / FACE_SPACING);
  for (let step = 0; step <= lengthSteps; step++) {
    const along = halfLength * ((2 * step) / lengthSteps - 1);
    const stride = step === 0 || step === lengthSteps ? 1 : widthSteps;
    for (let side = 0; side <= widthSteps; side += stride) {
      const across = halfWidth * ((2 * side) / widthSteps - 1);
      if (isSeen(pointOn(footprint, along, across))) return true;
    }
  }
  return false;
}

function perceivesSolid(world: World, hero: Hero, index: number): boolean {
  const { terrain, tuning } = world;
  const { body } = hero;
  const footprint = terrain.footprints[index];
  if (measureClearance(footprint, body).distance <= body.radius + FACE_GAP) return true;

  const eye = { x: body.x, y: body.y + tuning.eyeHeight, z: body.z };
  const { minY, maxY } = terrain.ground.placed(world.level.scenery.solids[index]);
  // Level sight passes over a low solid, so it is seen with the ground round it.
  if (eye.y < minY || eye.y > maxY) {
    return isEdgeSeen(world, footprint, (place) => perceives(world, hero, place));
  }
  const range = sightOf(world, hero);
  if (terrain.sight.seesBlocker(eye, terrain.sightIds[index], range + FACE_GAP)) return true;
  const isSeenFromAfar = (place: Point) =>
    world.teamSight.sees(seatOf(hero), place) ||
    (isShownByFire(world, hero, place) && seesLightAt(world, hero, place));
  return isEdgeSeen(world, footprint, isSeenFromAfar);
}

/** A team learns that a solid has changed when sight reaches one of its faces, or on contact. */
export function refreshSolidsAsSeen(world: World, hero: Hero): void {
  const { standing, doused, teams } = world.state;
  const { standingAsSeen, dousedAsSeen } = teams[hero.body.team];
  for (const brazier of world.braziers) {
    const { index } = brazier;
    if (doused[index] === dousedAsSeen[index]) continue;
    // A fire, or the lack of one, shows from as far as any light does.
    if (seesLightAt(world, hero, brazier) || perceives(world, hero, brazier))
      dousedAsSeen[index] = doused[index];
  }
  for (let index = 0; index < standing.length; index++) {
    if (standing[index] === standingAsSeen[index]) continue;
    if (!perceivesSolid(world, hero, index)) continue;
    standingAsSeen[index] = standing[index];
    const isDug = world.level.scenery.solids[index].blows !== undefined;
    if (isDug && standing[index]) continue;
    const footprint = world.terrain.footprints[index];
    emit(world, isDug ? 'crumble' : 'gate', footprint, hero.body.id).onlyFor = hero.body.id;
  }
}
