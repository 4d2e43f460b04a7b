import type { SightWorld } from 'duskward/fog';
import type { Point } from './level.js';

/** World units and ticks. */
export const SMOKE = { radius: 3, seeThroughWithin: 2, ticks: 480, mostAtOnce: 3 };

export interface Smoke extends Point {
  /** 0 while there is no cloud. */
  ticksLeft: number;
}

export function noSmoke(): Smoke[] {
  return Array.from({ length: SMOKE.mostAtOnce }, () => ({ ticksLeft: 0, x: 0, z: 0 }));
}

/** Mirrors clouds into a SightWorld. They hide enemies, but not the floor. */
export class SmokeBlockers {
  hasAny = false;
  private readonly ids: number[];

  constructor(private readonly world: SightWorld) {
    const { radius, seeThroughWithin } = SMOKE;
    const cloud = { radius, seeThroughWithin, stopsExploration: false, active: false };
    this.ids = noSmoke().map(({ x, z }) =>
      world.add({ shape: 'circle', x, z, minY: 0, maxY: 5, ...cloud }),
    );
  }

  follow(smokes: Smoke[]): void {
    this.hasAny = false;
    for (let index = 0; index < smokes.length; index++) {
      const smoke = smokes[index];
      if (smoke.ticksLeft > 0) this.world.move(this.ids[index], smoke.x, smoke.z);
      this.world.setActive(this.ids[index], smoke.ticksLeft > 0);
      this.hasAny ||= smoke.ticksLeft > 0;
    }
  }
}
