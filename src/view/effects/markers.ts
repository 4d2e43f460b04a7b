import { type BufferGeometry, Group, Mesh } from 'three';
import { MODES } from '../../content/modes.js';
import { fieldOf, type Point, type Scenery } from '../../world/level.js';
import type { PlayerView } from '../../protocol/player-view.js';
import { findById, livingEnemies } from '../../data/views.js';
import type { FollowCamera } from '../follow-camera.js';
import type { Frame } from '../frame.js';
import { markerMaterial } from '../materials.js';
import { DRAW_ORDER, PALETTE } from '../palette.js';
import { Shapes, type Triple } from '../shapes.js';
import type { Ground } from '../../world/ground.js';
import type { Field } from '../../content/match.js';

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

function nearestTowerToTake(
  { towers }: Field,
  { hero, match, team }: PlayerView,
): Point | undefined {
  const distanceTo = ({ x, z }: Point) => Math.hypot(x - hero.x, z - hero.z);
  const free = towers.filter((_, index) => match.towers[index].owner !== team);
  return free.sort((first, second) => distanceTo(first) - distanceTo(second))[0];
}

/** The lock's reticle, the squad's rally, and arrows at the screen's edge. */
export class Markers {
  readonly root = new Group();
  readonly attackers: Mesh[];
  private readonly material = markerMaterial();
  private readonly lock = this.add(reticle(PALETTE.flame), DRAW_ORDER.groundMark);
  private readonly objective = this.add(
    addArrowhead(new Shapes(), 0.36, 0.36, PALETTE.gold).toGeometry(),
  );
  private readonly rally = this.add(reticle(PALETTE.ally).scale(1.5, 1, 1.5));
  private readonly wayBack = this.add(
    addArrowhead(new Shapes(), 0.5, 0.5, PALETTE.flame).toGeometry(),
  );

  constructor(
    private readonly scenery: Scenery,
    private readonly ground: Ground,
    private readonly camera: FollowCamera,
  ) {
    // Doubled, so that it differs from the objective's by more than colour.
    const warning = addArrowhead(new Shapes(), 0, 0.42, PALETTE.danger);
    const geometry = addArrowhead(warning, 0.55, 0.42, PALETTE.danger).toGeometry();
    this.attackers = Array.from({ length: MOST_EDGE_MARKERS }, () => this.add(geometry));
  }

  draw(view: PlayerView, frame: Frame): void {
    const locked = findById(view.enemies, view.lockedId);
    this.lock.visible = locked !== undefined;
    if (locked) {
      this.lock.position.copy(locked);
      this.lock.rotation.y = frame.time * 1.5;
    }
    this.drawObjective(view, frame);
    this.drawAttackers(view);
    this.drawSquad(view);
  }

  private drawObjective(view: PlayerView, frame: Frame): void {
    const objective = this.scenery.objectives[view.objective];
    const isToTower = MODES[this.scenery.mode].guidesTo === 'tower';
    const goal = isToTower ? nearestTowerToTake(fieldOf(this.scenery), view) : objective;
    this.objective.visible = goal !== undefined;
    if (!goal || this.pointFromEdge(this.objective, goal)) return;
    this.objective.visible = goal === objective && !objective.slay;
    const bob = Math.sin(frame.time * 4) * 0.15 - (objective.area ? 0 : 1.7);
    this.objective.position.set(goal.x, this.ground.heightAt(goal.x, goal.z), goal.z + bob);
    this.objective.rotation.y = 0;
  }

  private drawSquad({ squad, hero }: PlayerView): void {
    this.wayBack.visible = this.camera.isPanned && this.pointFromEdge(this.wayBack, hero);
    this.rally.visible = squad.isSent;
    if (!squad.isSent || this.pointFromEdge(this.rally, squad)) return;
    this.rally.position.set(squad.x, this.ground.heightAt(squad.x, squad.z), squad.z);
  }

  private drawAttackers(view: PlayerView): void {
    let shown = 0;
    for (const enemy of livingEnemies(view)) {
      const marker = this.attackers.at(shown);
      if (!marker || enemy.awareness !== 'hunting' || !this.pointFromEdge(marker, enemy)) continue;
      marker.scale.x = marker.scale.z = enemy.action === 'windUp' ? 1 + enemy.progress * 0.6 : 0.8;
      shown++;
    }
    for (const [index, marker] of this.attackers.entries()) marker.visible = index < shown;
  }

  /** Returns false, and does nothing, if the place is on the screen. */
  private pointFromEdge(marker: Mesh, place: Point): boolean {
    const edge = this.camera.clampToEdge(place);
    if (!edge) return false;
    marker.position.set(edge.x, this.camera.focus.y, edge.z);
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
