// Rubble, cracked walls, ore and barricades give way to the sword.
import { DIG } from '../../content/hero.js';
import { measureClearance } from '../../world/footprint.js';

import { seesUnaided } from '../perception/perception.js';
import { refreshPerception, refreshSolidsAsSeen } from '../perception/refresh.js';
import { demolish } from '../core/solids.js';
import type { Hero } from '../core/state.js';
import { emit, type World } from '../core/world.js';

const NO_SOLID = -1;
/** World units between a padded face and the point from which it is judged to be seen. */
const FACE_GAP = 0.05;

const face = { x: 0, z: 0 };

/** Leaves in `face` the nearest point of the solid, and tells whether the sword gets there. */
function canStrike(world: World, hero: Hero, index: number): boolean {
  const { body } = hero;
  const { distance, outX, outZ } = measureClearance(world.terrain.footprints[index], body);
  if (distance > DIG.reach || -outX * body.facingX - outZ * body.facingZ < DIG.arcCosine)
    return false;
  const toFace = Math.max(0, distance - world.tuning.padding - FACE_GAP);
  face.x = body.x - outX * toFace;
  face.z = body.z - outZ * toFace;
  return seesUnaided(world, hero, face);
}

function nearestDiggable(world: World, hero: Hero): number {
  const { solids } = world.level.scenery;
  let nearest = NO_SOLID;
  let leastDistance = Infinity;
  for (let index = 0; index < solids.length; index++) {
    if (!solids[index].blows || !world.state.standing[index] || !canStrike(world, hero, index))
      continue;
    const { distance } = measureClearance(world.terrain.footprints[index], hero.body);
    if (distance >= leastDistance) continue;
    leastDistance = distance;
    nearest = index;
  }
  return nearest;
}

/** Lands a swing on the nearest thing that can be dug. Returns whether there was one. */
export function dig(world: World, hero: Hero): boolean {
  const index = nearestDiggable(world, hero);
  if (index === NO_SOLID || !canStrike(world, hero, index)) return false;
  const { state, level } = world;
  const { kind, blows = 0 } = level.scenery.solids[index];
  emit(world, 'chip', face, hero.body.id);
  if (++state.wear[index] < blows) return true;

  demolish(world, index);
  if (kind === 'ore') {
    hero.supplies.ore++;
    emit(world, 'ore', face, hero.body.id);
  }
  // So that sight goes through the gap on this very tick.
  refreshPerception(world);
  refreshSolidsAsSeen(world, hero);
  return true;
}
