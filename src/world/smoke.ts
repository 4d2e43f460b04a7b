import type { Blocker, SightWorld } from 'duskward/fog';
import type { Point } from './level.js';

/** World units and ticks. */
export const SMOKE = { radius: 3, seeThroughWithin: 2, ticks: 480, mostAtOnce: 3 };

const CLOUD: Blocker = {
  shape: 'circle',
  x: 0,
  z: 0,
  radius: SMOKE.radius,
  minY: 0,
  // Above an eye on the highest terrace.
  maxY: 8,
  seeThroughWithin: SMOKE.seeThroughWithin,
  stopsExploration: false,
  active: false,
};

export interface Smoke extends Point {
  /** 0 while there is no cloud. */
  ticksLeft: number;
}

export function noSmoke(): Smoke[] {
  return Array.from({ length: SMOKE.mostAtOnce }, () => ({ ticksLeft: 0, x: 0, z: 0 }));
}

/** Mirrors clouds into a SightWorld. They hide enemies, but not the floor. */
export class SmokeBlockers {
  private readonly ids: number[] = [];

  constructor(private readonly world: SightWorld) {}

  follow(smokes: Smoke[]): void {
    while (this.ids.length < smokes.length) this.ids.push(this.world.add(CLOUD));
    for (const [index, smoke] of smokes.entries()) {
      if (smoke.ticksLeft > 0) this.world.move(this.ids[index], smoke.x, smoke.z);
      this.world.setActive(this.ids[index], smoke.ticksLeft > 0);
    }
  }
}
