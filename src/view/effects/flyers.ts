import { InstancedMesh } from 'three';
import { SHOWS_FROM } from '../../protocol/knowledge.js';
import type { Point, Scenery } from '../../world/level.js';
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
export class Flyers {
  readonly mesh: InstancedMesh;
  private readonly roosts: Point[];
  private readonly row: (typeof KINDS)['bats'];

  constructor(
    kind: keyof typeof KINDS,
    { flocks = [] }: Scenery,
    private readonly exploredMask: ExploredMask,
  ) {
    this.row = KINDS[kind];
    this.roosts = flocks.filter((flock) => flock.kind === kind);
    const { color, heat, each } = this.row;
    this.mesh = new InstancedMesh(
      wings(color).toGeometry(),
      litMaterial({ heat }),
      this.roosts.length * each,
    );
    this.mesh.frustumCulled = false;
  }

  draw(frame: Frame): void {
    const { mesh, roosts } = this;
    const { each, size, range, height, pace } = this.row;
    const matrices = mesh.instanceMatrix.array;
    let count = 0;
    for (let flyer = 0; flyer < roosts.length * each; flyer++) {
      const roost = roosts[Math.floor(flyer / each)];
      const angle = frame.time * pace * (1 + 0.13 * (flyer % each)) + flyer * 2.4;
      const radius = range * (0.7 + 0.3 * Math.sin(angle * 1.7 + flyer));
      const cosine = Math.cos(angle);
      const sine = Math.sin(angle);
      const place = { x: roost.x + cosine * radius, z: roost.z + sine * radius };
      if (!this.exploredMask.shows(place, SHOWS_FROM.detail)) continue;
      const span = size * (0.72 + 0.28 * Math.sin(frame.time * 22 + flyer));
      const at = count++ * 16;
      matrices[at] = cosine * span;
      matrices[at + 2] = sine * span;
      matrices[at + 5] = size;
      matrices[at + 8] = -sine * size;
      matrices[at + 10] = cosine * size;
      matrices[at + 12] = place.x;
      matrices[at + 13] = height + 0.3 * Math.sin(angle * 2.3);
      matrices[at + 14] = place.z;
    }
    mesh.count = count;
    mesh.visible = count > 0;
    mesh.instanceMatrix.needsUpdate = true;
  }
}
