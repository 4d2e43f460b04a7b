// Lag compensation. An online player sees their foes a little in the past, so the host keeps that
// past, and judges the player's aim, blows and bolts against it. Offline there is none of this.
import type { Point } from '../../world/level.js';
import { isDodging } from '../abilities/dodge.js';
import type { Body, Hero } from '../core/state.js';
import { seatOf, type World } from '../core/world.js';
import { isAlive } from '../movement/body.js';

/** 300 ms. A player with more lag is judged as if they had this much. */
export const MOST_LAG_TICKS = 18;
/** That, and the longest flight of a bolt. */
const KEPT_TICKS = 80;
/** World units in one tick. A body that moves farther was put there, and has no past. */
const LONGEST_STEP = 2;
/** Above the bits of `seenBy`. */
const IS_DODGING = 1 << 7;

/** One body's last ticks, in a ring. The fallen count as seen by nobody. */
interface Past {
  body: Body;
  x: Float32Array;
  z: Float32Array;
  flags: Uint8Array;
}

export class Rewind {
  /** For each seat, how many ticks old its screen was. */
  private readonly lags: number[];
  private readonly pasts: Map<Body, Past>;
  private newestTick: number;

  constructor({ state, bodies }: World) {
    const pastOf = (body: Body) => ({
      body,
      x: new Float32Array(KEPT_TICKS),
      z: new Float32Array(KEPT_TICKS),
      flags: new Uint8Array(KEPT_TICKS),
    });
    this.lags = state.heroes.map(() => 0);
    this.pasts = new Map([...bodies.values()].map((body) => [body, pastOf(body)]));
    this.newestTick = state.tick;
  }

  /** Call before each tick. `seenTick` is a client's claim, so it may be anything. A bot has none. */
  setSeenTick(seat: number, seenTick = this.newestTick): void {
    this.lags[seat] = Math.min(Math.max(this.newestTick - seenTick, 0), MOST_LAG_TICKS);
  }

  lagOf(hero: Hero): number {
    return this.lags[seatOf(hero)];
  }

  /** Call in each tick, once bodies have moved and perception is fresh. */
  record(tick: number): void {
    const before = this.slotAt(0);
    this.newestTick = tick;
    const slot = this.slotAt(0);
    for (const { body, x, z, flags } of this.pasts.values()) {
      if (Math.abs(body.x - x[before]) + Math.abs(body.z - z[before]) > LONGEST_STEP) flags.fill(0);
      x[slot] = body.x;
      z[slot] = body.z;
      flags[slot] = isAlive(body) ? body.seenBy | (isDodging(body) ? IS_DODGING : 0) : 0;
    }
  }

  /** Where the foe was on the hero's screen, if they perceived it then or up to `earlier` ticks before. */
  placeOf(foe: Body, hero: Hero, earlier: number): Point | undefined {
    const past = this.pasts.get(foe);
    const lag = this.lagOf(hero);
    const oldest = Math.min(lag + earlier, KEPT_TICKS - 1);
    for (let age = lag; past && age <= oldest; age++) {
      if ((past.flags[this.slotAt(age)] >> seatOf(hero)) & 1)
        return { x: past.x[this.slotAt(lag)], z: past.z[this.slotAt(lag)] };
    }
    return undefined;
  }

  /** Whether the foe was in a dodge on the hero's screen. */
  wasDodging(foe: Body, hero: Hero): boolean {
    const flags = this.pasts.get(foe)?.flags[this.slotAt(this.lagOf(hero))] ?? 0;
    return (flags & IS_DODGING) !== 0;
  }

  private slotAt(age: number): number {
    return (this.newestTick - age + KEPT_TICKS) % KEPT_TICKS;
  }
}
