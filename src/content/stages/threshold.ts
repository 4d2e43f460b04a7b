import type { Level } from '../../world/level.js';
import { area, at, block, brazier, EAST, floor, round, WEST } from './masonry.js';

/** The scene behind the title: the lantern-bearer before the keep's gate, and the watch beyond it. */
export const THRESHOLD: Level = {
  scenery: {
    id: 'threshold',
    name: 'Duskward',
    mode: 'campaign',
    width: 40,
    depth: 26,
    start: at(20, 16),
    rain: area(0, 0, 40, 26),
    flocks: [
      { kind: 'moths', ...at(16.8, 14.6) },
      { kind: 'moths', ...at(23.2, 14.6) },
      { kind: 'bats', ...at(21, 8) },
    ],
    solids: [
      block('wall', 2, 11, 18, 12),
      block('arch', 18, 11, 22, 12),
      block('bars', 18, 11.35, 22, 11.65),
      block('wall', 22, 11, 38, 12),
      round('tower', 16.3, 11.5, 1.7),
      round('tower', 23.7, 11.5, 1.7),
      block('wall', 2, 1, 3, 11),
      block('wall', 37, 1, 38, 11),
      block('wall', 3, 1, 37, 2),
      block('lowWall', 12, 19, 16, 19.8),
      round('statue', 26.5, 17, 0.8),
      round('cart', 13, 16.5, 1.1),
      brazier(16.8, 14.6),
      brazier(23.2, 14.6),
      brazier(20, 3.4),
    ],
    floors: [
      floor('grass', 0, 0, 40, 26),
      floor('flagstones', 3, 2, 37, 12),
      floor('path', 13, 12, 28, 18),
      floor('path', 18, 12, 22, 26),
    ],
    fixtures: [],
    objectives: [{ text: '', ...at(20, 12) }],
  },
  enemies: [
    { kind: 'husk', ...at(13, 6.5), facing: EAST, route: [at(27, 6.5)] },
    { kind: 'brute', ...at(26, 4.5), facing: WEST, route: [at(15, 5)] },
  ],
};
