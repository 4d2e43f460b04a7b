import { type Footprint, footprintOf, measureClearance } from '../../world/footprint.js';
import { type Knowledge, SHOWS_FROM } from '../../protocol/knowledge.js';
import { contains, type Point, type Scenery } from '../../world/level.js';
import type { ActorView, PlayerView } from '../../protocol/player-view.js';
import { SMOKE } from '../../world/smoke.js';
import {
  actorNaming,
  BRAZIER_NAMINGS,
  FIXTURE_NAMINGS,
  FLOOR_NAMINGS,
  type Naming,
  SMOKE_NAMING,
  SOLID_NAMINGS,
  STEPS_NAMING,
  TERRACE_NAMING,
  UNEXPLORED,
} from './names.js';
import { Ground } from '../../world/ground.js';

/** The view ray under the pointer: where it meets a height of 0, and its run along Z for each unit up. */
export interface PointerRay extends Point {
  runZ: number;
}

/** World units. */
const TALLEST = 5;
const STEP = 0.25;
const CHEST_HEIGHT = 0.9;
const NEAR = 1;

/** Says what the pointer is on, from what the player knows. */
export class Namer {
  private readonly footprints: Footprint[];
  private readonly ground: Ground;
  /** The height on which each solid stands. */
  private readonly bases: number[];
  private readonly place = { x: 0, z: 0 };

  constructor(
    private readonly scenery: Scenery,
    private readonly knowledge: Knowledge,
  ) {
    this.footprints = scenery.solids.map(footprintOf);
    this.ground = new Ground(scenery);
    this.bases = scenery.solids.map((solid) => this.ground.under(solid));
  }

  name(ray: PointerRay, view: PlayerView, isFogged: boolean): Naming {
    const { place } = this;
    place.x = ray.x;
    const foe = this.actorUnder(ray, view.enemies);
    if (foe) return actorNaming(foe.kind, false);
    const ally = this.actorUnder(ray, view.allies);
    if (ally) return actorNaming(ally.kind, true);
    const naming = this.nameSolid(ray, view) ?? this.nameGround(view);
    const isKnown = !isFogged || this.knowledge.explored.at(place.x, place.z) >= SHOWS_FROM.detail;
    return isKnown ? naming : UNEXPLORED;
  }

  private actorUnder(ray: PointerRay, actors: ActorView[]): ActorView | undefined {
    for (const actor of actors) {
      this.place.z = ray.z + ray.runZ * (actor.y + CHEST_HEIGHT);
      if (actor.health > 0 && this.isWithin(actor, NEAR)) return actor;
    }
    return undefined;
  }

  /** Walks `place` down the ray until it meets a solid or the ground. */
  private nameSolid(ray: PointerRay, { standing, doused }: PlayerView): Naming | undefined {
    const { solids } = this.scenery;
    for (let height = Math.ceil(this.ground.highest) + TALLEST; height >= 0; height -= STEP) {
      this.place.z = ray.z + ray.runZ * height;
      if (height < this.ground.heightAt(this.place.x, this.place.z)) break;
      for (let index = 0; index < solids.length; index++) {
        const { kind, minY, maxY } = solids[index];
        const above = height - this.bases[index];
        if (!standing[index] || kind === 'fixture' || above < minY || above > maxY) continue;
        if (measureClearance(this.footprints[index], this.place).distance > 0) continue;
        if (kind !== 'brazier' || this.scenery.mode === 'skirmish') return SOLID_NAMINGS[kind];
        return doused[index] ? BRAZIER_NAMINGS.cold : BRAZIER_NAMINGS.burning;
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
    const terrace = this.ground.terraceAt(this.place.x, this.place.z);
    if (terrace) return terrace.foot ? STEPS_NAMING : TERRACE_NAMING;
    for (let index = floors.length - 1; index >= 0; index--) {
      if (contains(floors[index], this.place)) return FLOOR_NAMINGS[floors[index].kind];
    }
    return UNEXPLORED;
  }

  private isWithin({ x, z }: Point, range: number): boolean {
    return (x - this.place.x) ** 2 + (z - this.place.z) ** 2 <= range * range;
  }
}
