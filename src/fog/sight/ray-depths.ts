import { resized } from '../typed-arrays.js';

/** A waiting stretch is its ray, its entry and its exit. */
const STRETCH = 3;

/**
 * The first solid stretch of each ray: where it enters a blocker, and where it comes out of that
 * one and those that touch it. Stretches may be added in any order.
 */
export class RayDepths {
  readonly entries: Float32Array;
  readonly exits: Float32Array;
  /** Of the stretch to `add`. `Crossing` explains why they are fields. */
  entry = 0.5;
  exit = 0.5;
  /** Stretches that lie behind the first of their ray, and may turn out to touch it. */
  private waiting = new Float64Array(64 * STRETCH);
  private waitingEnd = 0;

  /**
   * Exits are followed no further than `depth` past their entries. Stretches that are within `seam`
   * of each other touch.
   */
  constructor(
    rays: number,
    private readonly depth: number,
    private readonly seam: number,
  ) {
    this.entries = new Float32Array(rays);
    this.exits = new Float32Array(rays);
  }

  /** Starts afresh. Each ray ends at its entry, which the caller has set. */
  begin(): void {
    this.exits.set(this.entries);
    this.waitingEnd = 0;
  }

  add(ray: number): void {
    const { entries, exits } = this;
    let nearEntry = entries[ray];
    let farEntry = this.entry;
    let farExit = this.exit;
    if (farEntry < nearEntry) {
      farEntry = nearEntry;
      farExit = exits[ray];
      entries[ray] = nearEntry = this.entry;
      exits[ray] = this.exit > nearEntry ? this.exit : nearEntry;
    }
    if (farEntry > nearEntry + this.depth) return;
    const at = this.waitingEnd;
    if (at === this.waiting.length) this.waiting = resized(this.waiting, 2 * at);
    this.waiting[at] = ray;
    this.waiting[at + 1] = farEntry;
    this.waiting[at + 2] = farExit;
    this.waitingEnd = at + STRETCH;
  }

  /** Call after the last `add`. */
  join(): void {
    // A stretch that joins may close the gap before one that was passed over.
    while (this.joinThoseThatTouch());
  }

  /** Returns whether any exit moved. */
  private joinThoseThatTouch(): boolean {
    const { exits, waiting, waitingEnd, seam } = this;
    let hasMoved = false;
    let kept = 0;
    for (let at = 0; at < waitingEnd; at += STRETCH) {
      const ray = waiting[at] | 0;
      const entry = waiting[at + 1];
      const exit = waiting[at + 2];
      if (entry > exits[ray] + seam) {
        waiting[kept++] = ray;
        waiting[kept++] = entry;
        waiting[kept++] = exit;
      } else if (exit > exits[ray]) {
        exits[ray] = exit;
        hasMoved = true;
      }
    }
    this.waitingEnd = kept;
    return hasMoved;
  }
}
