// Rooms under a roof.
import type { Pattern } from './pattern.js';

export const HALLS: Pattern[] = [
  // An archer looks down the nave. The aisles behind the pillars are seen only in slices.
  {
    name: 'colonnade',
    role: 'hall',
    floor: 'tiles',
    plan: `
      |...........,x |..............|
      |.4p.p.p.p5..,x|..............|
      |..1.....3.l2f,|.=========....|
      |..........l.$,|.=========....|
      |..p.p.p.p...,x|..............|
      |f..........,x |..............|`,
    guards: ['bow 2 W', 'foot 1 E 3', 'foot 4 E 5'],
  },
  // The short way is through the firelight in the middle. The long way is round the dark edge.
  {
    name: 'crossing',
    role: 'hall',
    plan: `
      |  ......  |..........|
      |  ...$..  |..........|
      |..p....p..|..******..|
      |...1..2...|..******..|
      |.5..ff....|..******..|
      |....ff..6.|..******..|
      |...4..3...|..******..|
      |..p....p..|..******..|
      |  ......  |..........|
      |  ......  |..........|`,
    guards: ['foot 1 S 234', 'bow 5 E', 'foot 6 W'],
  },
  // A round hall with a ring of pillars. The guard goes one way, and you keep opposite it.
  {
    name: 'rotunda',
    role: 'hall',
    themes: ['gilt', 'moss', 'frost'],
    floor: 'tiles',
    plan: `
      | x,....,x |..........|
      |x,...6..,x|..........|
      |,..p..p..,|..******..|
      |..p1..2p..|..******..|
      |....SS....|..******..|
      |.f..SS..f.|..******..|
      |..p4$.3p..|..******..|
      |,..p..p..,|..******..|
      |x,..5...,x|..........|
      | x,....,x |..........|`,
    guards: ['foot 1 E 234', 'lurker 5 N', 'bow 6 S'],
  },
  // Staggered shelves leave no line longer than a few paces. What is near is heard first.
  {
    name: 'library',
    role: 'hall',
    themes: ['gilt', 'moss'],
    floor: 'planks',
    plan: `
      |f........   |
      |.sss..ss.   |
      |.2.....3.   |
      |...ss.......|
      |.$....1.sss.|
      |.ss..ss.....|
      |   5......4.|
      |   .sss.ss..|
      |   ........f|`,
    guards: ['lurker 1 S', 'foot 2 E 3', 'foot 4 W 5'],
  },
  // They sit in the light with their backs to a dark passage, which the screen hides.
  {
    name: 'guardroom',
    role: 'hall',
    themes: ['moss', 'frost', 'gilt'],
    plan: `
      |.4.......5 |...........|
      |..#####... |...........|
      |..#f..1.,,,|...--------|
      |..#..ttt.3,|...--------|
      |.....2..$.,|...--------|
      |......k..f,|...--------|
      |  .......  |...........|
      |  .......  |...........|`,
    guards: ['foot 1 S', 'foot 4 E 5', 'bow 3 W', 'foot 2 N'],
  },
  // Tables stop feet and not eyes, so the whole hall is in view. Only its two bays are not.
  {
    name: 'feast hall',
    role: 'hall',
    themes: ['gilt', 'moss'],
    plan: `
      |    ,$,f    |............|
      |    ,,,,    |............|
      |..p..3...p..|............|
      |..tttt.ttt..|............|
      |f1.......2.4|.==========.|
      |............|.==========.|
      |..ttt.tttt..|............|
      |..p......p..|............|
      |    ....    |............|`,
    guards: ['heavy 1 E 2', 'foot 3 S', 'bow 4 W'],
  },
  // Each stall is a place to let the guard go by, unless it is taken.
  {
    name: 'stalls',
    role: 'hall',
    themes: ['moss', 'frost'],
    floor: 'path',
    plan: `
      |,,#,3#,,#4,#,,|--------------|
      |,,#,,#$,#,,#,,|--------------|
      |,,#,,#,,#,,#,,|--------------|
      |.1....f.....2.|..............|
      |...kk....k....|..............|
      |.......y......|..............|
      |     .....    |..............|`,
    guards: ['foot 1 E 2', 'foot 3 S', 'bow 4 S'],
  },
  // Bars let the guard of each side watch the other, and neither can cross to it.
  {
    name: 'gaol',
    role: 'hall',
    themes: ['frost', 'moss', 'ember'],
    floor: 'flagstones',
    plan: `
      |....f...4...|
      |.$...1......|
      |..#bbb##bb..|
      |..#,,,,,,#..|
      |..#,m,,%,c..|
      |..#,,,,,,#..|
      |..##bb#bb#..|
      |.2........3.|
      |  ...f....  |`,
    guards: ['bow 1 S', 'foot 2 E 3', 'foot 4 W'],
  },
  // The corner hides each arm from the other, but for the slit in it.
  {
    name: 'dogleg',
    role: 'hall',
    plan: `
      |.....       |............|
      |.1.$.       |.==.........|
      |...p.       |.==.........|
      |f....       |.==.........|
      |...#b#....f.|.==.........|
      |...b,,.p.p..|.==.........|
      |...#.......4|.==.........|
      |.2.......3..|.==========.|
      |x,.5.p......|.==========.|
      | x,.........|............|`,
    guards: ['foot 1 S 23', 'bow 4 W', 'lurker 5 N'],
  },
  // Tombs are low, and the piers between them are not. Look before you leave a pier.
  {
    name: 'crypt',
    role: 'hall',
    themes: ['ember', 'gilt'],
    floor: 'tiles',
    plan: `
      |  ...f....  |
      |  .2....3.  |
      |...#.m..#...|
      |.T.#....#.1.|
      |.....$..m...|
      |..m.......T.|
      |...#..m.#...|
      |  .#.4..#.  |
      |  ..5..f..  |`,
    guards: ['lurker 1 W', 'foot 2 E 34', 'bow 5 N'],
  },
  // A screen parts the lit altar from the dark nave, and you see in before they see out.
  {
    name: 'chapel',
    role: 'hall',
    themes: ['gilt', 'moss', 'frost'],
    floor: 'tiles',
    plan: `
      | x,,,,x |........|
      |x,,SS,,x|..****..|
      |,f,,,,f,|..****..|
      |,,1$,2,,|..****..|
      |#bb..bb#|..****..|
      |....4...|...==...|
      |.tt..tt.|...==...|
      |........|...==...|
      |.tt..tt.|...==...|
      |...3....|...==...|
      |........|...==...|`,
    guards: ['foot 3 N 4', 'bow 1 S', 'heavy 2 S'],
  },
  // Stacks of crates make lanes that cross. A round of them can be timed from any corner.
  {
    name: 'storehouse',
    role: 'hall',
    floor: 'planks',
    plan: `
      |  .......f|
      |  1..k..2.|
      |...k.kk...|
      |.kkk....k.|
      |.....$..k.|
      |f.k.....5.|
      |..kk..k...|
      |.4..6.3.  |
      |........  |`,
    guards: ['foot 1 E 234', 'foot 5 W', 'lurker 6 N'],
  },
  // Archers on the gallery see the whole hall, and cannot be seen from it.
  {
    name: 'gallery',
    role: 'hall',
    themes: ['frost', 'moss', 'gilt'],
    plan: `
      |,,,,,,,,,,,,|^^^^^^^^^^^^|
      |,f,1,$,,2,f,|^^^^^^^^^^^^|
      |,,,,,,,,,,,,|^^^^^^^^^^^^|
      |,,,......,,,|.//......//.|
      |,,,.p..p.,,,|.//......//.|
      |.3........4.|............|
      |...p....p...|............|
      |......f.....|............|
      |  ........  |............|`,
    guards: ['bow 1 S', 'foot 3 E 4', 'bow 2 S'],
  },
  // The forge is loud and bright, and the way behind the racks is neither.
  {
    name: 'smithy',
    role: 'hall',
    floor: 'flagstones',
    plan: `
      | ,,F,,F,, |
      | ,,,,,,,, |
      |..M..M..M.|
      |..........|
      |....1...4.|
      |..hh..hh..|
      |.2..$...3.|
      |x,......,x|`,
    guards: ['heavy 1 S', 'foot 2 E 3', 'bow 4 W'],
  },
];
