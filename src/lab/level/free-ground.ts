import type { Blocker } from 'duskward/fog';
import Flatbush from 'flatbush';
import { HERO } from '../../content/hero.js';
import { measureClearance, type Footprint, boundsOf, footprintOf } from '../../world/footprint.js';
import { type Point, standsAtFirst, stopsBodies } from '../../world/level.js';

/** World units between tried places. A one-unit passage leaves the hero's centre twice this. */
export const SEARCH_STEP = 0.05;
/** Far from the wanted place, each ring of the search is wider than the last by this share. */
const RING_GROWTH = 1 / 16;
const RING_PLACES = 64;

/** Where a body can stand on a level, by the measure that the game's collision uses. */
export class FreeGround {
  private readonly index: Flatbush | undefined;

  constructor(
    private readonly width: number,
    private readonly depth: number,
    private readonly obstacles: Footprint[],
  ) {
    // Flatbush holds at least one box.
    if (obstacles.length === 0) return;
    this.index = new Flatbush(obstacles.length);
    for (const { minX, minZ, maxX, maxZ } of obstacles.map(boundsOf))
      this.index.add(minX, minZ, maxX, maxZ);
    this.index.finish();
  }

  /** The indices of the obstacles that a body there would overlap. */
  touchedAt(place: Point, radius = HERO.radius): number[] {
    const { x, z } = place;
    const overlaps = (index: number) =>
      measureClearance(this.obstacles[index], place).distance < radius;
    return this.index?.search(x - radius, z - radius, x + radius, z + radius, overlaps) ?? [];
  }

  fits(place: Point, radius = HERO.radius): boolean {
    const { x, z } = place;
    const toEdge = Math.min(x, z, this.width - x, this.depth - z);
    return toEdge >= radius && this.touchedAt(place, radius).length === 0;
  }

  /** The nearest place where a body fits, or `wanted` if the search finds none. */
  nearest(wanted: Point, radius = HERO.radius): Point {
    const farthest = Math.hypot(this.width, this.depth);
    for (let out = 0; out < farthest; out += Math.max(SEARCH_STEP, out * RING_GROWTH)) {
      for (let step = 0; step < RING_PLACES; step++) {
        const turn = (2 * Math.PI * step) / RING_PLACES;
        const place = { x: wanted.x + out * Math.cos(turn), z: wanted.z + out * Math.sin(turn) };
        if (this.fits(place, radius)) return place;
      }
    }
    return { x: wanted.x, z: wanted.z };
  }
}

/** The ground that is free while these blockers are as they start. */
export function freeGroundAmong(blockers: Blocker[], width: number, depth: number): FreeGround {
  const obstacles = blockers.filter(standsAtFirst).filter(stopsBodies);
  return new FreeGround(width, depth, obstacles.map(footprintOf));
}
