// Where a floor begins and ends, and the dead ends that hold its prizes.
import type { Pattern } from './pattern.js';

export const ENDS: Pattern[] = [
  // Two fires mark the way in.
  {
    name: 'porch',
    role: 'start',
    plan: `
      |x,....,x|........|
      |,......,|..****..|
      |.f.@@.f.|..****..|
      |...@@...|..****..|
      |,......,|..****..|
      |x,....,x|........|`,
    guards: [],
  },
  // A ruin gives cover from the first step.
  {
    name: 'ruin',
    role: 'start',
    themes: ['moss', 'frost', 'ember'],
    floor: 'grass',
    plan: `
      |  ....,x|....=...|
      |  .T...,|....=...|
      |.....#..|========|
      |..@..#..|..=.....|
      |f...##..|..=.....|
      |,...... |..=.....|
      |x,..y.. |..=.....|`,
    guards: [],
  },
  // A screen stands between the hero and the far doors.
  {
    name: 'vestibule',
    role: 'start',
    floor: 'tiles',
    plan: `
      |  ....  |...==...|
      |.S....S.|...==...|
      |...hh...|........|
      |...@@...|...==...|
      |.p....p.|...==...|
      | f....f |...==...|`,
    guards: [],
  },
  // The stairs lie at the end of a lit aisle, and the walls are dark.
  {
    name: 'stair hall',
    role: 'stairs',
    floor: 'tiles',
    plan: `
      | x,,,,,,x |..........|
      |x,,,>>,,,x|....==....|
      |,,3,,,,4,,|....==....|
      |..ll..ll..|....==....|
      |.1......2.|....==....|
      |..p.ff.p..|..........|
      |..........|....==....|
      |  ......  |....==....|`,
    guards: ['foot 1 E 2', 'bow 3 S', 'heavy 4 S'],
  },
  // The stairs are in the middle, and a guard walks round them.
  {
    name: 'stair well',
    role: 'stairs',
    plan: `
      |x,....,x|........|
      |,1..5.2,|.******.|
      |..p..p..|.******.|
      |f..>>...|.******.|
      |...>>..f|.******.|
      |..p..p..|.******.|
      |,4.6..3,|.******.|
      |x,....,x|........|`,
    guards: ['foot 1 E 234', 'lurker 5 S', 'bow 6 N'],
  },
  // The stairs are on high ground, which must be climbed blind.
  {
    name: 'stair head',
    role: 'stairs',
    themes: ['frost', 'moss'],
    plan: `
      | ,,,,,,,, |.^^^^^^^^.|
      | ,f,>>,f, |.^^^^^^^^.|
      | ,,,,,,,, |.^^^^^^^^.|
      | ,1,,,,4, |.^^^^^^^^.|
      |....,,....|....//....|
      |..k.,,....|....//....|
      |.2......3.|..........|
      |x,......,x|..........|`,
    guards: ['bow 1 S', 'foot 2 E 3', 'foot 4 S'],
  },
  // The prize is in plain view behind bars. Its lever is in the light, and the grate is loud.
  {
    name: 'strongroom',
    role: 'vault',
    floor: 'tiles',
    plan: `
      |x,,,,,,x|........|
      |,,,%,,,,|..****..|
      |,,,,,,,,|..****..|
      |#bbGGbb#|..****..|
      |.1....2.|..****..|
      |.L....3.|........|
      |f.......|........|
      |  ....  |........|`,
    guards: ['foot 1 E 2', 'bow 3 W'],
  },
  // An empty room, but for a glow that shows through a crack.
  {
    name: 'false wall',
    role: 'vault',
    plan: `
      |,,,,,   |-----...|
      |,f,%,   |-----...|
      |,,,,,   |-----...|
      |##cc#..S|........|
      |........|........|
      |.m..$.1.|........|
      |,.......|........|
      |x,....  |........|`,
    guards: ['lurker 1 W'],
  },
  // The shrine is seen through a window, and reached round the back of its screen.
  {
    name: 'sanctum',
    role: 'vault',
    floor: 'tiles',
    plan: `
      | x,,,,x |........|
      |x,,,,3,x|........|
      |,,#,,#,,|..****..|
      |,,#++#,,|..****..|
      |,,#,,#,,|..****..|
      |.1#bb#..|..****..|
      |......2.|...==...|
      | f....f |...==...|`,
    guards: ['foot 1 S 2', 'lurker 3 W'],
  },
  // The Warden shifts the pillars that shelter you from its flare.
  {
    name: 'lair',
    role: 'lair',
    floor: 'tiles',
    plan: `
      |       x,,,,,,x       |......................|
      |       ,,,!!,,,       |......................|
      |       ,,,,,,,,       |..........==..........|
      |,,#,f,####BB####,f,#,,|..........==..........|
      |,4Q,,,,,S,,,,S,,,,,Q5,|..........==..........|
      |,,Q,,,,,,,11,,,,,,,Q,,|..........==..........|
      |  ,,,,O,,,,,,,,O,,,,  |.......********.......|
      |  ,,,,,,,I,,I,,,,,,,  |.......********.......|
      |  ,,,,,,,,,,,,,,,,,,  |.......********.......|
      |  f,,I,,,,OO,,,,I,,f  |.......********.......|
      |  ,,,,,,,,OO,,,,,,,,  |.......********.......|
      |  ,,,,,,,,,,,,,,,,,,  |.......********.......|
      |,2P,,,,,,I,,I,,,,,,P3,|.......********.......|
      |,,P,,,O,,,,,,,,O,,,P,,|.......********.......|
      |,,#,,,,,,,,,,,,,,,,#,,|..........==..........|
      |  f,,,,,,,..,,,,,,,f  |..........==..........|`,
    guards: ['heavy 1 S', 'foot 2 E', 'foot 3 W', 'lurker 4 E', 'lurker 5 W'],
  },
];
