import { MeshBasicMaterial, PlaneGeometry } from 'three';
import { SHOWS_FROM } from '../../protocol/knowledge.js';
import { contains, type Point, type Rectangle, type Scenery } from '../../world/level.js';
import { SeededRandom } from '../seeded-random.js';
import { Batch } from '../actors/batch.js';
import type { Frame } from '../frame.js';
import { DRAW_ORDER } from '../palette.js';
import type { ExploredMask } from '../explored-mask.js';

const DROPS = 420;
/** World units. The same square of drops repeats, and the one round the camera is drawn. */
const SQUARE = 44;
const FALL_HEIGHT = 4;

/** `slant` is the units that it drifts for each that it falls. */
const KINDS = {
  rain: { size: [0.035, 1.1], color: 0xc5daf5, opacity: 0.5, fallsPerSecond: 2.6, slant: 0.12 },
  snow: { size: [0.11, 0.2], color: 0xffffff, opacity: 0.9, fallsPerSecond: 0.3, slant: 0.9 },
};

/** The repeat of a coordinate that is nearest to `focus`. */
const wrap = (value: number, focus: number) =>
  value - SQUARE * Math.round((value - focus) / SQUARE);

export class Rain extends Batch {
  private readonly area: Rectangle | undefined;
  private readonly row: (typeof KINDS)['rain'];
  /** Each drop's place in the square, and in its fall, as shares. */
  private readonly drops: (Point & { phase: number })[];

  constructor(
    { rain, theme }: Scenery,
    private readonly exploredMask: ExploredMask,
  ) {
    const row = theme === 'frost' ? KINDS.snow : KINDS.rain;
    const { size, color, opacity } = row;
    const material = new MeshBasicMaterial({
      color,
      transparent: true,
      opacity,
      depthWrite: false,
    });
    super(new PlaneGeometry(size[0], size[1]).rotateZ(0.12), material, DROPS, DRAW_ORDER.glow);
    this.area = rain;
    this.row = row;
    const random = new SeededRandom(11);
    const share = () => random.between(0, 1);
    this.drops = Array.from({ length: DROPS }, () => ({ x: share(), z: share(), phase: share() }));
  }

  draw(focus: Point, frame: Frame): void {
    const { area, row } = this;
    this.begin();
    if (!area) return;
    for (const drop of this.drops) {
      const falls = frame.time * row.fallsPerSecond + drop.phase;
      // Each fall of a drop is somewhere new.
      const x = wrap((drop.x + Math.floor(falls) * 0.382) * SQUARE, focus.x);
      const z = wrap((drop.z + Math.floor(falls) * 0.217) * SQUARE, focus.z);
      if (!contains(area, { x, z }) || !this.exploredMask.shows({ x, z }, SHOWS_FROM.detail))
        continue;
      const y = FALL_HEIGHT * (1 - (falls - Math.floor(falls)));
      this.add({ x: x - y * row.slant, y, z });
    }
  }
}
