// Completes a level's plan, so that it can be played. Its solids keep their shape, heights and name.
import { MathUtils } from 'three';
import {
  HEADROOM,
  type EnemySpawn,
  type Level,
  type Objective,
  type Point,
  type Scenery,
  type Solid,
  type SolidKind,
} from '../../world/level.js';
import { LAB_ENEMY_KINDS } from './draft.js';
import { block, brazier, floor, SEEN_THROUGH, SOUTH } from '../../content/stages/masonry.js';
import { footprintOf } from '../../world/footprint.js';
import { ledgesOf } from '../../content/stages/terraces.js';
import { FIGHTERS } from '../../content/fighters.js';
import { HERO } from '../../content/hero.js';
import { MOST_HEROES_A_SIDE, SQUAD_SIZES } from '../../content/match.js';
import { type FreeGround, freeGroundAmong } from './free-ground.js';
import { isShutGate, joinTouchingGates, leversOf } from './gates.js';
import type { DrawnEnemy, DrawnSolid, LevelPlan } from '../../world/level-plan.js';

/** As many as one side of the largest skirmish, which is all that the game can draw. */
export const MOST_ALLIES = MOST_HEROES_A_SIDE * Math.max(...SQUAD_SIZES);
/** World units of border wall round the ground. */
const BORDER = 1;

/** Picks a model: masonry where the size suits it, and plain stone for the rest. */
function kindOf(drawn: DrawnSolid): SolidKind {
  const { minY, maxY, gate } = drawn;
  const { radius, halfLength, halfWidth } = footprintOf(drawn);
  if (gate) return drawn.shape === 'circle' ? 'piston' : 'gate';
  if (minY > 0) return 'slab';
  if (maxY === 3 && radius >= 0.3 && radius <= 1) return 'pillar';
  const isWallLike = halfWidth >= 0.2 && halfWidth <= 1 && halfLength >= 1;
  if (isWallLike && maxY >= 0.5 && maxY <= 1.1) return 'lowWall';
  return isWallLike && maxY >= 2.3 && maxY <= 4 ? 'wall' : 'slab';
}

const withKind = (drawn: DrawnSolid, index: number): Solid => ({
  ...drawn,
  kind: kindOf(drawn),
  group: drawn.gate ? `gate ${index}` : undefined,
});

function objectivesFor(enemies: EnemySpawn[], start: Point): Objective[] {
  const hunts = LAB_ENEMY_KINDS.flatMap((slay) => {
    const first = enemies.find(({ kind }) => kind === slay);
    return first ? [{ text: `Defeat every ${slay}`, x: first.x, z: first.z, slay }] : [];
  });
  return [...hunts, { text: 'All clear. Pause to go back to the lab', ...start }];
}

/** Where one would stop up a passage, a body can pass it, as it would a torch on the wall. */
function brazierAt(place: Point, ground: FreeGround): Solid {
  const solid = brazier(place.x, place.z);
  const hasRoom = ground.fits(place, footprintOf(solid).radius + 2 * HERO.radius);
  return hasRoom ? solid : { ...solid, minY: HEADROOM, maxY: HEADROOM, ...SEEN_THROUGH };
}

function facingOf({ facing }: DrawnEnemy): Point {
  return facing === undefined ? SOUTH : { x: Math.cos(facing), z: Math.sin(facing) };
}

const inBorder = <Thing extends Point>(thing: Thing) => ({
  ...thing,
  x: thing.x + BORDER,
  z: thing.z + BORDER,
});

function masonryOf(plan: LevelPlan, width: number, depth: number) {
  const blockers = plan.blockers.filter(({ active, gate }) => active || gate).map(inBorder);
  const terraces = plan.terraces.map((terrace) => ({
    ...terrace,
    minX: terrace.minX + BORDER,
    minZ: terrace.minZ + BORDER,
    maxX: terrace.maxX + BORDER,
    maxZ: terrace.maxZ + BORDER,
  }));
  const solids = [
    ...joinTouchingGates(blockers.map(withKind), width, depth),
    block('wall', 0, 0, width, BORDER),
    block('wall', 0, depth - BORDER, width, depth),
    block('wall', 0, BORDER, BORDER, depth - BORDER),
    block('wall', width - BORDER, BORDER, width, depth - BORDER),
    ...ledgesOf(width, depth, terraces),
  ];
  const ground = freeGroundAmong(solids, width, depth);
  const braziers = (plan.lights ?? []).map((light) => brazierAt(inBorder(light), ground));
  return { terraces, solids: [...solids, ...braziers] };
}

/** `isWhole` is false if the allies farthest from the eye were left out. */
export function playable(plan: LevelPlan): { level: Level; isWhole: boolean } {
  const [width, depth] = [plan.width + 2 * BORDER, plan.depth + 2 * BORDER];
  const { terraces, solids } = masonryOf(plan, width, depth);
  const ground = freeGroundAmong(solids, width, depth);
  const place = (wanted: Point, radius: number) => {
    const { x, z } = inBorder(wanted);
    return ground.nearest(
      { x: MathUtils.clamp(x, 0, width), z: MathUtils.clamp(z, 0, depth) },
      radius,
    );
  };
  const start = place(plan.eye, HERO.radius);
  const distance = ({ x, z }: Point) => Math.hypot(x - plan.eye.x, z - plan.eye.z);
  const nearestFirst = <Thing extends Point>(things: Thing[]) =>
    things.toSorted((first, second) => distance(first) - distance(second));
  const enemies = nearestFirst(plan.enemies).map((enemy) => ({
    kind: enemy.kind,
    ...place(enemy, FIGHTERS[enemy.kind].radius),
    facing: facingOf(enemy),
  }));
  const soldiers = nearestFirst(plan.allies)
    .slice(0, MOST_ALLIES)
    .map((ally) => ({
      kind: 'spearman' as const,
      ...place(ally, FIGHTERS.spearman.radius),
      leader: 0,
    }));
  const scenery: Scenery = {
    id: 'lab',
    name: plan.name,
    width,
    depth,
    start,
    terraces,
    solids,
    floors: [floor('flagstones', 0, 0, width, depth)],
    fixtures: solids.filter(isShutGate).flatMap((gate) => leversOf(gate, ground)),
    mode: 'campaign',
    objectives: objectivesFor(enemies, start),
    hasAllies: soldiers.length > 0,
    hasSoldiers: soldiers.length > 0,
  };
  return { level: { scenery, enemies, soldiers }, isWhole: plan.allies.length <= MOST_ALLIES };
}
