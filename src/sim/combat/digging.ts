// Rubble, cracked walls, ore and barricades give way to the sword.
import { DIG } from '../../content/hero.js';
import { NOISE } from '../../content/stealth.js';
import { measureClearance } from '../../world/footprint.js';
import type { Point } from '../../world/level.js';
import { seesUnaided } from '../perception/perception.js';
import { refreshPerception, refreshSolidsAsSeen } from '../perception/refresh.js';
import { demolish } from '../core/solids.js';
import type { Hero } from '../core/state.js';
import { emit, makeNoise, type World } from '../core/world.js';

/** World units between a padded face and the point from which it is judged to be seen. */
const FACE_GAP = 0.05;

/** The nearest solid that a swing can dig, and the point on it that the sword strikes. */
function nearestDiggable(world: World, hero: Hero): { index: number; face: Point } | undefined {
  const { body } = hero;
  let nearest;
  let leastDistance = Infinity;
  for (const [index, { blows }] of world.level.scenery.solids.entries()) {
    if (!blows || !world.state.standing[index]) continue;
    const { distance, outX, outZ } = measureClearance(world.terrain.footprints[index], body);
    const ahead = -outX * body.facingX - outZ * body.facingZ;
    if (distance > DIG.reach || distance >= leastDistance || ahead < DIG.arcCosine) continue;
    const toFace = Math.max(0, distance - world.tuning.padding - FACE_GAP);
    const face = { x: body.x - outX * toFace, z: body.z - outZ * toFace };
    if (!seesUnaided(world, hero, face)) continue;
    leastDistance = distance;
    nearest = { index, face };
  }
  return nearest;
}

/** Lands a swing on the nearest thing that can be dug. Returns whether there was one. */
export function dig(world: World, hero: Hero): boolean {
  const nearest = nearestDiggable(world, hero);
  if (!nearest) return false;
  const { index, face } = nearest;
  const { state, level } = world;
  const { kind, blows = 0 } = level.scenery.solids[index];
  emit(world, 'chip', face, hero.body.id);
  makeNoise(world, hero.body, NOISE.digging, face);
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
