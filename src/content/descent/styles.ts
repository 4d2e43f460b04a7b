// What makes the floors of each palette their own.
import type { Floor, SolidKind, Theme } from '../../world/level.js';

export interface Style {
  theme: Theme;
  /** A floor takes one word from each list as its name. */
  names: [string[], string[]];
  floor: Floor['kind'];
  /** What `h` and `T` stand for in a pattern. */
  screen: SolidKind;
  growth: SolidKind;
  /** How many tiles long a passage between two rooms may be. With 0 they share a wall. */
  gaps: number[];
  /** How much a room is drawn to lie against others, and to lie level with the first. */
  huddle: number;
  flatness: number;
  /** The rooms are cut out of rock. */
  isCave?: boolean;
  /** The rooms lie on a north-south axis, and in wings that mirror each other. */
  isSymmetric?: boolean;
  /** Of the outer corners, the percentage that have a tower. */
  towers: number;
}

export const STYLES: Record<Theme, Style> = {
  // A keep: courts and halls that huddle wall to wall.
  moss: {
    theme: 'moss',
    names: [
      ['Outer', 'Ivied', 'Fallen', 'Old', 'Rainy', 'Green'],
      ['Ward', 'Bailey', 'Courts', 'Close', 'Yards'],
    ],
    floor: 'flagstones',
    screen: 'hedge',
    growth: 'tree',
    gaps: [0],
    huddle: 3,
    flatness: 0,
    towers: 45,
  },
  // Caves, with thick rock and tunnels between them.
  ember: {
    theme: 'ember',
    names: [
      ['Drowned', 'Smouldering', 'Hollow', 'Lost', 'Glimmering', 'Black'],
      ['Delving', 'Deeps', 'Workings', 'Cellars', 'Seam'],
    ],
    floor: 'cave',
    screen: 'rock',
    growth: 'crystal',
    gaps: [1, 2],
    huddle: 1,
    flatness: 0,
    isCave: true,
    towers: 0,
  },
  // Outworks strung from east to west, with open causeways between them.
  frost: {
    theme: 'frost',
    names: [
      ['Frozen', 'White', 'Windy', 'Last', 'Silent', 'Rimed'],
      ['Bastions', 'Outworks', 'Walk', 'Watch', 'Redoubts'],
    ],
    floor: 'flagstones',
    screen: 'hedge',
    growth: 'tree',
    gaps: [0, 3, 4],
    huddle: -1,
    flatness: 7,
    towers: 70,
  },
  // A palace.
  gilt: {
    theme: 'gilt',
    names: [
      ['Gilded', 'Candlelit', 'Empty', 'Royal', 'Dusty', 'Mourning'],
      ['Palace', 'Apartments', 'Halls', 'Chancery', 'Abbey'],
    ],
    floor: 'tiles',
    screen: 'hedge',
    growth: 'statue',
    gaps: [0],
    huddle: 2,
    flatness: 0,
    isSymmetric: true,
    towers: 15,
  },
};
