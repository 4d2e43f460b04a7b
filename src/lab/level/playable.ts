// A lab level as a stage of the game.
import { MathUtils } from 'three';
import {
  contains,
  type EnemySpawn,
  standsAtFirst,
  type Level,
  type Objective,
  type Point,
  type Rectangle,
  type Scenery,
  type Solid,
  type SolidKind,
} from '../../world/level.js';
import { LAB_ENEMY_KINDS, overlaps, type LabBlocker, type LabLevel } from './lab-level.js';
import { block, floor, SOUTH } from '../../content/stages/masonry.js';
import { footprintOf } from '../../world/footprint.js';
import { ledgesOf } from '../../content/stages/terraces.js';
import { FIGHTERS } from '../../content/allies.js';
import { FreeGround, stopsFeet } from './free-ground.js';
import { isShutGate, joinTouchingGates, leversOf } from './gates.js';

/** The game dresses all of a stage, and animates every enemy, so it takes the part round the eye. */
const PLAY_LIMITS = { side: 112, blockers: 4000, enemies: 60, allies: 33, levers: 40 };
/** World units of border wall round the ground. */
const BORDER = 1;

function windowOf({ width, depth, eye }: LabLevel): Rectangle {
  const span = (size: number, centre: number) => {
    const length = Math.min(size, PLAY_LIMITS.side);
    const least = MathUtils.clamp(Math.round(centre - length / 2), 0, size - length);
    return [least, least + length];
  };
  const [[minX, maxX], [minZ, maxZ]] = [span(width, eye.x), span(depth, eye.z)];
  return { minX, minZ, maxX, maxZ };
}

/** Masonry where the size suits it, and plain stone for the rest. */
function kindOf(blocker: LabBlocker): SolidKind {
  const { minY, maxY, gate } = blocker;
  if (blocker.shape === 'circle') {
    if (gate) return 'piston';
    return minY === 0 && maxY === 3 && blocker.radius >= 0.3 && blocker.radius <= 1
      ? 'pillar'
      : 'slab';
  }
  if (gate) return 'gate';
  const { halfX, halfZ } = blocker;
  const isWallLike =
    minY === 0 && halfZ >= 0.2 && halfZ <= 1 && halfX >= 1 && halfX <= PLAY_LIMITS.side;
  if (isWallLike && maxY >= 0.5 && maxY <= 1.1) return 'lowWall';
  return isWallLike && maxY >= 2.3 && maxY <= 4 ? 'wall' : 'slab';
}

function lengthwise(blocker: LabBlocker): LabBlocker {
  if (blocker.shape === 'circle' || blocker.halfX >= blocker.halfZ) return blocker;
  return {
    ...blocker,
    halfX: blocker.halfZ,
    halfZ: blocker.halfX,
    angle: blocker.angle + Math.PI / 2,
  };
}

function solidOf(blocker: LabBlocker, index: number): Solid {
  const { x, z, minY, maxY } = blocker;
  const common = {
    kind: kindOf(blocker),
    minY,
    maxY,
    ...(blocker.gate && { name: `gate ${index}`, isLowered: !blocker.active }),
  };
  if (blocker.shape === 'circle')
    return { ...common, shape: 'circle', x, z, radius: blocker.radius };
  const [alongX, alongZ] = [
    blocker.halfX * Math.cos(blocker.angle),
    blocker.halfX * Math.sin(blocker.angle),
  ];
  return {
    ...common,
    shape: 'wall',
    x1: x - alongX,
    z1: z - alongZ,
    x2: x + alongX,
    z2: z + alongZ,
    thickness: 2 * blocker.halfZ,
  };
}

function objectivesFor(enemies: EnemySpawn[], start: Point): Objective[] {
  const hunts = LAB_ENEMY_KINDS.flatMap((slay) => {
    const first = enemies.find(({ kind }) => kind === slay);
    return first ? [{ text: `Defeat every ${slay}`, x: first.x, z: first.z, slay }] : [];
  });
  return [...hunts, { text: 'All clear. Pause to go back to the lab', ...start }];
}

/** `isWhole` is false if the limits left anything out. */
export function playable(lab: LabLevel): { level: Level; isWhole: boolean } {
  const area = windowOf(lab);
  const [width, depth] = [area.maxX - area.minX + 2 * BORDER, area.maxZ - area.minZ + 2 * BORDER];
  const [shiftX, shiftZ] = [BORDER - area.minX, BORDER - area.minZ];
  const distance = ({ x, z }: Point) => Math.hypot(x - lab.eye.x, z - lab.eye.z);
  const nearest = <Thing extends Point>(things: Thing[], most: number) =>
    things
      .toSorted((first, second) => distance(first) - distance(second))
      .slice(0, most)
      .map((thing) => ({ ...thing, x: thing.x + shiftX, z: thing.z + shiftZ }));
  const isInside = (place: Point) => contains(area, place);

  const standing = lab.blockers.filter(({ active, gate }) => active || gate);
  const blockers = nearest(
    standing.filter((blocker) => overlaps(blocker, area)),
    PLAY_LIMITS.blockers,
  );
  const terraces = lab.terraces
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
    ...joinTouchingGates(blockers.map(lengthwise).map(solidOf), width, depth),
    ...border,
    ...ledgesOf(width, depth, terraces),
  ];
  const obstacles = solids.filter(standsAtFirst).filter(stopsFeet);
  const ground = new FreeGround(width, depth, obstacles.map(footprintOf));
  const [eye] = nearest([lab.eye], 1);
  const start = ground.nearest({
    x: MathUtils.clamp(eye.x, 0, width),
    z: MathUtils.clamp(eye.z, 0, depth),
  });
  const enemies = nearest(lab.enemies.filter(isInside), PLAY_LIMITS.enemies).map((enemy) => ({
    kind: enemy.kind,
    ...ground.nearest(enemy, FIGHTERS[enemy.kind].radius),
    facing: SOUTH,
  }));
  const soldiers = nearest(lab.allies.filter(isInside), PLAY_LIMITS.allies).map((ally) => ({
    kind: 'spearman' as const,
    ...ground.nearest(ally, FIGHTERS.spearman.radius),
    leader: 0,
  }));
  const levers = solids.filter(isShutGate).flatMap((gate) => leversOf(gate, ground));
  const scenery: Scenery = {
    id: 'lab',
    name: lab.name,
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
    Math.max(lab.width, lab.depth) <= PLAY_LIMITS.side &&
    blockers.length === standing.length &&
    enemies.length === lab.enemies.length &&
    soldiers.length === lab.allies.length &&
    levers.length <= PLAY_LIMITS.levers;
  return { level: { scenery, enemies, soldiers }, isWhole };
}
