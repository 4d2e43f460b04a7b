// Stage 1 teaches the lantern, one idea in each area. The way runs through the areas in the order in
// which they stand here.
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
  line,
  NORTH,
  round,
  SOUTH,
  WEST,
} from './masonry.js';

const STABLE_GATE = 'stable gate';
const GATES = 'inner gates';

const approach: Solid[] = [
  block('lowWall', 8, 62, 9, 83),
  block('wall', 31, 62, 32, 83),
  block('lowWall', 9, 82, 31, 83),
  round('tree', 12.5, 68, 0.45),
  round('tree', 28, 70.5, 0.45),
  round('tree', 11.5, 78.5, 0.45),
  // They are for practice, so they stand too far off for the first guard to tend.
  brazier(17.2, 66),
  brazier(22.8, 66),
  barrel(29.8, 63.2),
  barrel(28.8, 63),
];

const courtyard: Solid[] = [
  block('wall', 3, 61, 18, 62),
  block('wall', 22, 61, 33, 62),
  block('arch', 33, 61, 37, 62),
  block('arch', 18, 61, 22, 62),
  round('tower', 16.3, 61.5, 1.7),
  round('tower', 23.7, 61.5, 1.7),
  block('wall', 3, 5, 4, 61),
  block('wall', 38, 51, 39, 61),
  ...gateway(GATES, 38, 47, 39, 51),
  block('wall', 38, 39, 39, 47),
  round('well', 20, 46.5, 1.3),
  block('wall', 9, 51, 14, 52),
  block('wall', 9, 47, 10, 51),
  block('wall', 26, 52, 31, 53),
  line('wall', at(27.5, 41), at(31.5, 44)),
  block('lowWall', 6, 41, 13, 41.8),
  block('lowWall', 13, 37, 13.8, 41.8),
  block('lowWall', 14, 55, 17, 55.8),
  block('crates', 27, 58.8, 30, 60.8),
  barrel(30.8, 60.2),
  barrel(5, 35),
  brazier(16.2, 36.2),
  brazier(23.8, 36.2),
  brazier(35, 48),
];

const stables: Solid[] = [
  block('wall', 37, 61, 70, 62),
  ...gateway(STABLE_GATE, 70, 61, 74, 62),
  block('wall', 74, 61, 76, 62),
  block('wall', 76, 56, 77, 83),
  block('wall', 32, 82, 76, 83),
  block('wall', 39, 62, 40, 72),
  ...[46, 52, 58].map((x) => block('wall', x, 62, x + 1, 68)),
  block('wall', 64, 62, 65, 74),
  block('crates', 45, 73, 48, 75),
  block('crates', 53, 76, 55, 79),
  block('crates', 58, 71.5, 60, 73.5),
  block('crates', 69, 73, 72, 75),
  block('table', 41, 79.4, 45, 80.6),
  block('lowWall', 66.5, 68, 71, 68.8),
  barrel(33, 81),
  barrel(34, 81.2),
  barrel(48.8, 74.4),
  barrel(75, 80.8),
  barrel(53.9, 63),
  round('tree', 35, 77, 0.45),
  brazier(41.2, 70.5),
  brazier(56, 69.5),
  brazier(75, 64),
  brazier(66, 80.6),
  // The walk that leads back west, to the colonnade.
  block('crates', 61, 56, 63, 58),
  block('crates', 52, 59, 54.5, 61),
  brazier(66, 56.8),
  brazier(45.2, 56.8),
];

const colonnade: Solid[] = [
  block('wall', 39, 55, 40, 56),
  block('arch', 40, 55, 44, 56),
  block('wall', 44, 55, 77, 56),
  block('wall', 39, 42, 71, 43),
  block('arch', 71, 42, 75, 43),
  block('wall', 75, 42, 76, 43),
  block('wall', 76, 15, 77, 55),
  ...[45, 49, 53, 57, 61, 65].flatMap((x) => [
    round('pillar', x, 46.5, 0.65),
    round('pillar', x, 51.5, 0.65),
  ]),
  block('lowWall', 68.5, 46, 69.3, 52),
  brazier(55, 43.8),
  brazier(74.8, 53.6),
  brazier(71, 49),
];

const guardroom: Solid[] = [
  block('wall', 39, 15, 62, 16),
  block('wall', 65, 15, 76, 16),
  block('wall', 55, 16, 56, 18),
  ...gateway(GATES, 55, 18, 56, 22),
  block('wall', 55, 22, 56, 42),
  block('wall', 61, 35, 76, 36),
  block('wall', 56, 35, 57, 36),
  block('arch', 57, 35, 61, 36),
  block('wall', 60, 25, 61, 30),
  block('wall', 61, 29, 65, 30),
  block('crates', 69, 29, 72, 31),
  block('crates', 64, 20, 66, 22),
  block('table', 68.5, 23.2, 72.5, 24.6),
  barrel(75.2, 17),
  barrel(74.2, 16.8),
  barrel(75.2, 34),
  brazier(67, 17),
  brazier(65.5, 27),
  brazier(74.8, 27),
  brazier(62.2, 37),
];

/** The secret. It shows through the wall to whoever pulls the guardroom's lever. */
const hiddenStore: Solid[] = [
  block('cracked', 62, 15, 65, 16),
  block('wall', 57, 9, 58, 15),
  block('wall', 57, 8, 67, 9),
  block('wall', 66, 9, 67, 15),
  barrel(65.2, 9.8),
];

const garden: Solid[] = [
  block('wall', 38, 5, 39, 35),
  ...gateway(GATES, 38, 35, 39, 39),
  block('hedge', 47, 23, 55, 24.2),
  block('hedge', 42, 20, 43.2, 28),
  block('hedge', 46.5, 33, 52, 34.2),
  block('hedge', 46.5, 34.2, 47.7, 38),
  round('statue', 47.5, 28.6, 0.8),
  round('tree', 41, 17.8, 0.45),
  round('tree', 53, 40, 0.45),
  brazier(53.8, 26),
  brazier(40.2, 33.4),
];

const innerWard: Solid[] = [
  block('wall', 4, 33, 18, 34),
  ...gateway(GATES, 18, 33, 22, 34),
  block('wall', 22, 33, 38, 34),
  round('tower', 16.3, 33.5, 1.7),
  round('tower', 23.7, 33.5, 1.7),
  block('wall', 4, 5, 38, 6),
  ...[12, 28].flatMap((x) => [round('pillar', x, 25, 0.9), round('pillar', x, 17, 0.9)]),
  round('statue', 20, 21, 0.9),
  block('wall', 7, 20.5, 9.5, 21.5),
  block('wall', 31, 20.5, 35, 21.5),
  block('lowWall', 9, 12, 16, 12.8),
  block('lowWall', 24, 12, 31, 12.8),
  block('crates', 34.5, 29.5, 37.5, 31.5),
  brazier(5.2, 28),
  brazier(36.8, 16),
];

const fixtures: Fixture[] = [
  { kind: 'chest', ...at(6, 36.5), holds: { bolts: 3 } },
  { kind: 'shrine', ...at(33.6, 68) },
  { kind: 'chest', ...at(49.5, 63.2), holds: { bolts: 3 } },
  { kind: 'lever', ...at(67.5, 63), opens: STABLE_GATE },
  { kind: 'shrine', ...at(40.2, 58) },
  { kind: 'shrine', ...at(70.5, 37.4) },
  { kind: 'chest', ...at(72, 17.2), holds: { bolts: 3, flasks: 1 } },
  { kind: 'lever', ...at(60, 17), opens: GATES },
  { kind: 'chest', ...at(50.4, 36), holds: { keys: 1 } },
  { kind: 'shrine', ...at(33.5, 35.4) },
  { kind: 'chest', ...at(60.5, 13), holds: { ore: 3, smoke: 2, flasks: 1 } },
  { kind: 'stairs', ...at(20, 7.6), cost: { of: 'keys', count: 1 }, leadsTo: 'undercroft' },
  { kind: 'chest', ...at(73.5, 57), holds: { bolts: 3 } },
  { kind: 'relic', ...at(63.5, 11.4), holds: { cloak: 1 } },
];

const objectives: Objective[] = [
  {
    text: 'Pass under the arch',
    hint: 'Your lantern shows you the way. It also shows you to the guards.',
    ...at(20, 59),
    area: area(4, 34, 38, 60),
  },
  {
    text: 'Find the way to the stables',
    hint: 'Running is heard. With the lantern shut you walk in silence, and their cones shrink.',
    ...at(35, 64),
    area: area(32, 62, 76, 82),
  },
  {
    text: 'Pull the lever at the far end of the stables',
    hint: 'A brazier lights you, even with the lantern shut. Go round its pool, or put it out.',
    ...at(67.5, 63),
  },
  {
    text: 'Follow the walk west to the colonnade',
    hint: 'A bolt shot at a far wall draws a guard away.',
    ...at(42, 53.5),
    area: area(39, 43, 76, 55),
  },
  {
    text: 'Get past the archers of the colonnade',
    hint: 'Look from behind a pillar, learn their round, and move when their backs are turned.',
    ...at(73, 40),
    area: area(56, 16, 76, 42),
  },
  {
    text: 'Pull the gate lever in the guardroom',
    hint: 'Too many? Turn a corner, shut the lantern, and strike as they search.',
    ...at(60, 17),
  },
  { text: 'Take the key from the garden chest', ...at(50.4, 36) },
  { text: 'Enter the inner ward by the great gate', ...at(20, 31), area: area(4, 6, 38, 33) },
  {
    text: 'Unlock the stairs and go down',
    hint: 'They all watch the gate. The walls are dark.',
    ...at(20, 7.6),
  },
];

const enemies: EnemySpawn[] = [
  // The courtyard: a back to strike, and then a gaze to pass in the dark.
  { kind: 'husk', ...at(21, 54), facing: NORTH },
  { kind: 'husk', ...at(24, 43), facing: NORTH, route: [at(24, 39), at(16.5, 39), at(16.5, 43)] },
  { kind: 'husk', ...at(34, 50.5), facing: at(-0.6, 0.8) },
  { kind: 'archer', ...at(10.5, 39), facing: EAST },

  // The stables: the stalls watch a pool of light, and the south lane is dark.
  { kind: 'husk', ...at(43, 65), facing: SOUTH, route: [at(43, 70.5), at(50, 70.5), at(43, 70.5)] },
  { kind: 'husk', ...at(50, 78), facing: EAST },
  { kind: 'husk', ...at(55.5, 65), facing: SOUTH },
  { kind: 'husk', ...at(61.5, 65), facing: SOUTH },
  { kind: 'archer', ...at(62, 76), facing: NORTH, route: [at(62, 71)] },
  { kind: 'husk', ...at(73.5, 77), facing: WEST, route: [at(68, 78)] },
  { kind: 'husk', ...at(73.5, 67), facing: SOUTH },
  { kind: 'archer', ...at(68.5, 66.5), facing: EAST },
  // The walk is too narrow to slip along. The archer has to be drawn off, or shot.
  { kind: 'husk', ...at(59, 57.5), facing: WEST },
  { kind: 'archer', ...at(49, 57.5), facing: EAST },

  // The colonnade: the archers stand in firelight, so their round can be watched from the dark.
  { kind: 'husk', ...at(63, 49), facing: WEST, route: [at(55, 49)] },
  { kind: 'archer', ...at(71, 47), facing: WEST, route: [at(74.5, 47.5)] },
  { kind: 'archer', ...at(72.5, 49), facing: at(-0.8, 0.6) },
  { kind: 'archer', ...at(71, 51), facing: WEST, route: [at(72.5, 53.5)] },

  // The guardroom: they sit in the light, and the passage behind them is dark. The gate is loud.
  { kind: 'husk', ...at(68, 26), facing: EAST },
  { kind: 'husk', ...at(70.5, 22), facing: SOUTH },
  { kind: 'husk', ...at(73.5, 25), facing: WEST },
  { kind: 'husk', ...at(63, 24), facing: EAST },
  { kind: 'archer', ...at(68, 19), facing: SOUTH },
  { kind: 'archer', ...at(74, 20.5), facing: SOUTH },
  { kind: 'husk', ...at(67, 32.5), facing: EAST, route: [at(73.5, 32.5)] },

  // The garden.
  { kind: 'husk', ...at(45, 19), facing: SOUTH, route: [at(45, 31), at(40.5, 30), at(40.5, 20)] },
  { kind: 'husk', ...at(44, 39.5), facing: EAST },
  { kind: 'archer', ...at(52, 30), facing: WEST },

  // The inner ward: a line that faces the gate, with a dark way round each end.
  { kind: 'husk', ...at(16, 19), facing: SOUTH },
  { kind: 'husk', ...at(24, 19), facing: SOUTH },
  { kind: 'husk', ...at(18.5, 11), facing: SOUTH },
  { kind: 'husk', ...at(21.5, 11), facing: SOUTH },
  ...[11, 14].map((x): EnemySpawn => ({ kind: 'archer', ...at(x, 11.2), facing: at(0.6, 0.8) })),
  ...[26, 29].map((x): EnemySpawn => ({ kind: 'archer', ...at(x, 11.2), facing: at(-0.6, 0.8) })),
];

export const GATEHOUSE: Level = {
  scenery: {
    id: 'gatehouse',
    name: 'The Gatehouse',
    mode: 'campaign',
    width: 80,
    depth: 86,
    start: at(20, 74),
    openAir: area(0, 62, 32, 86),
    rain: area(0, 34, 39, 86),
    flocks: [
      { kind: 'moths', ...at(17.2, 66) },
      { kind: 'moths', ...at(56, 69.5) },
      { kind: 'moths', ...at(40.2, 33.4) },
      { kind: 'bats', ...at(20, 42) },
      { kind: 'bats', ...at(57, 49) },
    ],
    solids: [
      ...approach,
      ...courtyard,
      ...stables,
      ...colonnade,
      ...guardroom,
      ...garden,
      ...innerWard,
      ...hiddenStore,
      ...bodiesOf(fixtures),
      round('cart', 26.5, 76.5, 1.1),
      round('cart', 6.5, 58, 1.1),
    ],
    floors: [
      floor('grass', 0, 0, 80, 86),
      floor('path', 18, 62, 22, 86),
      floor('flagstones', 4, 34, 39, 62),
      floor('grass', 4, 53, 12, 61),
      floor('grass', 24, 54, 31, 61),
      floor('flagstones', 33, 62, 38, 74),
      floor('path', 34, 70, 76, 81),
      floor('flagstones', 49, 69, 63, 76),
      floor('planks', 40, 62, 64, 68),
      floor('flagstones', 65, 62, 76, 72),
      floor('flagstones', 39, 55, 76, 62),
      floor('grass', 4, 43, 8, 53),
      floor('tiles', 39, 42, 76, 55),
      floor('carpet', 41, 48, 67, 50),
      floor('flagstones', 55, 16, 76, 42),
      floor('planks', 62, 17, 75, 28),
      floor('flagstones', 58, 9, 66, 16),
      floor('path', 44, 19, 55, 22),
      floor('path', 44, 22, 46, 38),
      floor('path', 39, 36, 44, 38),
      floor('flagstones', 4, 6, 38, 34),
      floor('tiles', 14, 6, 26, 28),
      floor('carpet', 19, 9, 21, 19),
    ],
    fixtures,
    objectives,
  },
  enemies,
};
