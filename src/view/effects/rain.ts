import { InstancedMesh, MeshBasicMaterial, PlaneGeometry } from 'three';
import { SHOWS_FROM } from '../../protocol/knowledge.js';
import { contains, type Point, type Rectangle, type Scenery } from '../../world/level.js';
import { SeededRandom } from '../seeded-random.js';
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

export class Rain {
  readonly mesh: InstancedMesh;
  private readonly area: Rectangle | undefined;
  private readonly row: (typeof KINDS)['rain'];
  /** For each drop: its x, z and phase, as shares. */
  private readonly seeds: Float32Array;

  constructor(
    { rain, theme }: Scenery,
    private readonly exploredMask: ExploredMask,
  ) {
    this.area = rain;
    this.row = theme === 'frost' ? KINDS.snow : KINDS.rain;
    const { size, color, opacity } = this.row;
    this.mesh = new InstancedMesh(
      new PlaneGeometry(size[0], size[1]).rotateZ(0.12),
      new MeshBasicMaterial({ color, transparent: true, opacity, depthWrite: false }),
      DROPS,
    );
    const random = new SeededRandom(11);
    this.seeds = Float32Array.from({ length: DROPS * 3 }, () => random.between(0, 1));
    this.mesh.frustumCulled = false;
    this.mesh.renderOrder = DRAW_ORDER.glow;
  }

  draw(focus: Point, frame: Frame): void {
    const { mesh, seeds, area } = this;
    const matrices = mesh.instanceMatrix.array;
    let count = 0;
    for (let drop = 0; area && drop < DROPS; drop++) {
      const falls = frame.time * this.row.fallsPerSecond + seeds[drop * 3 + 2];
      // Each fall of a drop is somewhere new.
      const x = (seeds[drop * 3] + Math.floor(falls) * 0.382) * SQUARE;
      const z = (seeds[drop * 3 + 1] + Math.floor(falls) * 0.217) * SQUARE;
      const place = { x: wrap(x, focus.x), z: wrap(z, focus.z) };
      if (!contains(area, place) || !this.exploredMask.shows(place, SHOWS_FROM.detail)) continue;
      const height = FALL_HEIGHT * (1 - (falls - Math.floor(falls)));
      matrices[count * 16 + 12] = place.x - height * this.row.slant;
      matrices[count * 16 + 13] = height;
      matrices[count++ * 16 + 14] = place.z;
    }
    mesh.count = count;
    mesh.visible = count > 0;
    mesh.instanceMatrix.needsUpdate = true;
  }
}
