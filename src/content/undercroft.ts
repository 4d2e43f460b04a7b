// Stage 2. The way runs east through the gallery, south to the cistern, west to the mine, and east
// again into the crypt.
import type { EnemySpawn, Fixture, Floor, Level, Objective } from '../protocol/level.js';
import {
  at,
  barrel,
  block,
  bodiesOf,
  brazier,
  EAST,
  NORTH,
  round,
  SOUTH,
  WEST,
} from './masonry.js';
import { solidsOf, tile, tiles, watersOf } from './tile-plan.js';

const PLAN = [
  '################################',
  '#......######o########.........#',
  '#......####.......o###.........#',
  '#......r.r.........r...........#',
  '#......r.r....##...r...........#',
  '#......#o##...##...###.........o',
  '##########.........####bbb#..###',
  '###########c#o#########...#..###',
  '##########...#########o...#..###',
  '##########...###########c##rr###',
  '########################r##..###',
  '#.....o####.....~WW~~~~........#',
  '#......r.##.....~WW~~~~~.......#',
  '#..##..r.......~~WW~~..~~..##..#',
  '#..##..#.......~~WW~~..~~..##..o',
  '#......####.....~WW~~~~~~......#',
  'o......####.....~WW~~~~~.......#',
  '###..######bbb##################',
  '###..####o#...#######...########',
  '#.........#...#######...########',
  '#..##.....#...########c#########',
  '#..##.....#....................#',
  '#.........G....................#',
  '#.........G....................#',
  'o.........#....................#',
  '###r####o##....................#',
  '#....###########################',
  '################################',
];

const FORGED = { of: 'ore', count: 3 } as const;
const PROPPED = { of: 'ore', count: 1 } as const;
const [PUMP, WINCH, KEY_CHEST, STAIRS] = [
  tile(20.6, 11),
  tile(1.5, 19),
  tile(29.5, 21.3),
  tile(26, 22),
];

const fixtures: Fixture[] = [
  { kind: 'stairs', ...tile(2.5, 1.4), leadsTo: 'gatehouse', goesUp: true },
  { kind: 'chest', ...tile(5.5, 1.1), holds: { lens: 1, smoke: 1 } },
  { kind: 'chest', ...tile(11, 8.3), holds: { ore: 2, flasks: 1 } },
  { kind: 'shrine', ...tile(22.5, 1.3) },
  { kind: 'mould', ...tile(25, 2.3), cost: FORGED, holds: { blade: 1 } },
  { kind: 'mould', ...tile(27, 2.3), cost: FORGED, holds: { mail: 1 } },
  { kind: 'mould', ...tile(29, 2.3), cost: FORGED, holds: { bow: 1, bolts: 4 } },
  { kind: 'chest', ...tile(23.3, 7.3), holds: { ore: 2, smoke: 2 } },
  { kind: 'chest', ...tile(29.7, 11.2), holds: { smoke: 2, bolts: 3 } },
  { kind: 'pump', ...PUMP, opens: 'deep water' },
  { kind: 'shrine', ...tile(11.5, 11.3) },
  { kind: 'site', ...tile(9.5, 13.5), cost: PROPPED, raises: 'east barricade' },
  { kind: 'site', ...tile(3.5, 17), cost: PROPPED, raises: 'south barricade' },
  { kind: 'winch', ...WINCH, opens: 'grate' },
  { kind: 'shrine', ...tile(8.5, 19.4) },
  { kind: 'chest', ...tile(1, 25.8), holds: { flasks: 1, bolts: 4 } },
  { kind: 'chest', ...tile(22, 18.2), holds: { ore: 3, flasks: 1 } },
  { kind: 'chest', ...KEY_CHEST, holds: { keys: 1 } },
  { kind: 'stairs', ...STAIRS, cost: { of: 'keys', count: 1 }, leadsTo: 'ramparts' },
  { kind: 'relic', ...tile(3.6, 25.9), holds: { censer: 1 } },
];

const objectives: Objective[] = [
  {
    text: 'Dig east through the rubble',
    hint: 'Your sword breaks rubble, cracked walls and ore.',
    ...tile(11, 3.5),
    area: tiles(10, 2, 18, 6),
  },
  {
    text: 'Find the forge',
    hint: 'Ore and hollows show through the rock beside you.',
    ...tile(24, 4),
    area: tiles(22, 1, 30, 5),
  },
  {
    text: 'Dig south to the cistern',
    hint: 'Three ore fill a mould at the forge.',
    ...tile(27.5, 11.5),
    area: tiles(19, 11, 30, 16),
  },
  { text: 'Work the pump', hint: 'Water slows you. Smoke blinds the archers.', ...PUMP },
  { text: 'Wade west, and dig into the mine', ...tile(5.5, 12.5), area: tiles(1, 11, 6, 16) },
  {
    text: 'Turn the winch in the lower mine',
    hint: 'A barricade costs one ore, and stops a pack.',
    ...WINCH,
  },
  { text: 'Take the key from the far end of the crypt', ...KEY_CHEST },
  { text: 'Unlock the stairs and go down', ...STAIRS },
];

const enemies: EnemySpawn[] = [
  { kind: 'husk', ...tile(13, 2.5), facing: EAST, route: [tile(17, 2.5)] },
  { kind: 'husk', ...tile(17, 5.5), facing: WEST },
  { kind: 'husk', ...tile(25, 7.7), facing: NORTH },

  { kind: 'husk', ...tile(29.5, 15.5), facing: WEST, route: [tile(25.5, 15.5)] },
  { kind: 'husk', ...tile(21.5, 13.5), facing: WEST },
  { kind: 'archer', ...tile(15, 12), facing: EAST },
  { kind: 'archer', ...tile(14.5, 15.5), facing: EAST },

  { kind: 'husk', ...tile(2, 12), facing: SOUTH, route: [tile(1.5, 15.5)] },
  { kind: 'husk', ...tile(5.5, 15.5), facing: WEST },
  { kind: 'husk', ...tile(6, 22), facing: SOUTH },
  { kind: 'husk', ...tile(7.5, 23.5), facing: WEST },
  { kind: 'husk', ...tile(2, 23.5), facing: EAST, route: [tile(5, 23.5)] },

  { kind: 'archer', ...tile(12, 19), facing: SOUTH },
  { kind: 'husk', ...tile(17, 22), facing: EAST, route: [tile(21, 22)] },
  { kind: 'husk', ...tile(20, 24.3), facing: WEST },
  { kind: 'husk', ...tile(27, 24.5), facing: WEST },
  { kind: 'archer', ...tile(28.5, 23), facing: WEST },
  { kind: 'stalker', ...tile(23, 24.4), facing: WEST },
];

const paved = (kind: Floor['kind'], ...corners: Parameters<typeof tiles>): Floor => ({
  kind,
  ...tiles(...corners),
});
const brazierOn = (column: number, row: number) =>
  brazier(tile(column, row).x, tile(column, row).z);

export const UNDERCROFT: Level = {
  scenery: {
    id: 'undercroft',
    name: 'The Undercroft',
    width: 64,
    depth: 56,
    start: at(6, 6.5),
    theme: 'ember',
    isUnderground: true,
    solids: [
      ...solidsOf(PLAN),
      round('forge', 53, 3, 1),
      round('forge', 57, 3, 1),
      block('machine', 44, 22, 48, 23),
      { ...block('barricade', 19.7, 26, 20.3, 30), name: 'east barricade' },
      { ...block('barricade', 6, 34.7, 10, 35.3), name: 'south barricade' },
      ...[31, 37, 43, 49].map((x) => round('pillar', x, 47, 0.75)),
      round('pillar', 27, 28, 0.75),
      round('pillar', 44, 30.5, 0.75),
      barrel(2.7, 10.8),
      barrel(61.2, 9),
      barrel(2.7, 22.8),
      brazierOn(1, 3.5),
      brazierOn(16.5, 1.9),
      brazierOn(30, 13),
      brazierOn(13.5, 10.9),
      brazierOn(4, 10.9),
      brazierOn(6.5, 18.9),
      brazierOn(15, 20.9),
      brazierOn(24, 20.9),
      brazierOn(28, 20.9),
      ...bodiesOf(fixtures),
      round('crystal', 23, 5, 0.7),
      round('crystal', 35, 15, 0.7),
      round('crystal', 60.6, 32.6, 0.8),
      round('crystal', 3.2, 31.5, 0.7),
      round('crystal', 19, 47, 0.8),
      round('crystal', 25.4, 32.6, 0.7),
      ...[34, 40, 46].map((x) => round('tomb', x, 43.4, 1.1)),
    ],
    floors: [
      paved('cave', 0, 0, 31, 27),
      paved('flagstones', 1, 1, 6, 5),
      paved('flagstones', 22, 1, 30, 5),
      paved('flagstones', 11, 11, 30, 16),
      paved('planks', 3, 17, 4, 19),
      paved('tiles', 11, 18, 30, 25),
      ...watersOf(PLAN),
    ],
    fixtures,
    objectives,
    flocks: [
      { kind: 'bats', ...tile(12, 4) },
      { kind: 'bats', ...tile(18, 14) },
      { kind: 'bats', ...tile(4, 15) },
      { kind: 'bats', ...tile(18, 23) },
      { kind: 'moths', ...tile(1, 3.5) },
      { kind: 'moths', ...tile(24, 20.9) },
    ],
  },
  enemies,
};
