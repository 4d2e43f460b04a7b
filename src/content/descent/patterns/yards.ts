// Rooms under the sky, and caves.
import type { Pattern } from './pattern.js';

export const YARDS: Pattern[] = [
  // A low wall rings the garth, so the guard on the far walk sees you between the pillars.
  {
    name: 'cloister',
    role: 'hall',
    themes: ['moss', 'gilt', 'frost'],
    plan: `
      |f.........f|...........|
      |.1.......2.|...........|
      |..pll.llp..|.."""""""..|
      |..lT,5,,l..|.."""""""..|
      |...,,w,,...|.."""""""..|
      |..l,$,,Tl..|.."""""""..|
      |..pll.llp..|.."""""""..|
      |.4.......3.|...........|
      |...........|...........|`,
    guards: ['foot 1 E 234', 'bow 5 S', 'foot 3 W 412'],
  },
  // Hedges that wind in on a prize. Every turn is blind.
  {
    name: 'maze',
    role: 'hall',
    themes: ['moss', 'frost', 'gilt'],
    floor: 'grass',
    plan: `
      |x,.........,|............|
      |,1.......2..|.==========.|
      |..hhhh..hh..|.=....=...=.|
      |..h,,,3,,h..|.=....=...=.|
      |..h,S,$,,h..|.=..====..=.|
      |...,,,,f,...|.==========.|
      |..hh,,hhhh..|.=..=.....=.|
      |.5.......4.,|.==========.|
      |T.........,x|............|`,
    guards: ['foot 1 E 2', 'lurker 3 S', 'foot 4 W 5'],
  },
  // Open ground round a well, with ruins as stepping stones of cover.
  {
    name: 'well court',
    role: 'hall',
    themes: ['moss', 'frost'],
    plan: `
      |   .......,x|..."""".."""|
      |   .T.....4,|..."""......|
      |......1.##..|""..........|
      |..##.....#..|"...........|
      |..#..ww...f.|............|
      |.$...ww.2...|............|
      |....3.......|............|
      |f.ll....##..|........."""|
      |,.....5...T.|......""""""|
      |x,......    |""..""""....|`,
    guards: ['foot 1 E 23', 'bow 4 W', 'foot 5 N'],
  },
  // Thin trunks hide nobody for long. Keep moving, and keep the lantern shut.
  {
    name: 'orchard',
    role: 'hall',
    themes: ['moss', 'frost'],
    floor: 'grass',
    plan: `
      | x,......  |......=....|
      |x,.T...3.  |......=....|
      |..1..T...T.|..=====....|
      |.T....f....|......=....|
      |...y....T.4|......=====|
      |.....$.....|.======....|
      |..T...2..T.|......=....|
      |   .T.....,|......=....|
      |   ......,x|......=....|`,
    guards: ['foot 1 E 2', 'lurker 3 S', 'bow 4 W'],
  },
  // Two towers watch a lit gateway. A breach at the side is dark.
  {
    name: 'barbican',
    role: 'hall',
    themes: ['frost', 'moss'],
    plan: `
      |x,........,x|.....==.....|
      |,..$.1.2...,|.....==.....|
      |............|"....==.....|
      |..##Y..Y##c#|"....==.....|
      |...f....f...|""...==...""|
      |.3........4.|""...==.."""|
      |...k........|"""..==.."""|
      |   ......   |.....==.....|`,
    guards: ['bow 1 S', 'foot 3 E 4', 'foot 2 S'],
  },
  // Whoever holds the mound sees all round it. Its foot is the one place that they do not.
  {
    name: 'mound',
    role: 'hall',
    themes: ['frost', 'moss'],
    floor: 'grass',
    plan: `
      | x,......,x |............|
      |x,2......3,x|............|
      |...,,,,,,...|...^^^^^^...|
      |...,f,6,,,,.|...^^^^^^//.|
      |...,,$,1,,,.|...^^^^^^//.|
      |...,,,,,,...|...^^^^^^...|
      |.5........4.|............|
      |,..k....T..,|............|
      |x,........,x|............|`,
    guards: ['bow 1 S', 'foot 2 E 345', 'bow 6 N'],
  },
  // Two heights face each other across a lit road, and each sees what the other cannot.
  {
    name: 'battery',
    role: 'hall',
    themes: ['frost'],
    floor: 'grass',
    plan: `
      |,,,,......    |^^^^..==......|
      |,A,,..3.....  |^^^^..==......|
      |,,1,.f........|^^^^..==......|
      |,,,,...k......|^^^^..==......|
      |,,,........,,,|.//...==...//.|
      |,,,..k.....,,,|.//...==...//.|
      |........f.,,,,|......==..^^^^|
      |..........,2,,|......==..^^^^|
      |  .....4..,,$,|......==..^^^^|
      |    ......,,,,|......==..^^^^|`,
    guards: ['bow 1 E', 'bow 2 W', 'foot 3 S 4'],
  },
  // Wading is slow, and a light carries across water. The island hides you halfway.
  {
    name: 'cistern',
    role: 'hall',
    themes: ['ember', 'moss', 'gilt'],
    floor: 'flagstones',
    plan: `
      |  ........   |.............|
      | ...........f|....~~~~~....|
      |..2.........,|...~~~~~~~...|
      |.....##...1..|...~~..~~~...|
      |f....#4......|...~~..~~~...|
      |...........$.|...~~~~~~~...|
      |..3.....p....|....~~~~.....|
      | ..........  |.....~~......|
      |   .......   |.............|`,
    guards: ['bow 1 W', 'foot 2 S 3', 'lurker 4 E'],
  },
  // Deep water parts the room but not the view. The causeway is lit, and the ford is not.
  {
    name: 'causeway',
    role: 'hall',
    themes: ['ember', 'frost'],
    plan: `
      | ....,,...  |....~~~~....|
      |..2..,,..$..|.....~~~....|
      |.....WW.....|.....~~.....|
      |..T..WW..1..|.....~~.....|
      |...f,,,,f...|....----....|
      |....,,,,..4.|....----....|
      |..3..WW.#...|.....~~.....|
      | ....WW.#.. |.....~~.....|
      |  ...WW...  |.....~~.....|`,
    guards: ['bow 1 W', 'foot 2 S 3', 'heavy 4 W'],
  },
  // Islands of rock, and crystals that show where their ends are.
  {
    name: 'grotto',
    role: 'hall',
    themes: ['ember'],
    plan: `
      |   .....    |
      | ..2....3.. |
      | ...##..... |
      |..T.###..#..|
      |.....#.1.#6.|
      |.##.$.......|
      |.#o...T..4. |
      | ..5..##... |
      |   ....#..  |
      |    .....   |`,
    guards: ['lurker 1 S', 'foot 2 E 345', 'foot 6 W'],
  },
  // Digging is the short way and the loud one. The crawlway goes round.
  {
    name: 'mine',
    role: 'hall',
    themes: ['ember'],
    plan: `
      |....    .... |.............|
      |.1..,,,,..4..|.............|
      |...##o###....|.............|
      |f..,r,r,,..y.|.------------|
      |...,r,r,,..3.|.------------|
      |.2.#####o....|.............|
      |....  ...$.. |.............|
      | ...  ..f..  |.............|`,
    guards: ['foot 1 E 2', 'heavy 3 W', 'foot 4 S'],
  },
  // A fire in the middle of the camp blinds nobody. It only shows you to those round it.
  {
    name: 'camp',
    role: 'hall',
    themes: ['ember', 'frost', 'moss'],
    floor: 'path',
    plan: `
      |  ......   |
      | .4.....5. |
      |...kk......|
      |..k..1..k..|
      |..k..f.2k..|
      |....3.$....|
      |.y.....kk..|
      | ......... |
      |   .....   |`,
    guards: ['foot 1 S', 'foot 4 E 5', 'bow 2 W', 'foot 3 N'],
  },
];
