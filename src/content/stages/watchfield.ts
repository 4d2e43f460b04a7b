// The skirmish. The west half is laid out here, and the east is its mirror.
import type { Level, Point, Rectangle, Solid, SoldierSpawn, Terrace } from '../../world/level.js';
import { MOST_HEROES_A_SIDE, type SkirmishSetup } from '../match.js';
import { area, at, barrel, block, brazier, floor, round } from './masonry.js';
import { ledgesOf, ramp, terrace } from './terraces.js';

const [WIDTH, DEPTH] = [85, 57];
const MIDDLE = WIDTH / 2;
const NAMES = [
  ['You', 'Tansy', 'Corvin'],
  ['Mordaunt', 'Sloe', 'Harrow'],
];
/** Of every five soldiers, these carry bows. */
const BOWMEN = [2, 4];

const across = ({ x, z }: Point) => at(WIDTH - x, z);

function mirrored<Shape extends Rectangle>(shape: Shape): Shape {
  return { ...shape, minX: WIDTH - shape.maxX, maxX: WIDTH - shape.minX };
}

function mirroredSolid(solid: Solid): Solid {
  if (solid.shape !== 'wall') return { ...solid, ...across(solid) };
  return { ...solid, x1: WIDTH - solid.x2, x2: WIDTH - solid.x1 };
}

function mirroredTerrace({ foot, ...flat }: Terrace): Terrace {
  if (!foot) return mirrored(flat);
  const side = { minX: 'maxX', maxX: 'minX', minZ: 'minZ', maxZ: 'maxZ' } as const;
  return { ...mirrored(flat), foot: { ...foot, side: side[foot.side] } };
}

const westTerraces = [
  ramp(area(31, 26, 35, 31), 'minX'),
  terrace(area(16, 3, 28, 14)),
  ramp(area(17, 14, 21, 18), 'maxZ'),
  ramp(area(28, 4, 32, 8), 'maxX'),
  // Above the south lane: a place to lie in wait.
  terrace(area(24, 38, 33, 44)),
  ramp(area(20, 39, 24, 43), 'minX'),
];
const terraces = [
  terrace(area(35, 22, 50, 35)),
  ...westTerraces,
  ...westTerraces.map(mirroredTerrace),
];

const westSolids = [
  block('wall', 2, 3, 3, 54),
  block('wall', 13, 21, 14, 26),
  block('arch', 13, 26, 14, 31),
  block('wall', 13, 31, 14, 36),
  block('wall', 8, 20, 14, 21),
  block('lowWall', 8, 36, 14, 37),
  block('wall', 22, 22, 23, 26),
  block('wall', 23, 22, 27, 23),
  block('wall', 22, 32, 27, 33),
  block('crates', 27, 17, 30, 19),
  block('hedge', 35, 9, 36, 17),
  block('hedge', 36, 16, 40, 17),
  block('wall', 36, 41, 37, 46),
  block('wall', 37, 41, 40, 42),
  block('crates', 27, 50, 30, 52),
  block('hedge', 13, 44, 14, 50),
  round('pillar', 36.5, 50.5, 0.7),
  round('statue', 4.6, 28.5, 0.8),
  round('tree', 8.5, 9.5, 0.45),
  round('tree', 7.5, 47.5, 0.45),
  round('tree', 19.5, 48.5, 0.45),
  barrel(30.7, 51),
  barrel(12.2, 22),
  brazier(15, 25),
  brazier(15, 32),
  brazier(36.6, 23.6),
  brazier(36.6, 33.4),
  brazier(17.6, 4.6),
  brazier(38, 43),
  brazier(37, 15),
];

const westFloors = [
  floor('flagstones', 3, 21, 14, 36),
  floor('path', 14, 26, 31, 31),
  floor('path', 17, 18, 20, 48),
  floor('path', 20, 45, 36, 48),
  floor('path', 32, 5, 38, 8),
];

const HOME = at(8.5, 28.5);
const WEST_TOWER = at(22.5, 8.5);
const towers = [
  WEST_TOWER,
  at(MIDDLE, 9.5),
  at(MIDDLE, 28.5),
  at(MIDDLE, 47.5),
  across(WEST_TOWER),
];

const solids = [
  block('wall', 2, 2, WIDTH - 2, 3),
  block('lowWall', 2, 54, WIDTH - 2, 55),
  ...westSolids,
  ...westSolids.map(mirroredSolid),
  ...towers.map(({ x, z }) => round('watchtower', x, z, 0.95)),
  ...ledgesOf(WIDTH, DEPTH, terraces),
];

export function watchfield({ heroes, squadSize }: Omit<SkirmishSetup, 'difficulty'>): Level {
  const seats = heroes.flatMap((count, team) =>
    NAMES[team].slice(0, count).map((name, rank) => {
      const place = at(HOME.x + 3, HOME.z + (rank - (count - 1) / 2) * 4.4);
      return { name, team, place: team === 0 ? place : across(place) };
    }),
  );
  const soldiers = seats.flatMap(({ team, place }, leader) =>
    Array.from({ length: squadSize }, (_, rank): SoldierSpawn => {
      const behind = 1.4 + Math.floor(rank / 5) * 0.7;
      const aside = ((rank % 5) - 2) * 0.9;
      const kind = BOWMEN.includes(rank % 5) ? 'bowman' : 'spearman';
      return { kind, leader, ...at(place.x + (team === 0 ? -behind : behind), place.z + aside) };
    }),
  );
  return {
    scenery: {
      id: 'watchfield',
      name: 'The Watchfield',
      mode: 'skirmish',
      width: WIDTH,
      depth: DEPTH,
      start: seats[0].place,
      hasAllies: true,
      hasSoldiers: true,
      field: {
        homes: [HOME, across(HOME)],
        towers,
        roster: seats.map(({ name, team }) => ({ name, team })),
      },
      terraces,
      solids,
      floors: [
        floor('grass', 0, 0, WIDTH, DEPTH),
        ...westFloors,
        ...westFloors.map(mirrored),
        floor('flagstones', 38, 5, 47, 15),
        floor('tiles', 37, 42, 48, 53),
      ],
      fixtures: [],
      objectives: [
        {
          text: 'Stand by a watchtower to take it',
          hint: 'Stand by a watchtower to take it.',
          ...towers[0],
        },
      ],
    },
    enemies: [],
    starts: seats.map(({ place }) => place),
    soldiers,
  };
}

/** Every online match has six seats, so that a late joiner always has one. */
export const onlineField = (squadSize: number) =>
  watchfield({ heroes: [MOST_HEROES_A_SIDE, MOST_HEROES_A_SIDE], squadSize });
