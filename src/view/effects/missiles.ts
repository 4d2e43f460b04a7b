import { Color, InstancedMesh, MeshBasicMaterial } from 'three';
import { TICKS_PER_SECOND } from '../../protocol/command.js';
import type { PlayerView } from '../../protocol/player-view.js';
import type { Frame } from '../frame.js';
import { DRAW_ORDER, PALETTE } from '../palette.js';
import { Shapes } from '../shapes.js';

const CAPACITY = 128;
const HOSTILE = new Color(PALETTE.danger);
const FRIENDLY = new Color(PALETTE.flame);

/** Arrows and bolts in flight. */
export class Missiles {
  readonly mesh: InstancedMesh;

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
    this.mesh = new InstancedMesh(arrow.toGeometry(), material, CAPACITY);
    this.mesh.setColorAt(0, FRIENDLY);
    this.mesh.frustumCulled = false;
    this.mesh.renderOrder = DRAW_ORDER.effect;
  }

  draw({ projectiles }: PlayerView, frame: Frame): void {
    const { mesh } = this;
    const matrices = mesh.instanceMatrix.array;
    const secondsBack = (1 - frame.blend) / TICKS_PER_SECOND;
    mesh.count = Math.min(projectiles.count, CAPACITY);
    mesh.visible = mesh.count > 0;
    for (let index = 0; index < mesh.count; index++) {
      const { x, y, z, velocityX, velocityZ, isHostile } = projectiles.items[index];
      const speed = Math.sqrt(velocityX * velocityX + velocityZ * velocityZ);
      const at = index * 16;
      matrices[at] = matrices[at + 10] = velocityZ / speed;
      matrices[at + 8] = velocityX / speed;
      matrices[at + 2] = -velocityX / speed;
      matrices[at + 12] = x - velocityX * secondsBack;
      matrices[at + 13] = y;
      matrices[at + 14] = z - velocityZ * secondsBack;
      mesh.setColorAt(index, isHostile ? HOSTILE : FRIENDLY);
    }
    mesh.instanceMatrix.needsUpdate = true;
    if (mesh.instanceColor) mesh.instanceColor.needsUpdate = true;
  }
}
