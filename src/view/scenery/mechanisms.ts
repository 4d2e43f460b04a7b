// Scenery that moves: gates, levers, chests, shrines and the hatch over the stairs.
import { Group, type Material, Mesh } from 'three';
import { footprintOf } from '../../protocol/footprint.js';
import type { Fixture, Scenery, StraightSolid } from '../../protocol/level.js';
import type { PlayerView } from '../../protocol/player-view.js';
import type { Frame } from '../frame.js';
import { litMaterial } from '../materials.js';
import { PALETTE } from '../palette.js';
import { Shapes, type Triple } from '../shapes.js';

interface Model {
  fixed?: Shapes;
  moving: Shapes;
  hinge: Triple;
  /** How the moving part ends up: turned about X or Z in radians, or lowered in world units. */
  motion: { turnX?: number; turnZ?: number; sink?: number };
}

const OPENINGS_PER_SECOND = 2.8;

function gateModel(solid: StraightSolid): Model {
  const { halfLength } = footprintOf(solid);
  const moving = new Shapes();
  const planks = Math.round(halfLength * 4);
  for (let plank = 0; plank < planks; plank++) {
    const x = ((plank + 0.5) / planks - 0.5) * 2 * halfLength;
    const size: Triple = [(2 * halfLength) / planks - 0.03, solid.maxY, solid.thickness];
    moving.box({
      at: [x, solid.maxY / 2, 0],
      size,
      color: PALETTE.wood[plank % 3],
      brightness: 1.2,
    });
    moving.ball({
      at: [x, 1.3, 0],
      size: [0.16, 0.16, solid.thickness + 0.2],
      color: PALETTE.gold,
    });
  }
  for (const y of [0.5, 1.3, 2.1]) {
    moving.box({
      at: [0, y, 0],
      size: [2 * halfLength, 0.2, solid.thickness + 0.08],
      color: PALETTE.iron,
    });
  }
  return { moving, hinge: [0, 0, 0], motion: { sink: solid.maxY - 0.02 } };
}

const FIXTURE_MODELS: Record<Fixture['kind'], () => Model> = {
  lever: () => ({
    fixed: new Shapes()
      .box({ at: [0, 0.2, 0], size: [1.15, 0.4, 0.85], taper: 0.85, color: PALETTE.cap[1] })
      .prism(10, {
        at: [0, 0.42, 0],
        size: [0.75, 0.45, 0.75],
        turn: [Math.PI / 2, 0, 0],
        color: PALETTE.iron,
      }),
    moving: new Shapes()
      .box({
        at: [-0.32, 0.5, 0],
        size: [0.13, 1.2, 0.13],
        turn: [0, 0, 0.57],
        color: PALETTE.steel,
      })
      .ball({
        at: [-0.66, 1.03, 0],
        size: [0.36, 0.36, 0.36],
        color: PALETTE.gold,
        brightness: 1.8,
      }),
    hinge: [0, 0.42, 0],
    motion: { turnZ: -1.15 },
  }),
  chest: () => ({
    fixed: new Shapes()
      .box({ at: [0, 0.27, 0], size: [1.2, 0.54, 0.8], color: PALETTE.wood[1], brightness: 1.2 })
      .box({ at: [0, 0.54, 0], size: [1, 0.02, 0.6], color: PALETTE.mortar })
      .box({ at: [-0.4, 0.26, 0], size: [0.13, 0.54, 0.84], color: PALETTE.gold })
      .box({ at: [0.4, 0.26, 0], size: [0.13, 0.54, 0.84], color: PALETTE.gold }),
    moving: new Shapes()
      .box({
        at: [0, 0.14, 0.4],
        size: [1.26, 0.28, 0.86],
        taper: 0.85,
        color: PALETTE.wood[0],
        brightness: 1.3,
      })
      .box({
        at: [-0.38, 0.15, 0.4],
        size: [0.14, 0.3, 0.9],
        taper: 0.85,
        color: PALETTE.gold,
        brightness: 1.4,
      })
      .box({
        at: [0.38, 0.15, 0.4],
        size: [0.14, 0.3, 0.9],
        taper: 0.85,
        color: PALETTE.gold,
        brightness: 1.4,
      })
      .box({ at: [0, 0, 0.84], size: [0.2, 0.26, 0.08], color: PALETTE.gold, brightness: 2 }),
    hinge: [0, 0.54, -0.4],
    motion: { turnX: -1.9 },
  }),
  shrine: () => ({
    fixed: new Shapes()
      .prism(8, { at: [0, 0.1, 0], size: [1.4, 0.2, 1.4], taper: 0.9, color: PALETTE.cap[1] })
      .prism(8, {
        at: [0, 0.45, 0],
        size: [0.6, 0.5, 0.6],
        taper: 1.6,
        color: PALETTE.cap[2],
        brightness: 1.2,
      })
      .prism(8, { at: [0, 0.71, 0], size: [0.75, 0.02, 0.75], color: PALETTE.banner }),
    moving: new Shapes()
      .prism(4, {
        at: [0, 0.35, 0],
        size: [0.5, 0.7, 0.5],
        taper: 0,
        color: PALETTE.shrine,
        brightness: 1.6,
      })
      .prism(4, {
        at: [0, -0.15, 0],
        size: [0.5, 0.3, 0.5],
        taper: 0,
        turn: [Math.PI, 0, 0],
        color: PALETTE.shrine,
      }),
    hinge: [0, 0.85, 0],
    motion: { sink: -0.75 },
  }),
  stairs: () => {
    const fixed = new Shapes();
    const moving = new Shapes();
    for (let step = 0; step < 6; step++) {
      const z = 0.95 - step * 0.38;
      fixed.box({ at: [0, 0.02, z], size: [2, 0.04, 0.38], color: PALETTE.night });
      fixed.box({
        at: [0, 0.03, z],
        size: [1.9 - step * 0.1, 0.05, 0.28],
        color: PALETTE.cap[0],
        brightness: 0.5 ** step,
      });
      moving.box({
        at: [step * 0.36 - 0.9, 0, 1.1],
        size: [0.08, 0.08, 2.2],
        color: PALETTE.iron,
        brightness: 1.6,
      });
    }
    for (const side of [-1.15, 1.15]) {
      fixed.box({ at: [side, 0.25, 0], size: [0.36, 0.5, 2.4], color: PALETTE.cap[0] });
      fixed.prism(4, { at: [side, 0.7, 1], size: [0.5, 0.45, 0.5], taper: 0, color: PALETTE.gold });
    }
    moving.box({ at: [0, 0.02, 2.1], size: [2, 0.1, 0.12], color: PALETTE.iron, brightness: 1.6 });
    moving.box({
      at: [0, 0.08, 2.1],
      size: [0.36, 0.16, 0.36],
      color: PALETTE.gold,
      brightness: 1.8,
    });
    return { fixed, moving, hinge: [0, 0.16, -1.1], motion: { turnX: -1.4 } };
  },
};

class Mechanism {
  readonly root = new Group();
  /** 0 to 1. */
  private openness = 0;
  private readonly moving: Mesh;
  private readonly turnX: number;
  private readonly turnZ: number;
  private readonly sink: number;
  private readonly restY: number;

  constructor(
    { fixed, moving, hinge, motion }: Model,
    material: Material,
    readonly isOpen: (view: PlayerView) => boolean,
  ) {
    this.moving = new Mesh(moving.toGeometry(), material);
    this.moving.position.fromArray(hinge);
    this.root.add(this.moving);
    if (fixed) this.root.add(new Mesh(fixed.toGeometry(), material));
    this.turnX = motion.turnX ?? 0;
    this.turnZ = motion.turnZ ?? 0;
    this.sink = motion.sink ?? 0;
    this.restY = hinge[1];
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
    this.moving.rotation.x = this.turnX * eased;
    this.moving.rotation.z = this.turnZ * eased;
  }
}

export class Mechanisms {
  readonly root = new Group();
  private readonly all: Mechanism[] = [];

  constructor({ solids, fixtures }: Scenery) {
    const material = litMaterial();
    solids.forEach((solid, index) => {
      if (solid.kind !== 'gate' || solid.shape !== 'wall') return;
      const { x, z, alongX, alongZ } = footprintOf(solid);
      const gate = new Mechanism(gateModel(solid), material, (view) => !view.standing[index]);
      gate.root.rotation.y = -Math.atan2(alongZ, alongX);
      this.place(gate, x, z);
    });
    fixtures.forEach(({ kind, x, z }, index) => {
      this.place(new Mechanism(FIXTURE_MODELS[kind](), material, (view) => view.used[index]), x, z);
    });
  }

  jumpTo(view: PlayerView): void {
    for (const mechanism of this.all) mechanism.jumpTo(view);
  }

  draw(view: PlayerView, frame: Frame): void {
    for (let index = 0; index < this.all.length; index++) this.all[index].draw(view, frame);
  }

  private place(mechanism: Mechanism, x: number, z: number): void {
    mechanism.root.position.set(x, 0, z);
    this.root.add(mechanism.root);
    this.all.push(mechanism);
  }
}
