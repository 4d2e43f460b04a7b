import { BufferGeometry, Mesh, MeshBasicMaterial, RingGeometry, Vector3 } from 'three';
import { DRAW_ORDER } from '../../view/palette.js';
import { LevelWorld } from '../editor/level-world.js';
import type { Point } from '../../world/level.js';
import type { TerraceThing } from '../tools/terraces.js';
import { fitTo, unitShapes } from './blockout.js';
import type { DrawnSolid } from '../../world/level-plan.js';

const LINE_WIDTH = 0.07;

/** A tint over one blocker, or a ring round one unit. */
export class Highlight {
  readonly mesh: Mesh<BufferGeometry, MeshBasicMaterial>;
  private readonly shapes = unitShapes();
  private readonly ring = new RingGeometry(0.6, 0.78, 24).rotateX(-Math.PI / 2);

  constructor(color: number, opacity = 0.45) {
    this.mesh = new Mesh(
      this.ring,
      new MeshBasicMaterial({ color, opacity, transparent: true, depthTest: false }),
    );
    this.mesh.renderOrder = DRAW_ORDER.groundMark;
    this.mesh.visible = false;
  }

  show(world: LevelWorld, thing: Point | DrawnSolid | TerraceThing | undefined): void {
    const { mesh } = this;
    mesh.visible = thing !== undefined;
    if (!thing) return;
    if ('sizeX' in thing) return this.showTerrace(thing);
    mesh.geometry = 'shape' in thing ? this.shapes[thing.shape] : this.ring;
    const span = { minY: 0, maxY: 1 };
    mesh.rotation.set(0, 0, 0);
    fitTo(
      mesh,
      world.ground.placed(
        'shape' in thing ? thing : { ...thing, shape: 'circle', radius: 1, ...span },
      ),
    );
  }

  showLine(from: Vector3, to: Vector3): void {
    const { mesh } = this;
    mesh.visible = true;
    mesh.geometry = this.shapes.box;
    mesh.position.lerpVectors(from, to, 0.5);
    mesh.scale.set(LINE_WIDTH / 2, LINE_WIDTH, from.distanceTo(to) / 2);
    mesh.lookAt(to);
  }

  /** A sheet over its top, which slopes with a ramp. */
  private showTerrace({ x, z, sizeX, sizeZ, y, foot }: TerraceThing): void {
    const { mesh } = this;
    const rise = (y - (foot?.y ?? y)) * (foot?.side.startsWith('min') ? 1 : -1);
    const [riseX, riseZ] = foot?.side.endsWith('X') ? [rise, 0] : [0, rise];
    mesh.geometry = this.shapes.box;
    mesh.position.set(x + sizeX / 2, y - Math.abs(rise) / 2, z + sizeZ / 2);
    mesh.rotation.set(-Math.atan2(riseZ, sizeZ), 0, Math.atan2(riseX, sizeX));
    mesh.scale.set(Math.hypot(sizeX, riseX) / 2, LINE_WIDTH, Math.hypot(sizeZ, riseZ) / 2);
  }

  dispose(): void {
    for (const part of [this.ring, this.mesh.material, ...Object.values(this.shapes)])
      part.dispose();
  }
}
