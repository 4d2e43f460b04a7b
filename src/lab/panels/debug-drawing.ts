import {
  BufferAttribute,
  BufferGeometry,
  Color,
  DynamicDrawUsage,
  LineBasicMaterial,
  LineSegments,
} from 'three';
import { type Footprint, footprintOf, pointOn } from '../../world/footprint.js';
import type { Point } from '../../world/level.js';
import type { PlayerView } from '../../protocol/player-view.js';
import { findById } from '../../data/views.js';
import type { Tuning } from '../../content/tuning.js';
import { Ground } from '../../world/ground.js';
import { DRAW_ORDER } from '../../view/palette.js';
import type { StageView } from '../../view/stage-view.js';
import type { Session } from '../../session/session.js';

const MOST_VERTICES = 32_768;
const CIRCLE_SIDES = 48;
/** The corners of a box in turn, as signs along and across it. */
const CORNERS = [
  [1, 1],
  [-1, 1],
  [-1, -1],
  [1, -1],
];
const COLORS = {
  blocking: new Color(0xff4fd8),
  passed: new Color(0x7fb2ff),
  ray: new Color(0xf4e58a),
  heroRange: new Color(0x6dffb0),
  clearRange: new Color(0xffffff),
  enemyRange: new Color(0xff8a5c),
  seen: new Color(0x6dffb0),
  unseen: new Color(0xff3324),
};

/** Lines on the ground that show what perception works with. It sees hidden enemies too. */
export class DebugDrawing {
  readonly shows = { blockers: false, rays: false, ranges: false, sightLines: false };
  private readonly positions = new BufferAttribute(new Float32Array(MOST_VERTICES * 3), 3);
  private readonly colors = new BufferAttribute(new Float32Array(MOST_VERTICES * 3), 3);
  private readonly lines = new LineSegments(
    new BufferGeometry()
      .setAttribute('position', this.positions.setUsage(DynamicDrawUsage))
      .setAttribute('color', this.colors.setUsage(DynamicDrawUsage)),
    new LineBasicMaterial({ vertexColors: true, transparent: true, depthTest: false }),
  );
  private footprints: Footprint[] = [];
  private ground = new Ground({ width: 0, depth: 0 });
  private count = 0;
  private color = COLORS.ray;

  constructor(private readonly tuning: Readonly<Tuning>) {
    this.lines.frustumCulled = false;
    this.lines.renderOrder = DRAW_ORDER.marker;
  }

  draw({ session, view }: { session: Session; view: StageView }): void {
    const { lines, shows } = this;
    if (lines.parent !== view.scene) {
      view.scene.add(lines);
      this.ground = new Ground(session.scenery);
      this.footprints = session.scenery.solids.map(footprintOf);
    }
    lines.visible = shows.blockers || shows.rays || shows.ranges || shows.sightLines;
    if (!lines.visible) return;

    const everything = session.inspect().view;
    const hero = view.cast.hero.root.position;
    this.count = 0;
    if (shows.rays) this.drawRays(view, hero);
    if (shows.blockers) this.drawBlockers(session, everything);
    if (shows.ranges) this.drawRanges(hero, everything);
    if (shows.sightLines) this.drawSightLines(hero, everything, session.view);
    lines.geometry.setDrawRange(0, Math.min(this.count, MOST_VERTICES));
    this.positions.needsUpdate = this.colors.needsUpdate = true;
  }

  private drawRays(view: StageView, hero: Point): void {
    const { rays, eyeHeight, playerVisionRadius } = this.tuning;
    const eye = { x: hero.x, y: view.cast.hero.actor.y + eyeHeight, z: hero.z };
    const distances = view.walls.fillDistances(eye, playerVisionRadius, new Float32Array(rays));
    this.color = COLORS.ray;
    for (const [ray, distance] of distances.entries()) {
      this.vertex(hero.x, hero.z);
      this.vertexToward(hero, ray / rays, distance);
    }
  }

  /** Padded, as sight meets them. Those that the eye passes over or under have another colour. */
  private drawBlockers({ scenery }: Session, { standing }: PlayerView): void {
    const { padding, eyeHeight } = this.tuning;
    for (const [index, footprint] of this.footprints.entries()) {
      const { minY, maxY, stopsSight } = scenery.solids[index];
      const isAtEye = minY - padding <= eyeHeight && eyeHeight <= maxY + padding;
      this.color =
        standing[index] && isAtEye && stopsSight !== false ? COLORS.blocking : COLORS.passed;
      if (footprint.radius > 0) this.circle(footprint, footprint.radius + padding);
      else this.box(footprint);
    }
  }

  private drawRanges(hero: Point, everything: PlayerView): void {
    const { playerVisionRadius, clearRadius, enemyVisionRadius } = this.tuning;
    this.color = COLORS.heroRange;
    this.circle(hero, playerVisionRadius);
    this.color = COLORS.clearRange;
    this.circle(hero, Math.min(clearRadius, playerVisionRadius));
    this.color = COLORS.enemyRange;
    for (const enemy of everything.enemies) {
      if (this.isNear(hero, enemy)) this.circle(enemy, enemyVisionRadius);
    }
  }

  private drawSightLines(hero: Point, everything: PlayerView, perceived: PlayerView): void {
    for (const enemy of everything.enemies) {
      if (!this.isNear(hero, enemy)) continue;
      this.color = findById(perceived.enemies, enemy.id) ? COLORS.seen : COLORS.unseen;
      this.vertex(hero.x, hero.z);
      this.vertex(enemy.x, enemy.z);
      this.circle(enemy, 0.5);
    }
  }

  /** A little past the longer range, so that a designer sees an enemy come into it. */
  private isNear(hero: Point, enemy: Point): boolean {
    const range = Math.max(this.tuning.playerVisionRadius, this.tuning.enemyVisionRadius) + 3;
    return (enemy.x - hero.x) ** 2 + (enemy.z - hero.z) ** 2 <= range * range;
  }

  private box(footprint: Footprint): void {
    const length = footprint.halfLength + this.tuning.padding;
    const width = footprint.halfWidth + this.tuning.padding;
    for (const [index, corner] of CORNERS.entries()) {
      for (const [along, across] of [corner, CORNERS[(index + 1) % CORNERS.length]]) {
        const { x, z } = pointOn(footprint, along * length, across * width);
        this.vertex(x, z);
      }
    }
  }

  private circle(centre: Point, radius: number): void {
    for (let side = 0; side < CIRCLE_SIDES; side++) {
      this.vertexToward(centre, side / CIRCLE_SIDES, radius);
      this.vertexToward(centre, (side + 1) / CIRCLE_SIDES, radius);
    }
  }

  private vertexToward(from: Point, turns: number, distance: number): void {
    const angle = turns * 2 * Math.PI;
    this.vertex(from.x + Math.cos(angle) * distance, from.z + Math.sin(angle) * distance);
  }

  private vertex(x: number, z: number): void {
    this.positions.setXYZ(this.count, x, this.ground.heightAt(x, z), z);
    this.colors.setXYZ(this.count++, this.color.r, this.color.g, this.color.b);
  }
}
