import Flatbush from 'flatbush';
import { HERO } from '../../content/hero.js';
import {
  emptyClearance,
  extentOf,
  measureClearance,
  type Footprint,
} from '../../world/footprint.js';
import type { Point } from '../../world/level.js';
import type { LabLevel, Outline } from './lab-level.js';

/** World units. A body walks under what begins this high, as in the simulation. */
const HEADROOM = 2;
/** World units between tried places. A one-unit passage leaves the hero's centre twice this. */
export const SEARCH_STEP = 0.05;
/** Far from the wanted place, each ring of the search is wider than the last by this share. */
const RING_GROWTH = 1 / 16;
const RING_PLACES = 64;

export const stopsFeet = ({ minY }: { minY: number }) => minY < HEADROOM;

/** Where a body can stand on a level, by the measure that the game's collision uses. */
export class FreeGround {
  private readonly index: Flatbush | undefined;
  private readonly clearance = emptyClearance();

  constructor(
    private readonly width: number,
    private readonly depth: number,
    private readonly obstacles: Footprint[],
  ) {
    // Flatbush holds at least one box.
    if (obstacles.length === 0) return;
    this.index = new Flatbush(obstacles.length);
    for (const obstacle of obstacles) {
      const { x, z } = obstacle;
      const half = extentOf(obstacle);
      this.index.add(x - half.x, z - half.z, x + half.x, z + half.z);
    }
    this.index.finish();
  }

  /** The indices of the obstacles that a body there would overlap. */
  touchedAt(place: Point, radius = HERO.radius): number[] {
    const { x, z } = place;
    const overlaps = (index: number) =>
      measureClearance(this.obstacles[index], place, this.clearance).distance < radius;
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

function footprintOfOutline(outline: Outline): Footprint {
  const { x, z } = outline;
  if (outline.shape === 'circle')
    return { x, z, alongX: 1, alongZ: 0, halfLength: 0, halfWidth: 0, radius: outline.radius };
  const { angle, halfX: halfLength, halfZ: halfWidth } = outline;
  return {
    x,
    z,
    alongX: Math.cos(angle),
    alongZ: Math.sin(angle),
    halfLength,
    halfWidth,
    radius: 0,
  };
}

/** The nearest place in the lab where the hero would fit. */
export function openPlaceNear(
  wanted: Point,
  { width, depth, blockers }: Pick<LabLevel, 'width' | 'depth' | 'blockers'>,
): Point {
  const obstacles = blockers.filter((blocker) => blocker.active && stopsFeet(blocker));
  return new FreeGround(width, depth, obstacles.map(footprintOfOutline)).nearest(wanted);
}
