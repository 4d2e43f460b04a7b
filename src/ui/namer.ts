import {
  emptyClearance,
  type Footprint,
  footprintOf,
  measureClearance,
} from '../protocol/footprint.js';
import { type Knowledge, SHOWS_FROM } from '../protocol/knowledge.js';
import { contains, type EnemyKind, type Point, type Scenery } from '../protocol/level.js';
import type { PlayerView } from '../protocol/player-view.js';
import { SMOKE } from '../protocol/smoke.js';
import {
  ENEMY_NAMINGS,
  FIXTURE_NAMINGS,
  FLOOR_NAMINGS,
  type Naming,
  SMOKE_NAMING,
  SOLID_NAMINGS,
  UNEXPLORED,
} from './names.js';

/** The view ray under the pointer: where it meets the ground, and its run along Z for each unit up. */
export interface PointerRay extends Point {
  runZ: number;
}

/** World units. */
const TALLEST = 4;
const STEP = 0.25;
const CHEST_HEIGHT = 0.9;
const NEAR = 1;

/** Says what the pointer is on, from what the player knows. */
export class Namer {
  private readonly footprints: Footprint[];
  private readonly clearance = emptyClearance();
  private readonly place = { x: 0.5, z: 0.5 };

  constructor(
    private readonly scenery: Scenery,
    private readonly knowledge: Knowledge,
  ) {
    this.footprints = scenery.solids.map(footprintOf);
  }

  name(ray: PointerRay, view: PlayerView, isFogged: boolean): Naming {
    const { place } = this;
    place.x = ray.x;
    place.z = ray.z + ray.runZ * CHEST_HEIGHT;
    for (let index = 0; index < view.enemies.count; index++) {
      const enemy = view.enemies.items[index];
      if (enemy.health > 0 && this.isWithin(enemy, NEAR))
        return ENEMY_NAMINGS[enemy.kind as EnemyKind];
    }
    const naming = this.nameSolid(ray, view) ?? this.nameGround(view);
    const isKnown = !isFogged || this.knowledge.explored.at(place.x, place.z) >= SHOWS_FROM.detail;
    return isKnown ? naming : UNEXPLORED;
  }

  /** Walks `place` down the ray until it meets a solid or the ground. */
  private nameSolid(ray: PointerRay, { standing }: PlayerView): Naming | undefined {
    const { solids } = this.scenery;
    for (let height = TALLEST; height >= 0; height -= STEP) {
      this.place.z = ray.z + ray.runZ * height;
      for (let index = 0; index < solids.length; index++) {
        const { kind, minY, maxY } = solids[index];
        if (!standing[index] || kind === 'fixture' || height < minY || height > maxY) continue;
        if (measureClearance(this.footprints[index], this.place, this.clearance).distance <= 0)
          return SOLID_NAMINGS[kind];
      }
    }
    return undefined;
  }

  private nameGround({ smokes }: PlayerView): Naming {
    const { fixtures, floors } = this.scenery;
    for (const fixture of fixtures) {
      if (this.isWithin(fixture, NEAR)) return FIXTURE_NAMINGS[fixture.kind];
    }
    for (const smoke of smokes) {
      if (smoke.ticksLeft > 0 && this.isWithin(smoke, SMOKE.radius)) return SMOKE_NAMING;
    }
    for (let index = floors.length - 1; index >= 0; index--) {
      if (contains(floors[index], this.place)) return FLOOR_NAMINGS[floors[index].kind];
    }
    return UNEXPLORED;
  }

  private isWithin({ x, z }: Point, range: number): boolean {
    return (x - this.place.x) ** 2 + (z - this.place.z) ** 2 <= range * range;
  }
}
