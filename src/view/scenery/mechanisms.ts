// Scenery that moves: fixtures, and solids that open, drain, are dug or are built.
import { Group, type Material, Mesh } from 'three';
import { footprintOf } from '../../world/footprint.js';
import { SHOWS_FROM } from '../../protocol/knowledge.js';
import type { Scenery } from '../../world/level.js';
import type { PlayerView } from '../../protocol/player-view.js';
import { Dice } from '../dice.js';
import type { Frame } from '../frame.js';
import { litMaterial } from '../look.js';
import type { Veil } from '../veil.js';
import { FIXTURE_MODELS } from './fixture-models.js';
import type { Model } from './model.js';
import { modelOf } from './solid-models.js';
import type { Ground } from '../../world/ground.js';

const OPENINGS_PER_SECOND = 2.8;

class Mechanism {
  readonly root = new Group();
  /** 0 to 1. */
  private openness = 0;
  private readonly moving = new Group();
  private readonly turnX: number;
  private readonly turnZ: number;
  private readonly sink: number;
  private readonly restY: number;
  private readonly vanishes: boolean;

  constructor(
    { fixed, moving, warm, hinge, motion, vanishes = false }: Model,
    [material, warmMaterial]: Material[],
    readonly isOpen: (view: PlayerView) => boolean,
  ) {
    if (moving.positions.length > 0) this.moving.add(new Mesh(moving.toGeometry(), material));
    if (warm) this.moving.add(new Mesh(warm.toGeometry(), warmMaterial));
    this.moving.position.fromArray(hinge);
    this.root.add(this.moving);
    if (fixed) this.root.add(new Mesh(fixed.toGeometry(), material));
    this.turnX = motion.turnX ?? 0;
    this.turnZ = motion.turnZ ?? 0;
    this.sink = motion.sink ?? 0;
    this.restY = hinge[1];
    this.vanishes = vanishes;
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
    const eased = this.openness * (2 - this.openness);
    this.moving.position.y = this.restY - this.sink * eased;
    this.moving.visible = !this.vanishes || this.openness < 1;
    this.moving.rotation.x = this.turnX * eased;
    this.moving.rotation.z = this.turnZ * eased;
  }
}

export class Mechanisms {
  readonly root = new Group();
  private readonly all: Mechanism[] = [];

  /** They stop no look, so they may stand on ground that is barely explored. */
  readonly bars: Group[] = [];

  constructor(
    { solids, fixtures }: Scenery,
    private readonly ground: Ground,
    private readonly veil: Veil,
  ) {
    const materials = [
      litMaterial({ isScenery: true }),
      litMaterial({ isScenery: true, heat: 0.9 }),
    ];
    const dice = new Dice(5);
    solids.forEach((solid, index) => {
      const model = modelOf(solid, dice);
      if (!model) return;
      const { x, z, alongX, alongZ } = footprintOf(solid);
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
    for (let index = 0; index < this.all.length; index++) this.all[index].draw(view, frame);
    for (let index = 0; index < this.bars.length; index++) {
      this.bars[index].visible = this.veil.shows(this.bars[index].position, SHOWS_FROM.detail);
    }
  }

  private place(mechanism: Mechanism, x: number, z: number): void {
    mechanism.root.position.set(x, this.ground.heightAt(x, z), z);
    this.root.add(mechanism.root);
    this.all.push(mechanism);
  }
}
