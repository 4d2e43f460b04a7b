import { SHOWS_FROM } from '../../protocol/knowledge.js';
import type { Point, Scenery } from '../../world/level.js';
import { Batch } from '../actors/batch.js';
import type { Frame } from '../frame.js';
import { litMaterial } from '../look.js';
import { Shapes, type Triple } from '../shapes.js';
import type { ExploredMask } from '../explored-mask.js';

/** World units, and radians a second. */
const KINDS = {
  bats: { each: 4, size: 0.55, range: 4, height: 2.7, pace: 1.1, color: 0x3a2f4d, heat: 0.7 },
  moths: { each: 5, size: 0.17, range: 1, height: 2, pace: 2.6, color: 0xfff3d0, heat: 0 },
};

function wings(color: number): Shapes {
  const shapes = new Shapes().ball({ at: [0, 0, 0], size: [0.3, 0.3, 0.6], color });
  const wing: Triple[] = [
    [0, 0, 0.25],
    [0.5, 0.3, 0.4],
    [1, 0.4, -0.2],
    [0.45, 0.2, -0.05],
    [0, 0, -0.3],
  ];
  const mirrored = wing.map(([x, y, z]): Triple => [-x, y, z]).toReversed();
  return shapes
    .polygon(wing, color, 1.4)
    .polygon([mirrored[4], ...mirrored.slice(0, 4)], color, 1.4);
}

/** Every flock of one kind, wheeling about its roost. They are scenery: nothing can touch them. */
export class Flyers extends Batch {
  private readonly roosts: Point[];
  private readonly row: (typeof KINDS)['bats'];

  constructor(
    kind: keyof typeof KINDS,
    { flocks = [] }: Scenery,
    private readonly exploredMask: ExploredMask,
  ) {
    const { color, heat, each } = KINDS[kind];
    const roosts = flocks.filter((flock) => flock.kind === kind);
    super(wings(color).toGeometry(), litMaterial({ heat }), roosts.length * each, 0);
    this.row = KINDS[kind];
    this.roosts = roosts;
  }

  draw(frame: Frame): void {
    const { roosts } = this;
    const { each, size, range, height, pace } = this.row;
    this.begin();
    for (let flyer = 0; flyer < roosts.length * each; flyer++) {
      const roost = roosts[Math.floor(flyer / each)];
      const angle = frame.time * pace * (1 + 0.13 * (flyer % each)) + flyer * 2.4;
      const radius = range * (0.7 + 0.3 * Math.sin(angle * 1.7 + flyer));
      const x = roost.x + Math.cos(angle) * radius;
      const z = roost.z + Math.sin(angle) * radius;
      if (!this.exploredMask.shows({ x, z }, SHOWS_FROM.detail)) continue;
      const span = size * (0.72 + 0.28 * Math.sin(frame.time * 22 + flyer));
      this.add({ x, y: height + 0.3 * Math.sin(angle * 2.3), z }, -angle, span, size, size);
    }
  }
}
