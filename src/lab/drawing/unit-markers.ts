import {
  BufferAttribute,
  BufferGeometry,
  Color,
  Group,
  LatheGeometry,
  LineBasicMaterial,
  LineSegments,
  MeshLambertMaterial,
  Vector2,
  Vector3,
  type MeshLambertMaterialParameters,
} from 'three';
import { Batch } from '../../view/actors/batch.js';
import { DRAW_ORDER, PALETTE } from '../../view/palette.js';
import { LIMITS } from '../level/draft.js';
import { LevelWorld } from '../editor/level-world.js';
import type { Point } from '../../world/level.js';
import { isFogged, type ViewOptions } from '../editor/view-options.js';

/** A marker's outline, as radius and height from its foot up. */
const PROFILE = [
  [0, 0],
  [0.45, 0],
  [0.45, 0.14],
  [0.3, 0.26],
  [0.16, 0.85],
  [0.28, 0.92],
  [0.14, 1],
  [0.28, 1.18],
  [0.24, 1.38],
  [0, 1.48],
];
export const LINE_COLORS = { seen: new Color(0x8dff9e), unseen: new Color(0xff7a6b) };
const COLORS = {
  eye: new Color(PALETTE.amber),
  ally: new Color(PALETTE.ally),
  enemy: new Color(PALETTE.danger),
};
const MOST_LINES = 24;

export const markerGeometry = () =>
  new LatheGeometry(
    PROFILE.map(([radius, y]) => new Vector2(radius, y)),
    12,
  );

/** The eye, the units and their sight lines. They are drawn over the fog, so that all can be dragged. */
export class UnitMarkers {
  readonly root = new Group();
  private readonly geometry = markerGeometry();
  private readonly solid = this.batchOf({}, 2 * LIMITS.units + 1);
  /** An enemy that is not seen is hollow, so that colour alone does not tell it. */
  private readonly hollow = this.batchOf({ opacity: 0.3, depthTest: false }, LIMITS.units);
  private readonly ends = new BufferAttribute(new Float32Array(MOST_LINES * 6), 3);
  private readonly tints = new BufferAttribute(new Float32Array(MOST_LINES * 6), 3);
  private readonly lines = new LineSegments(
    new BufferGeometry().setAttribute('position', this.ends).setAttribute('color', this.tints),
    new LineBasicMaterial({
      vertexColors: true,
      transparent: true,
      opacity: 0.7,
      depthTest: false,
    }),
  );
  private lineEnds = 0;

  constructor() {
    this.lines.renderOrder = DRAW_ORDER.groundMark;
    this.lines.frustumCulled = false;
    this.root.add(this.solid.mesh, this.hollow.mesh, this.lines);
  }

  follow(world: LevelWorld, options: ViewOptions): void {
    const { eye, enemies } = world.level;
    const { solid, hollow } = this;
    const from = world.eyeAt(eye);
    const fires = world.fires();
    solid.begin();
    hollow.begin();
    this.lineEnds = 0;
    this.stand(solid, world, eye, COLORS.eye);
    for (const ally of world.allies) this.stand(solid, world, ally, COLORS.ally);
    for (const enemy of enemies) {
      const to = new Vector3(enemy.x, from.y, enemy.z);
      const { visible, withinRange } = world.sight.perceive(
        from,
        to,
        world.rangeTo(enemy, options, fires),
      );
      const isSeen =
        (options.sight && visible) || (options.team && world.team.grid.sees(enemy.x, enemy.z));
      this.stand(isSeen || !isFogged(options) ? solid : hollow, world, enemy, COLORS.enemy);
      if (options.sight && withinRange)
        this.addLine([from, to], visible ? LINE_COLORS.seen : LINE_COLORS.unseen);
    }
    this.lines.geometry.setDrawRange(0, this.lineEnds);
    this.ends.needsUpdate = this.tints.needsUpdate = true;
  }

  private batchOf(look: MeshLambertMaterialParameters, capacity: number): Batch {
    const material = new MeshLambertMaterial({ transparent: true, ...look });
    return new Batch(this.geometry, material, capacity, DRAW_ORDER.actor);
  }

  private stand(batch: Batch, world: LevelWorld, { x, z }: Point, color: Color): void {
    batch.mesh.setColorAt(batch.add(new Vector3(x, world.ground.heightAt(x, z), z)), color);
    if (batch.mesh.instanceColor) batch.mesh.instanceColor.needsUpdate = true;
  }

  private addLine(ends: Vector3[], color: Color): void {
    if (this.lineEnds === this.ends.count) return;
    for (const end of ends) {
      end.toArray(this.ends.array, this.lineEnds * 3);
      color.toArray(this.tints.array, this.lineEnds * 3);
      this.lineEnds++;
    }
  }
}
