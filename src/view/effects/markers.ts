import { type BufferGeometry, Group, Mesh } from 'three';
import type { Point, Scenery } from '../../protocol/level.js';
import type { PlayerView } from '../../protocol/player-view.js';
import type { Cast } from '../characters/cast.js';
import type { FollowCamera } from '../follow-camera.js';
import type { Frame } from '../frame.js';
import { markerMaterial } from '../materials.js';
import { DRAW_ORDER, PALETTE } from '../palette.js';
import { Shapes, type Triple } from '../shapes.js';

const MOST_EDGE_MARKERS = 6;

/** A dark-edged arrowhead on the ground, pointing along +Z with its tip at `reach`. */
function addArrowhead(shapes: Shapes, reach: number, size: number, color: number): Shapes {
  for (const [scale, ink] of [
    [size + 0.12, PALETTE.night],
    [size, color],
  ]) {
    const middle = reach - size;
    const outline: Triple[] = [
      [0, 0, middle - scale * 0.35],
      [-scale * 0.85, 0, middle - scale * 0.75],
      [0, 0, middle + scale],
      [scale * 0.85, 0, middle - scale * 0.75],
    ];
    shapes.polygon(outline, ink);
  }
  return shapes;
}

function reticle(color: number): BufferGeometry {
  const shapes = new Shapes();
  for (let side = 0; side < 4; side++)
    addArrowhead(shapes.moveTo(0, 0, (side * Math.PI) / 2), -0.8, 0.2, color);
  return shapes.toGeometry();
}

/** The lock's reticle, and arrows at the screen's edge for attackers and the objective. */
export class Markers {
  readonly root = new Group();
  readonly attackers: Mesh[];
  private readonly material = markerMaterial();
  private readonly lock = this.add(reticle(PALETTE.flame), DRAW_ORDER.groundMark);
  private readonly objective = this.add(
    addArrowhead(new Shapes(), 0.36, 0.36, PALETTE.gold).toGeometry(),
  );
  private readonly edge: Point = { x: 0, z: 0 };

  constructor(
    private readonly scenery: Scenery,
    private readonly cast: Cast,
    private readonly camera: FollowCamera,
  ) {
    // Doubled, so that it differs from the objective's by more than colour.
    const warning = addArrowhead(new Shapes(), 0, 0.42, PALETTE.danger);
    const geometry = addArrowhead(warning, 0.55, 0.42, PALETTE.danger).toGeometry();
    this.attackers = Array.from({ length: MOST_EDGE_MARKERS }, () => this.add(geometry));
  }

  draw(view: PlayerView, frame: Frame): void {
    const locked = this.cast.modelOf(view.lockedId);
    this.lock.visible = locked !== undefined;
    if (locked) {
      this.lock.position.copy(locked.root.position);
      this.lock.rotation.y = frame.time * 1.5;
    }
    this.drawObjective(view, frame);
    this.drawAttackers(view);
  }

  private drawObjective(view: PlayerView, frame: Frame): void {
    const goal = this.scenery.objectives[view.objective];
    if (this.pointFromEdge(this.objective, goal)) return;
    this.objective.position.x = goal.x;
    this.objective.position.z = goal.z - (goal.area ? 0 : 1.7) + Math.sin(frame.time * 4) * 0.15;
    this.objective.rotation.y = 0;
  }

  private drawAttackers(view: PlayerView): void {
    let shown = 0;
    for (let index = 0; index < view.enemies.count && shown < MOST_EDGE_MARKERS; index++) {
      const enemy = view.enemies.items[index];
      const marker = this.attackers[shown];
      if (enemy.awareness !== 'hunting' || enemy.health === 0 || !this.pointFromEdge(marker, enemy))
        continue;
      marker.scale.x = marker.scale.z = enemy.action === 'windUp' ? 1 + enemy.progress * 0.6 : 0.8;
      shown++;
    }
    for (let index = 0; index < MOST_EDGE_MARKERS; index++)
      this.attackers[index].visible = index < shown;
  }

  /** Returns false, and does nothing, if the place is on the screen. */
  private pointFromEdge(marker: Mesh, place: Point): boolean {
    const { edge } = this;
    if (!this.camera.clampToEdge(place, edge)) return false;
    marker.position.x = edge.x;
    marker.position.z = edge.z;
    marker.rotation.y = Math.atan2(place.x - edge.x, place.z - edge.z);
    return true;
  }

  private add(geometry: BufferGeometry, order: number = DRAW_ORDER.marker): Mesh {
    const mesh = new Mesh(geometry, this.material);
    mesh.renderOrder = order;
    this.root.add(mesh);
    return mesh;
  }
}
