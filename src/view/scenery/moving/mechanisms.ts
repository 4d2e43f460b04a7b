// Scenery that moves: fixtures, and solids that open, drain, are dug or are built.
import { Group, type Material, Mesh } from 'three';
import { SHOWS_FROM } from '../../../protocol/knowledge.js';
import type { Scenery } from '../../../world/level.js';
import type { PlayerView } from '../../../protocol/player-view.js';
import { SeededRandom } from '../../seeded-random.js';
import type { Frame } from '../../frame.js';
import { litMaterial } from '../../look.js';
import type { ExploredMask } from '../../explored-mask.js';
import { FIXTURE_MODELS } from './fixture-models.js';
import type { Model } from './model.js';
import { SOLID_MODELS } from './solid-models.js';
import type { Ground } from '../../../world/ground.js';
import { measured } from '../measured-solid.js';

const OPENINGS_PER_SECOND = 2.8;

class Mechanism {
  readonly root = new Group();
  /** 0 to 1. */
  private openness = 0;
  private readonly moving = new Group();

  constructor(
    private readonly model: Model,
    [material, warmMaterial]: Material[],
    readonly isOpen: (view: PlayerView) => boolean,
  ) {
    const { fixed, moving, warm, hinge } = model;
    if (moving.positions.length > 0) this.moving.add(new Mesh(moving.toGeometry(), material));
    if (warm) this.moving.add(new Mesh(warm.toGeometry(), warmMaterial));
    this.moving.position.fromArray(hinge);
    this.root.add(this.moving);
    if (fixed) this.root.add(new Mesh(fixed.toGeometry(), material));
  }

  jumpTo(view: PlayerView): void {
    this.openness = Number(this.isOpen(view));
    this.pose();
  }

  draw(view: PlayerView, frame: Frame): void {
    const isOpen = this.isOpen(view);
    if (this.openness === Number(isOpen)) return;
    const change = frame.seconds * OPENINGS_PER_SECOND * (isOpen ? 1 : -1);
    this.openness = Math.min(1, Math.max(0, this.openness + change));
    this.pose();
  }

  private pose(): void {
    const { hinge, vanishes, motion } = this.model;
    const { turnX = 0, turnZ = 0, sink = 0 } = motion;
    const eased = this.openness * (2 - this.openness);
    this.moving.position.y = hinge[1] - sink * eased;
    this.moving.visible = !vanishes || this.openness < 1;
    this.moving.rotation.x = turnX * eased;
    this.moving.rotation.z = turnZ * eased;
  }
}

export class Mechanisms {
  readonly root = new Group();
  private readonly all: Mechanism[] = [];

  /** Bars do not stop sight, so they can stand on barely explored ground, where they must hide. */
  readonly bars: Group[] = [];

  constructor(
    { solids, fixtures }: Scenery,
    private readonly ground: Ground,
    private readonly exploredMask: ExploredMask,
  ) {
    const materials = [
      litMaterial({ isScenery: true }),
      litMaterial({ isScenery: true, heat: 0.9 }),
    ];
    const random = new SeededRandom(5);
    solids.map(measured).forEach((solid, index) => {
      const model = SOLID_MODELS[solid.kind]?.(solid, random);
      if (!model) return;
      const { x, z, alongX, alongZ } = solid;
      const mechanism = new Mechanism(model, materials, (view) => !view.standing[index]);
      mechanism.root.rotation.y = -Math.atan2(alongZ, alongX);
      this.place(mechanism, x, z);
      if (solid.stopsSight === false) this.bars.push(mechanism.root);
    });
    fixtures.forEach((fixture, index) => {
      const model = FIXTURE_MODELS[fixture.kind](fixture);
      this.place(new Mechanism(model, materials, (view) => view.used[index]), fixture.x, fixture.z);
    });
  }

  jumpTo(view: PlayerView): void {
    for (const mechanism of this.all) mechanism.jumpTo(view);
  }

  draw(view: PlayerView, frame: Frame): void {
    for (const mechanism of this.all) mechanism.draw(view, frame);
    for (const bars of this.bars) {
      bars.visible = this.exploredMask.shows(bars.position, SHOWS_FROM.detail);
    }
  }

  private place(mechanism: Mechanism, x: number, z: number): void {
    mechanism.root.position.set(x, this.ground.heightAt(x, z), z);
    this.root.add(mechanism.root);
    this.all.push(mechanism);
  }
}
