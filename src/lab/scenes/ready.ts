// The levels that the lab offers.
import type { Blocker } from 'duskward/fog';
import { editable } from '../level/draft.js';
import type { Point } from '../../world/level.js';
import { colonnade, mazeWalls, rubbleField, scatteredScene, seededRange } from './seeded.js';
import type { LevelPlan, DrawnSolid, DrawnEnemy } from '../../world/level-plan.js';

const TALL = { minY: 0, maxY: 3 };
const LOW = { minY: 0, maxY: 0.8 };
const OVERHEAD = { minY: 2.3, maxY: 3 };

const husk = (x: number, z: number): DrawnEnemy => ({ kind: 'husk', x, z });
const archer = (x: number, z: number): DrawnEnemy => ({ kind: 'archer', x, z });

function wall(name: string, [x1, z1, x2, z2]: number[], span = TALL): DrawnSolid {
  return { ...editable({ shape: 'wall', x1, z1, x2, z2, thickness: 0.8, ...span }), name };
}

const shifted = (blockers: Blocker[], x: number, z: number) =>
  blockers.map(editable).map((blocker) => ({ ...blocker, x: blocker.x + x, z: blocker.z + z }));

type Plan = Omit<LevelPlan, 'name' | 'terraces'> & Partial<LevelPlan>;

const blank = (): Plan => ({
  width: 40,
  depth: 30,
  eye: { x: 20, z: 15 },
  blockers: [],
  enemies: [],
  allies: [],
});

const pillars = (): Plan => ({
  width: 48,
  depth: 32,
  eye: { x: 22.5, z: 16 },
  blockers: shifted(colonnade(), 24, 16),
  enemies: [husk(31, 16), husk(25.5, 10), archer(12, 23), husk(41, 16)],
  allies: [{ x: 6, z: 7 }],
});

const gates = (): Plan => ({
  width: 40,
  depth: 32,
  eye: { x: 20, z: 18 },
  blockers: [
    wall('West wall', [4, 13, 12, 13]),
    { ...wall('Shut gate', [12, 13, 16, 13]), gate: true },
    wall('Middle wall', [16, 13, 24, 13]),
    { ...wall('Open gate', [24, 13, 28, 13]), gate: true, active: false },
    wall('East wall', [28, 13, 36, 13]),
    wall('Dividing wall', [20, 3, 20, 13]),
  ],
  enemies: [husk(11, 10), archer(29, 10)],
  allies: [{ x: 5, z: 5 }],
});

const cover = (): Plan => ({
  width: 40,
  depth: 32,
  eye: { x: 20, z: 17 },
  blockers: [
    wall('Low wall', [15, 14, 15, 20], LOW),
    wall('Tall wall', [25, 14, 25, 20]),
    wall('West pier', [15, 11, 18, 11]),
    wall('Arch', [18, 11, 22, 11], OVERHEAD),
    wall('East pier', [22, 11, 25, 11]),
    { ...editable({ shape: 'circle', x: 20, z: 22, radius: 1.2, ...LOW }), name: 'Well' },
  ],
  enemies: [husk(11, 17), husk(29, 17), archer(20, 6), husk(20, 26)],
  allies: [{ x: 36, z: 5 }],
});

const terraces = (): Plan => ({
  width: 44,
  depth: 34,
  eye: { x: 22, z: 20 },
  terraces: [
    { minX: 8, minZ: 3, maxX: 36, maxZ: 15, y: 1.6 },
    { minX: 8, minZ: 3, maxX: 18, maxZ: 9, y: 3.2 },
    { minX: 27, minZ: 15, maxX: 31, maxZ: 20, y: 1.6, foot: { side: 'maxZ', y: 0 } },
    { minX: 18, minZ: 4, maxX: 23, maxZ: 8, y: 3.2, foot: { side: 'maxX', y: 1.6 } },
  ],
  blockers: [wall('Screen', [13, 22, 17, 25])],
  enemies: [archer(21, 11), archer(12, 6), husk(29, 26)],
  allies: [{ x: 40, z: 30 }],
});

const maze = (): Plan => ({
  width: 52,
  depth: 52,
  eye: { x: 28, z: 28 },
  blockers: shifted(mazeWalls(12, 4), 2, 2),
  enemies: [husk(20, 28), husk(32, 20), { kind: 'stalker', x: 36, z: 36 }, archer(12, 12)],
  allies: [{ x: 8, z: 44 }],
});

function scattered(): Plan {
  const { side, blockers } = scatteredScene(10_000);
  const width = Math.ceil(side);
  return {
    width,
    depth: width,
    eye: { x: 160, z: 160 },
    blockers: blockers.map(editable),
    enemies: [husk(166, 157), husk(152, 164), archer(161, 149)],
    allies: [{ x: 140, z: 150 }],
  };
}

function crowd(): Plan {
  const side = 96;
  const { blocked, blockers } = rubbleField(side);
  const between = seededRange(2);
  const openPlace = (least: number, most: number): Point => {
    const [x, z] = [Math.floor(between(least, most)), Math.floor(between(least, most))];
    return blocked[z * side + x] ? openPlace(least, most) : { x: x + 0.5, z: z + 0.5 };
  };
  return {
    width: side,
    depth: side,
    eye: openPlace(46, 50),
    blockers: blockers.map(editable),
    allies: Array.from({ length: 300 }, () => openPlace(2, 62)),
    enemies: Array.from({ length: 200 }, () => ({ kind: 'husk', ...openPlace(52, 94) })),
  };
}

const PLANS = {
  Blank: blank,
  Pillars: pillars,
  Gates: gates,
  'Low cover and arches': cover,
  Terraces: terraces,
  Maze: maze,
  '10,000 blockers': scattered,
  'A crowd of units': crowd,
};

export type SceneName = keyof typeof PLANS;
export const SCENE_NAMES = Object.keys(PLANS) as SceneName[];

export const readyScene = (name: SceneName): LevelPlan => ({
  name,
  terraces: [],
  ...PLANS[name](),
});
