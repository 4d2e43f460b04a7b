// Stage 4 turns the lesson round: Stalkers and the Warden see in the dark, so the hero needs light to
// find them first, and cover to hide. The way runs west into the library, east across the nave to
// the feast hall, north through the cloister, and west to the Warden's door.
import type { EnemySpawn, Fixture, Level, Objective, Solid } from '../../world/level.js';
import {
  area,
  at,
  barrel,
  block,
  bodiesOf,
  brazier,
  EAST,
  floor,
  gateway,
  NORTH,
  round,
  SOUTH,
  WEST,
} from './masonry.js';
import { ledgesOf, ramp, terrace } from './terraces.js';
import { WORKS } from './hall-works.js';

const [WIDTH, DEPTH] = [78, 96];
const LIBRARY_GATE = 'library gate';
const CLOISTER_GATE = 'cloister gate';

const terraces = [terrace(area(55, 46, 66, 55)), ramp(area(66, 47, 70, 51), 'maxX')];

const shell: Solid[] = [
  block('wall', 3, 49, 4, 92),
  block('wall', 74, 39, 75, 92),
  block('lowWall', 3, 92, 75, 93),
  block('wall', 30, 50, 31, 60),
  ...gateway(LIBRARY_GATE, 30, 60, 31, 64),
  block('wall', 30, 64, 31, 84),
  block('arch', 30, 84, 31, 88),
  block('wall', 30, 88, 31, 92),
  block('wall', 47, 46, 48, 70),
  block('arch', 47, 70, 48, 74),
  block('wall', 47, 74, 48, 92),
];

const vestibule: Solid[] = [
  block('wall', 31, 77, 38, 78),
  block('bars', 38, 77.35, 44, 77.65),
  block('wall', 44, 77, 47, 78),
  round('statue', 45, 80.5, 0.8),
  brazier(38, 79.2),
  brazier(32.2, 89.5),
  brazier(45.6, 89.5),
];

const shelf = (x: number, z: number, length: number) => block('shelves', x, z, x + length, z + 1);

const library: Solid[] = [
  shelf(8, 86.5, 6),
  shelf(18, 86.5, 6),
  shelf(4, 81, 6),
  shelf(14, 81, 5),
  shelf(23, 81, 4),
  shelf(8, 75.5, 7),
  shelf(19, 75.5, 5),
  shelf(4, 70, 5),
  shelf(13, 70, 6),
  shelf(23, 70, 4),
  shelf(9, 64.5, 5),
  shelf(18, 64.5, 6),
  block('table', 21, 60, 25, 61.2),
  brazier(28.8, 78),
  brazier(5.2, 76),
  brazier(16, 59),
  brazier(16, 90.5),
  // The secret, beside the lever.
  block('wall', 4, 57, 7, 58),
  block('cracked', 7, 57, 10, 58),
  block('wall', 10, 57, 30, 58),
  block('wall', 14, 50, 15, 57),
];

const nave: Solid[] = [
  block('wall', 4, 49, 37, 50),
  block('bars', 37, 49.35, 41, 49.65),
  block('wall', 41, 49, 47, 50),
  ...[55, 61, 67, 73].flatMap((z) => [
    round('pillar', 35.5, z, 0.8),
    round('pillar', 42.5, z, 0.8),
  ]),
  round('tomb', 39, 53.5, 1.1),
  brazier(45.8, 58),
  brazier(32.2, 70),
  brazier(45.8, 68.5),
];

/** Each charge that misses opens another line for the archers behind the partitions. */
const feastHall: Solid[] = [
  // The servants' door is the quiet way.
  block('arch', 48, 77, 50.5, 78),
  block('wall', 50.5, 77, 52, 78),
  ...[55, 62].map((x) => block('wall', x, 77, x + 4, 78)),
  ...[52, 59, 66].map((x) => block('cracked', x, 77, x + 3, 78)),
  block('wall', 69, 77, 74, 78),
  block('wall', 63, 78, 64, 82),
  block('cracked', 63, 82, 64, 85),
  block('wall', 63, 85, 64, 88),
  block('table', 53, 65.5, 60, 66.7),
  block('table', 63, 65.5, 68, 66.7),
  round('pillar', 57, 71.5, 0.8),
  round('pillar', 65, 71.5, 0.8),
  round('pillar', 55.5, 85, 0.8),
  block('table', 67, 87, 72, 88.2),
  barrel(49, 90.8),
  barrel(50, 91),
  barrel(73, 76),
  brazier(49.2, 63.2),
  brazier(72.8, 70),
  brazier(57.5, 79.2),
  brazier(66, 90.6),
];

const cloister: Solid[] = [
  block('wall', 48, 61, 68, 62),
  ...gateway(CLOISTER_GATE, 68, 61, 72, 62),
  block('wall', 72, 61, 74, 62),
  block('wall', 47, 40, 48, 42),
  block('arch', 47, 42, 48, 46),
  round('statue', 60.5, 50.5, 0.8),
  ...[53, 58, 63].map((x) => round('pillar', x, 58, 0.7)),
  ...[54, 60, 66].map((x) => round('pillar', x, 43, 0.7)),
  round('tree', 51, 51, 0.45),
  brazier(56.4, 47.4),
  brazier(72.8, 41.2),
];

const antechamber: Solid[] = [
  block('wall', 21, 39, 37, 40),
  ...gateway(WORKS.door, 37, 39, 41, 40),
  block('wall', 41, 39, 74, 40),
  block('wall', 21, 40, 22, 49),
  round('forge', 26, 41.2, 1),
  brazier(35.6, 41),
  brazier(42.4, 41),
];

const piston =
  (group: string) =>
  (x: number, z: number): Solid => ({ ...round('piston', x, z, 1), group, active: false });
const [outerPiston, innerPiston] = WORKS.pillars.map(piston);

/** The pens and their gates, in the wall at `x`. They lie toward `out`, which is -1 or 1. */
function pens(x: number, out: number): Solid[] {
  const [far, near] = [x + 6 * out, x + out];
  const across = (z: number) =>
    block('wall', Math.min(far, near), z, Math.max(far, near) + 1, z + 1);
  return [
    block('wall', x, 11, x + 1, 15),
    ...gateway(WORKS.backPens, x, 15, x + 1, 19),
    block('wall', x, 19, x + 1, 28),
    ...gateway(WORKS.sidePens, x, 28, x + 1, 32),
    block('wall', x, 32, x + 1, 39),
    ...[13, 20, 26, 33].map(across),
    block('wall', far, 14, far + 1, 20),
    block('wall', far, 27, far + 1, 33),
  ];
}

const hall: Solid[] = [
  ...pens(22, -1),
  ...pens(55, 1),
  block('wall', 23, 11, 37, 12),
  ...gateway(WORKS.beacon, 37, 11, 41, 12),
  block('wall', 41, 11, 55, 12),
  block('wall', 32, 2, 33, 11),
  block('wall', 33, 2, 45, 3),
  block('wall', 45, 2, 46, 11),
  ...[19, 32].flatMap((z) => [outerPiston(30, z), outerPiston(48, z)]),
  outerPiston(39, 25.5),
  ...[20.5, 30.5].flatMap((z) => [innerPiston(35.5, z), innerPiston(42.5, z)]),
  innerPiston(28, 25.5),
  innerPiston(50, 25.5),
  round('statue', 33.5, 13.4, 0.9),
  round('statue', 44.5, 13.4, 0.9),
  ...[24.2, 53.8].flatMap((x) => [13.2, 23.5, 36.5].map((z) => brazier(x, z))),
];

const [LEVER, WINCH, KEY, DOOR, BEACON] = [
  at(12, 59.2),
  at(71.5, 79.6),
  at(58, 52.6),
  at(44.4, 41.4),
  at(39, 6),
];
const FORGED = { of: 'ore', count: 2 } as const;

const fixtures: Fixture[] = [
  { kind: 'stairs', ...at(34.4, 80.4), leadsTo: 'ramparts', goesUp: true },
  { kind: 'chest', ...at(5.6, 83.4), holds: { smoke: 1, bolts: 3 } },
  { kind: 'lever', ...LEVER, opens: LIBRARY_GATE },
  { kind: 'relic', ...at(8.5, 53.4), holds: { heart: 1, ore: 2 } },
  { kind: 'shrine', ...at(28, 59.4) },
  { kind: 'shrine', ...at(45.4, 75.2) },
  { kind: 'chest', ...at(50.4, 87), holds: { flasks: 1, ore: 2 } },
  { kind: 'winch', ...WINCH, opens: CLOISTER_GATE },
  { kind: 'shrine', ...at(72.6, 64) },
  { kind: 'chest', ...KEY, holds: { keys: 1, flasks: 1 } },
  { kind: 'mould', ...at(24.4, 43.6), cost: FORGED, holds: { flasks: 2 } },
  { kind: 'mould', ...at(28, 43.6), cost: FORGED, holds: { smoke: 2, bolts: 4 } },
  { kind: 'winch', ...DOOR, cost: { of: 'keys', count: 1 }, opens: WORKS.door },
  { kind: 'shrine', ...at(45.2, 47) },
  { kind: 'beacon', ...BEACON },
];

const LAIR = area(23, 12, 55, 37);
const HALL = area(0, 0, WIDTH, 39.5);

const objectives: Objective[] = [
  {
    text: 'Enter the library',
    hint: 'Wren is sworn to the ramparts, and cannot follow you here.',
    ...at(28, 86),
    area: area(4, 58, 30, 92),
  },
  {
    text: 'Pull the lever behind the stacks',
    hint: 'Stalkers see in the dark. Open the lantern to find them, and keep a shelf between you.',
    ...LEVER,
  },
  {
    text: 'Cross the nave to the feast hall',
    hint: 'The west aisle is dark, but for the Bellman’s lamp. Do not let him ring.',
    ...at(50, 72),
    area: area(48, 62, 74, 92),
  },
  {
    text: 'Turn the winch beyond the cracked walls',
    hint: 'Archers wait behind them. The servants’ door, by the west wall, is unlit.',
    ...WINCH,
  },
  {
    text: 'Take the key from the cloister',
    hint: 'The archers above see light, and the Stalkers need none. A ward looks for you.',
    ...KEY,
  },
  {
    text: 'Unlock the Warden’s door',
    hint: 'The forge beside it takes what ore you have left.',
    ...DOOR,
  },
  {
    text: 'Defeat the Warden',
    hint: 'Its lamp shields it. When the lamp swells, get out of its sight. Then strike.',
    ...at(39, 22),
    slay: 'warden',
  },
  { text: 'Light the beacon', ...BEACON },
];

const enemies: EnemySpawn[] = [
  { kind: 'husk', ...at(21, 84), facing: WEST, route: [at(12, 84)] },
  { kind: 'stalker', ...at(20, 78.5), facing: WEST, route: [at(9, 78.5)] },
  { kind: 'husk', ...at(26, 73.5), facing: WEST, route: [at(17, 73.5)] },
  { kind: 'stalker', ...at(21, 67.5), facing: SOUTH },
  { kind: 'stalker', ...at(6.5, 67), facing: EAST },
  { kind: 'archer', ...at(16.5, 61.5), facing: SOUTH },
  { kind: 'husk', ...at(7, 62), facing: EAST },
  { kind: 'brute', ...at(39, 66), facing: NORTH, route: [at(39, 58), at(39, 71)] },
  { kind: 'husk', ...at(45, 53), facing: SOUTH },
  { kind: 'bellman', ...at(33, 52.5), facing: SOUTH, route: [at(33, 57.5)] },
  { kind: 'brute', ...at(62, 69), facing: SOUTH, route: [at(69, 74), at(61, 74)] },
  { kind: 'husk', ...at(56, 63.6), facing: SOUTH },
  { kind: 'husk', ...at(65, 63.6), facing: SOUTH },
  { kind: 'archer', ...at(54.8, 82.5), facing: at(0.28, -0.96) },
  { kind: 'archer', ...at(60.5, 83), facing: NORTH },
  { kind: 'husk', ...at(58, 89), facing: WEST },
  { kind: 'brute', ...at(69, 83.5), facing: WEST },
  { kind: 'archer', ...at(72, 85), facing: WEST },
  { kind: 'archer', ...at(64, 53.4), facing: SOUTH },
  { kind: 'archer', ...at(63.5, 48), facing: EAST },
  { kind: 'stalker', ...at(55.5, 59), facing: EAST },
  { kind: 'husk', ...at(72, 45), facing: SOUTH, route: [at(72, 54)] },
  { kind: 'bellman', ...at(57, 41.5), facing: EAST, route: [at(69, 41.5)] },
  { kind: 'stalker', ...at(52, 47), facing: NORTH },
  { kind: 'brute', ...at(51, 55), facing: EAST },
  { kind: 'warden', ...at(39, 16), facing: SOUTH, lair: LAIR, hall: HALL },
  { kind: 'husk', ...at(19.5, 30), facing: EAST, pen: WORKS.sidePens },
  { kind: 'husk', ...at(58.5, 29), facing: WEST, pen: WORKS.sidePens },
  { kind: 'archer', ...at(59, 31.4), facing: WEST, pen: WORKS.sidePens },
  { kind: 'stalker', ...at(19.5, 17), facing: EAST, pen: WORKS.backPens },
  { kind: 'stalker', ...at(58.5, 17), facing: WEST, pen: WORKS.backPens },
];

export const WARDENS_HALL: Level = {
  scenery: {
    id: 'wardens-hall',
    name: 'The Warden’s Hall',
    mode: 'campaign',
    theme: 'gilt',
    width: WIDTH,
    depth: DEPTH,
    start: at(39, 85),
    // It is meant to be played with wards.
    hasAllies: true,
    terraces,
    solids: [
      ...[shell, vestibule, library, nave, feastHall, cloister, antechamber, hall].flat(),
      ...ledgesOf(WIDTH, DEPTH, terraces),
      ...bodiesOf(fixtures),
    ],
    floors: [
      floor('grass', 0, 0, WIDTH, DEPTH),
      floor('flagstones', 4, 49, 74, 92),
      floor('flagstones', 22, 39, 74, 49),
      floor('flagstones', 16, 13, 62, 34),
      floor('tiles', 31, 50, 47, 92),
      floor('carpet', 38, 56, 40, 77),

      floor('planks', 4, 58, 30, 92),
      floor('carpet', 51, 68, 71, 70),
      floor('grass', 48, 45, 74, 57),
      floor('tiles', 23, 11, 55, 39),
      floor('tiles', 33, 3, 45, 11),
      floor('mosaic', 30.5, 17, 47.5, 34),
      floor('mosaic', 36, 82, 44, 90),
      floor('carpet', 38, 8, 40, 17),
      floor('carpet', 38, 34, 40, 48),
    ],
    fixtures,
    objectives,
    flocks: [
      { kind: 'moths', ...at(16, 59) },
      { kind: 'moths', ...at(38, 79.2) },
      { kind: 'bats', ...at(39, 62) },
      { kind: 'bats', ...at(60, 56) },
    ],
  },
  enemies,
};
