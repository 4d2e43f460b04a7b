import { Color, MeshBasicMaterial } from 'three';
import { TICKS_PER_SECOND } from '../../protocol/command.js';
import type { PlayerView } from '../../protocol/player-view.js';
import { Batch } from '../actors/batch.js';
import type { Frame } from '../frame.js';
import { DRAW_ORDER, PALETTE } from '../palette.js';
import { Shapes } from '../shapes.js';

const CAPACITY = 128;
const HOSTILE = new Color(PALETTE.danger);
const FRIENDLY = new Color(PALETTE.flame);

/** Arrows and bolts in flight. */
export class Missiles extends Batch {
  constructor() {
    const turn: [number, number, number] = [Math.PI / 2, 0, 0];
    const arrow = new Shapes()
      .prism(4, {
        at: [0, 0, 0.1],
        size: [0.3, 0.42, 0.3],
        turn,
        taper: 0,
        color: 0xffffff,
        brightness: 2,
      })
      .prism(4, { at: [0, 0, -0.75], size: [0.03, 1.4, 0.03], turn, taper: 5, color: 0xffffff });
    const material = new MeshBasicMaterial({ vertexColors: true, transparent: true });
    super(arrow.toGeometry(), material, CAPACITY, DRAW_ORDER.effect);
    this.mesh.setColorAt(0, FRIENDLY);
  }

  draw({ projectiles }: PlayerView, frame: Frame): void {
    const secondsBack = (1 - frame.blend) / TICKS_PER_SECOND;
    this.begin();
    for (const { x, y, z, velocityX, velocityZ, isHostile } of projectiles) {
      const place = { x: x - velocityX * secondsBack, y, z: z - velocityZ * secondsBack };
      this.paint(this.add(place, Math.atan2(velocityX, velocityZ)), isHostile ? HOSTILE : FRIENDLY);
    }
  }
}
