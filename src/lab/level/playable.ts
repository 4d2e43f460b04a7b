// Completes a level's plan, so that it can be played. Its solids keep their shape, heights and name.
import { MathUtils } from 'three';
import {
  contains,
  type EnemySpawn,
  type Level,
  type Objective,
  type Point,
  type Rectangle,
  type Scenery,
  type Solid,
  type SolidKind,
} from '../../world/level.js';
import { LAB_ENEMY_KINDS, overlaps } from './draft.js';
import { block, floor, SOUTH } from '../../content/stages/masonry.js';
import { footprintOf } from '../../world/footprint.js';
import { ledgesOf } from '../../content/stages/terraces.js';
import { FIGHTERS } from '../../content/fighters.js';
import { freeGroundAmong } from './free-ground.js';
import { isShutGate, joinTouchingGates, leversOf } from './gates.js';
import type { LevelPlan, DrawnSolid } from '../../world/level-plan.js';

/** The game builds models for a whole stage and animates every enemy, so it cannot take more. */
const PLAY_LIMITS = { side: 112, blockers: 4000, enemies: 60, allies: 33, levers: 40 };
/** World units of border wall round the ground. */
const BORDER = 1;

function windowOf({ width, depth, eye }: LevelPlan): Rectangle {
  const span = (size: number, centre: number) => {
    const length = Math.min(size, PLAY_LIMITS.side);
    const least = MathUtils.clamp(Math.round(centre - length / 2), 0, size - length);
    return [least, least + length];
  };
  const [[minX, maxX], [minZ, maxZ]] = [span(width, eye.x), span(depth, eye.z)];
  return { minX, minZ, maxX, maxZ };
}

/** Picks a model: masonry where the size suits it, and plain stone for the rest. */
function kindOf(drawn: DrawnSolid): SolidKind {
  const { minY, maxY, gate } = drawn;
  const { radius, halfLength, halfWidth } = footprintOf(drawn);
  if (gate) return drawn.shape === 'circle' ? 'piston' : 'gate';
  if (minY > 0) return 'slab';
  if (maxY === 3 && radius >= 0.3 && radius <= 1) return 'pillar';
  const isWallLike =
    halfWidth >= 0.2 && halfWidth <= 1 && halfLength >= 1 && halfLength <= PLAY_LIMITS.side;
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

/** `isWhole` is false if the limits left anything out. */
export function playable(plan: LevelPlan): { level: Level; isWhole: boolean } {
  const area = windowOf(plan);
  const [width, depth] = [area.maxX - area.minX + 2 * BORDER, area.maxZ - area.minZ + 2 * BORDER];
  const [shiftX, shiftZ] = [BORDER - area.minX, BORDER - area.minZ];
  const distance = ({ x, z }: Point) => Math.hypot(x - plan.eye.x, z - plan.eye.z);
  const nearest = <Thing extends Point>(things: Thing[], most: number) =>
    things
      .toSorted((first, second) => distance(first) - distance(second))
      .slice(0, most)
      .map((thing) => ({ ...thing, x: thing.x + shiftX, z: thing.z + shiftZ }));
  const isInside = (place: Point) => contains(area, place);

  const standing = plan.blockers.filter(({ active, gate }) => active || gate);
  const blockers = nearest(
    standing.filter((blocker) => overlaps(blocker, area)),
    PLAY_LIMITS.blockers,
  );
  const terraces = plan.terraces
    .map((terrace) => ({
      ...terrace,
      minX: Math.max(terrace.minX, area.minX) + shiftX,
      minZ: Math.max(terrace.minZ, area.minZ) + shiftZ,
      maxX: Math.min(terrace.maxX, area.maxX) + shiftX,
      maxZ: Math.min(terrace.maxZ, area.maxZ) + shiftZ,
    }))
    .filter(({ minX, minZ, maxX, maxZ }) => minX < maxX && minZ < maxZ);
  const border = [
    block('wall', 0, 0, width, BORDER),
    block('wall', 0, depth - BORDER, width, depth),
    block('wall', 0, BORDER, BORDER, depth - BORDER),
    block('wall', width - BORDER, BORDER, width, depth - BORDER),
  ];
  const solids = [
    ...joinTouchingGates(blockers.map(withKind), width, depth),
    ...border,
    ...ledgesOf(width, depth, terraces),
  ];
  const ground = freeGroundAmong(solids, width, depth);
  const [eye] = nearest([plan.eye], 1);
  const start = ground.nearest({
    x: MathUtils.clamp(eye.x, 0, width),
    z: MathUtils.clamp(eye.z, 0, depth),
  });
  const enemies = nearest(plan.enemies.filter(isInside), PLAY_LIMITS.enemies).map((enemy) => ({
    kind: enemy.kind,
    ...ground.nearest(enemy, FIGHTERS[enemy.kind].radius),
    facing: SOUTH,
  }));
  const soldiers = nearest(plan.allies.filter(isInside), PLAY_LIMITS.allies).map((ally) => ({
    kind: 'spearman' as const,
    ...ground.nearest(ally, FIGHTERS.spearman.radius),
    leader: 0,
  }));
  const levers = solids.filter(isShutGate).flatMap((gate) => leversOf(gate, ground));
  const scenery: Scenery = {
    id: 'lab',
    name: plan.name,
    width,
    depth,
    start,
    terraces,
    solids,
    floors: [floor('flagstones', 0, 0, width, depth)],
    fixtures: levers.slice(0, PLAY_LIMITS.levers),
    mode: 'campaign',
    objectives: objectivesFor(enemies, start),
    hasAllies: soldiers.length > 0,
    hasSoldiers: soldiers.length > 0,
  };
  const isWhole =
    Math.max(plan.width, plan.depth) <= PLAY_LIMITS.side &&
    blockers.length === standing.length &&
    enemies.length === plan.enemies.length &&
    soldiers.length === plan.allies.length &&
    levers.length <= PLAY_LIMITS.levers;
  return { level: { scenery, enemies, soldiers }, isWhole };
}
