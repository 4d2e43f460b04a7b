import type { Floor, Theme } from '../../../world/level.js';

/** What a room is for. A `hall` lies on a loop, and a `vault` is a dead end with a prize. */
export type Role = 'start' | 'hall' | 'vault' | 'stairs' | 'lair';

/** The floor's depth decides which kind of enemy fills a post. */
export type Post = 'foot' | 'bow' | 'lurker' | 'heavy';

/**
 * A room, drawn in tiles of 2 × 2 units. Each line of `plan` holds, between bars, what stands on a
 * row of tiles, and then, if any of it is not the room's own `floor`, the ground under them.
 *
 * What stands:
 *   `.` nothing, and a door may open here   `,` nothing, and no door   `x` a cut corner
 *   `#` wall   `h` hedge or screen   `l` low wall   `b` bars   `c` cracked wall   `s` shelves
 *   `t` table   `k` crates   `r` rubble   `o` ore   `W` deep water   `G` grate, which `L` opens
 *   `p` pillar   `S` statue   `T` tree or crystal   `w` well   `m` tomb   `y` cart   `Y` tower
 *   `A` ballista   `f` brazier   `F` forge   `M` mould   `+` shrine   `@` the hero   `>` stairs
 *   `$` a place for a key, a lever or a chest   `%` treasure   `1` to `9` a guard's post or stop
 *   `O` `I` the Warden's pillars   `P` `Q` its pens' gates   `B` the gate to its beacon, `!`
 * A round thing that covers several tiles stands in the middle of them.
 *
 * The ground:
 *   `=` carpet or path   `"` grass   `~` water   `-` planks   `:` tiles   `_` flagstones
 *   `*` mosaic   `^` terrace   `/` ramp
 */
export interface Pattern {
  name: string;
  role: Role;
  /** All of them, unless given. It is most at home in the first. */
  themes?: Theme[];
  /** The palette's own, unless given. */
  floor?: Floor['kind'];
  plan: string;
  /**
   * In the order in which deeper floors fill them: the post, its digit, the way it faces, and the
   * digits of its round. `foot 1 E 23` waits at 1 facing east, and walks to 2, to 3 and back.
   */
  guards: `${Post} ${number} ${'N' | 'E' | 'S' | 'W'}${string}`[];
}
