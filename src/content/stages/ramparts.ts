// Stage 3 asks the hero to stay dark, and to see by wards and by Wren. Guards above cannot be seen
// from below, and they see any light. The way runs east through the yard to the cell, north along the
// wall walk, west through the hedges to the bastion, east up to the heights, over the bridge to the
// outwork, and back to the highest terrace.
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

const [WIDTH, DEPTH] = [102, 66];
const CELL = 'cell';
const HEDGE_GATE = 'hedge gate';
const HIGH_GATE = 'high gate';

const terraces = [
  terrace(area(4, 50, 20, 62)),
  ramp(area(20, 56, 24, 60), 'maxX'),
  terrace(area(52, 24, 68, 51)),
  ramp(area(48, 46, 52, 50), 'minX'),
  ramp(area(48, 39, 52, 43), 'minX'),
  terrace(area(11, 27, 23, 37)),
  ramp(area(7, 30, 11, 34), 'minX'),
  terrace(area(36, 4, 68, 23)),
  ramp(area(32, 14, 36, 18), 'minX'),
  terrace(area(54, 4, 68, 14), 2),
  ramp(area(62, 14, 66, 18), 'maxZ', 2),
  terrace(area(68, 18, 78, 23)),
  terrace(area(78, 12, 92, 25)),
  ramp(area(86, 25, 90, 29), 'maxZ'),
  terrace(area(70, 34, 80, 47)),
  ramp(area(80, 42, 84, 46), 'maxX'),
  ramp(area(76, 30, 80, 34), 'minZ'),
];

const curtain: Solid[] = [
  block('wall', 3, 3, 69, 4),
  block('wall', 3, 4, 4, 62),
  block('wall', 68, 4, 69, 18),
  block('wall', 68, 23, 69, 62),
  block('lowWall', 3, 62, 69, 63),
  round('tower', 3.5, 3.5, 1.7),
  round('tower', 3.5, 43.5, 1.7),
];

const yard: Solid[] = [
  block('wall', 4, 43, 52, 44),
  block('crates', 28, 50, 31, 52),
  block('crates', 36, 56, 38, 59),
  block('wall', 41, 48, 42, 54),
  block('crates', 52, 55, 54, 57),
  round('well', 34, 47.5, 1.1),
  round('tree', 8, 46.5, 0.45),
  barrel(31.8, 51),
  barrel(18.6, 51.4),
  brazier(5.5, 60.5),
  brazier(18.4, 55),
  brazier(46.5, 45),
  brazier(52.5, 60.8),
  block('bars', 62, 55, 68, 55.3),
  { ...block('grate', 62, 55.3, 62.3, 62), group: CELL },
];

const wallWalk: Solid[] = [
  block('wall', 52, 43, 59, 44),
  ...gateway(CELL, 59, 43, 63, 44),
  block('wall', 63, 43, 68, 44),
  round('pillar', 60.5, 34.5, 0.7),
  round('pillar', 64.5, 29.5, 0.7),
  block('crates', 65, 36, 67, 39),
  brazier(66.5, 45.2),
  brazier(53.6, 37.4),
  brazier(53.6, 25.6),
];

/** From the wall walk, an eye or a ward sees over all of them. */
const hedges: Solid[] = [
  block('hedge', 46, 27, 47, 38),
  block('hedge', 41, 37, 46, 38),
  block('hedge', 41, 31, 42, 34),
  block('hedge', 38, 30, 43, 31),
  block('hedge', 37, 34, 38, 43),
  block('hedge', 42, 24, 43, 27),
  block('wall', 33, 24, 34, 35),
  ...gateway(HEDGE_GATE, 33, 35, 34, 39),
  block('wall', 33, 39, 34, 43),
  round('statue', 49.5, 31.5, 0.8),
  brazier(35.2, 25.2),
];

const bastion: Solid[] = [
  block('wall', 4, 23, 26, 24),
  block('arch', 26, 23, 30, 24),
  block('wall', 30, 23, 68, 24),
  block('wall', 27, 32, 28, 37),
  block('crates', 15, 40, 18, 42),
  round('pillar', 16.5, 31.5, 0.7),
  round('tree', 6, 26, 0.45),
  brazier(12.6, 28.6),
  brazier(21.4, 35.4),
  brazier(25, 25),
];

const heights: Solid[] = [
  block('wall', 21, 11, 22, 18),
  block('crates', 26, 8, 29, 10),
  round('pillar', 42.5, 10.5, 0.75),
  round('pillar', 42.5, 18.5, 0.75),
  round('pillar', 48.5, 10.5, 0.75),
  round('pillar', 48.5, 18.5, 0.75),
  round('statue', 56.5, 6.5, 0.8),
  round('tree', 15, 19, 0.45),
  brazier(37.6, 12.6),
  brazier(59, 5.6),
  brazier(66.2, 5.6),
  brazier(60.8, 15.4),
  // The secret.
  block('wall', 4, 11, 8, 12),
  block('cracked', 8, 11, 11, 12),
  block('wall', 11, 4, 12, 12),
];

/** Its yard lies between two terraces: one to watch from, and one that watches. */
const outwork: Solid[] = [
  ...gateway(HIGH_GATE, 62, 13, 66, 14),
  block('wall', 69, 9, 99, 10),
  block('wall', 98, 10, 99, 51),
  block('lowWall', 69, 51, 99, 52),
  round('tower', 98.5, 9.5, 1.7),
  round('pillar', 82.5, 16.5, 0.75),
  round('pillar', 87.5, 19.5, 0.75),
  round('ballista', 90, 14.4, 1.1),
  block('crates', 83, 33, 86, 35),
  block('crates', 91, 36, 93, 39),
  block('wall', 87, 41, 88, 47),
  block('cracked', 93, 43, 96, 44),
  round('tree', 95.5, 30, 0.45),
  round('cart', 94.5, 48.4, 1.1),
  round('statue', 75, 40.5, 0.8),
  brazier(79.4, 13.6),
  brazier(91.5, 27.5),
  brazier(71.6, 35.6),
  brazier(84.5, 49.4),
];
const WINCH = at(74.5, 35.8);

const [WARDS, CAGE, LEVER, KEY, STAIRS] = [
  at(14, 52.4),
  at(60.6, 56.5),
  at(38.5, 25.2),
  at(20, 29),
  at(62.6, 6.6),
];

const fixtures: Fixture[] = [
  { kind: 'stairs', ...at(8, 52.6), leadsTo: 'undercroft', goesUp: true },
  { kind: 'chest', ...WARDS, holds: { wards: 2, bolts: 4 } },
  { kind: 'cage', ...CAGE, opens: CELL },
  { kind: 'shrine', ...at(64.5, 41.2) },
  { kind: 'chest', ...at(66, 25.6), holds: { flasks: 1, smoke: 1 } },
  { kind: 'lever', ...LEVER, opens: HEDGE_GATE },
  { kind: 'shrine', ...at(31.6, 40.6) },
  { kind: 'chest', ...KEY, holds: { keys: 1, flasks: 1 } },
  { kind: 'shrine', ...at(31, 20.6) },
  { kind: 'chest', ...at(7.5, 8), holds: { wards: 1, flasks: 1, bolts: 4 } },
  { kind: 'stairs', ...STAIRS, cost: { of: 'keys', count: 1 }, leadsTo: 'wardens-hall' },
  { kind: 'relic', ...at(9.4, 6), holds: { quiver: 1 } },
  { kind: 'shrine', ...at(84.4, 23) },
  { kind: 'chest', ...at(96.4, 41), holds: { flasks: 1, smoke: 1 } },
  { kind: 'winch', ...WINCH, opens: HIGH_GATE },
];

const objectives: Objective[] = [
  {
    text: 'Take the wards from the chest',
    hint: 'From high ground you see down, and they cannot see up.',
    ...WARDS,
  },
  {
    text: 'Free the prisoner across the yard',
    hint: 'Archers above see any light, and you cannot see them. Cross in the dark.',
    ...CAGE,
  },
  {
    text: 'Climb the steps to the wall walk',
    hint: 'You see all that Wren sees.',
    ...at(61, 41),
    area: area(52, 24, 68, 43),
  },
  {
    text: 'Plant a ward above the hedges',
    hint: 'A ward sees for you while your lantern is shut. Guards who see it will break it.',
    ...at(54, 32),
    // Wherever it shows any of them.
    area: area(34, 24, 62, 43),
    needsWard: true,
  },
  {
    text: 'Pull the lever beyond the hedges',
    hint: 'A Stalker sees in the dark. Find the lane that it does not watch.',
    ...LEVER,
  },
  {
    text: 'Take the key from the bastion',
    hint: 'Send Wren up first, and see through her eyes.',
    ...KEY,
  },
  { text: 'Cross the bridge east of the heights', ...at(81, 20.5), area: area(78, 12, 92, 25) },
  {
    text: 'Turn the winch across the outwork’s yard',
    hint: 'Look before you go down. There is more than one ramp.',
    ...WINCH,
  },
  { text: 'Climb to the highest terrace', ...at(64, 12), area: area(54, 4, 68, 14) },
  { text: 'Unlock the stairs and go down', ...STAIRS },
];

const enemies: EnemySpawn[] = [
  { kind: 'husk', ...at(23, 47), facing: EAST, route: [at(14, 47), at(25, 47)] },
  { kind: 'husk', ...at(30, 54.5), facing: EAST },
  { kind: 'husk', ...at(39, 52), facing: NORTH, route: [at(39, 46), at(45, 46.5)] },
  { kind: 'husk', ...at(49, 58), facing: EAST },
  { kind: 'husk', ...at(57, 58.5), facing: EAST },
  { kind: 'archer', ...at(57, 49), facing: SOUTH },
  { kind: 'archer', ...at(64, 49), facing: SOUTH },
  { kind: 'husk', ...at(58, 30), facing: WEST, route: [at(62, 27), at(63, 33)] },
  { kind: 'archer', ...at(62, 26), facing: WEST },
  { kind: 'husk', ...at(44.5, 35.5), facing: at(-0.8, 0.6) },
  { kind: 'husk', ...at(43.5, 33), facing: SOUTH },
  { kind: 'husk', ...at(49.5, 26), facing: SOUTH, route: [at(48, 36)] },
  { kind: 'husk', ...at(39.5, 32.5), facing: SOUTH, route: [at(39.5, 41)] },
  { kind: 'archer', ...at(40.5, 28.5), facing: WEST },
  { kind: 'husk', ...at(25, 39), facing: WEST, route: [at(11, 39)] },
  { kind: 'husk', ...at(25.5, 29), facing: SOUTH },
  { kind: 'archer', ...at(21, 32.5), facing: at(0.6, 0.8) },
  { kind: 'archer', ...at(15, 35), facing: SOUTH },
  { kind: 'husk', ...at(14.5, 29.5), facing: SOUTH },
  { kind: 'husk', ...at(18, 14), facing: SOUTH, route: [at(18, 8), at(24, 8)] },
  { kind: 'archer', ...at(38, 8), facing: WEST },
  { kind: 'husk', ...at(45, 13), facing: WEST },
  { kind: 'husk', ...at(45.5, 16), facing: WEST },
  { kind: 'husk', ...at(56, 19), facing: WEST, route: [at(51, 15)] },
  { kind: 'archer', ...at(56, 11.5), facing: NORTH },
  { kind: 'archer', ...at(59.5, 12), facing: NORTH },
  { kind: 'husk', ...at(65, 9.5), facing: WEST },
  { kind: 'stalker', ...at(36, 28), facing: SOUTH },
  { kind: 'brute', ...at(15, 9), facing: EAST },
  { kind: 'archer', ...at(85, 15), facing: WEST },
  { kind: 'husk', ...at(89, 22), facing: WEST, route: [at(84, 20)] },
  { kind: 'brute', ...at(82, 48.5), facing: WEST, route: [at(74, 49)] },
  { kind: 'stalker', ...at(95, 38), facing: at(-0.6, 0.8) },
  { kind: 'stalker', ...at(89.5, 45), facing: EAST },
  { kind: 'husk', ...at(85.5, 44), facing: NORTH },
  { kind: 'archer', ...at(78, 36.5), facing: at(0.8, 0.6) },
  { kind: 'archer', ...at(78, 40), facing: EAST },
  { kind: 'husk', ...at(72.5, 44), facing: EAST },
];

export const RAMPARTS: Level = {
  scenery: {
    id: 'ramparts',
    name: 'The Ramparts',
    mode: 'campaign',
    width: WIDTH,
    depth: DEPTH,
    start: at(10, 56),
    openAir: area(4, 50, 20, 62),
    theme: 'frost',
    hasAllies: true,
    rain: area(0, 0, WIDTH, DEPTH),
    terraces,
    solids: [
      ...[curtain, yard, wallWalk, hedges, bastion, heights, outwork].flat(),
      ...ledgesOf(WIDTH, DEPTH, terraces),
      ...bodiesOf(fixtures),
      round('ballista', 15.5, 59.6, 1.1),
      round('ballista', 66, 33.4, 1.1),
      round('ballista', 51.5, 6.4, 1.1),
      round('cart', 45, 59.4, 1.1),
    ],
    floors: [
      floor('grass', 0, 0, WIDTH, DEPTH),
      floor('flagstones', 24, 45, 48, 61),
      floor('grass', 30, 53, 35, 61),
      floor('flagstones', 48, 51, 68, 62),
      floor('planks', 62, 55, 68, 62),
      floor('path', 38, 39, 48, 42),
      floor('flagstones', 4, 37, 33, 43),
      floor('flagstones', 23, 24, 33, 37),
      floor('path', 26, 14, 32, 24),
      floor('flagstones', 4, 4, 11, 12),
      floor('flagstones', 80, 29, 94, 49),
    ],
    fixtures,
    objectives,
    flocks: [
      { kind: 'moths', ...at(18.4, 55) },
      { kind: 'bats', ...at(43, 33) },
      { kind: 'bats', ...at(24, 12) },
    ],
  },
  enemies,
  soldiers: [{ kind: 'scout', leader: 0, isCaptive: true, ...at(65, 58.5) }],
};
