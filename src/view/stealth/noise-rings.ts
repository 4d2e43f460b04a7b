import type { SightWorld } from 'duskward/fog';
import { NOISE } from '../../content/stealth.js';
import type { Tuning } from '../../content/tuning.js';
import { isHunted } from '../../data/views.js';
import type { PlayerView } from '../../protocol/player-view.js';
import type { Ground } from '../../world/ground.js';
import type { Point } from '../../world/level.js';
import type { Frame } from '../frame.js';
import { earshotOf } from './earshot.js';
import { type GroundPainter, type Paint, paintColor } from './ground-painter.js';
import type { Segment } from './polygons.js';

/** In a battle the oldest rings make way. */
const MOST_RINGS = 6;
/** A ring replaces a like one that is this share of its reach away, or each blow of a fight would add one. */
const SAME_PLACE = 0.3;
/** What is left of a ring's opacity while the hero is hunted, when the attacks matter more. */
const IN_A_FIGHT = 0.4;

export const NOISE_COLOR = paintColor(0xbfeaff);
/** Footsteps come three a second, so theirs is a thin line with no wave. Widths are in world units. */
const STYLES = {
  footstep: { ticks: 30, width: 0.05, opacity: 0.3, waveOpacity: 0 },
  loud: { ticks: 54, width: 0.12, opacity: 0.85, waveOpacity: 0.3 },
};

interface Ring {
  origin: Point;
  reach: number;
  tick: number;
  rim: Segment[];
}

const styleOf = ({ reach }: Ring) => (reach <= NOISE.running ? STYLES.footstep : STYLES.loud);

/** A ring round each noise, as wide as the noise carries. */
export class NoiseRings {
  private rings: Ring[] = [];

  constructor(
    private readonly walls: SightWorld,
    private readonly ground: Ground,
    private readonly tuning: Readonly<Tuning>,
  ) {}

  clear(): void {
    this.rings = [];
  }

  /** Call after every tick. */
  follow({ events, tick }: PlayerView): void {
    this.rings = this.rings.filter((ring) => Math.abs(tick - ring.tick) < styleOf(ring).ticks);
    for (const { type, x, z, reach } of events) {
      if (type !== 'noise') continue;
      const origin = { x, y: this.ground.heightAt(x, z) + this.tuning.eyeHeight, z };
      const isReplaced = (ring: Ring) =>
        ring.reach === reach &&
        reach > NOISE.running &&
        Math.hypot(ring.origin.x - x, ring.origin.z - z) < SAME_PLACE * reach;
      this.rings = this.rings.filter((ring) => !isReplaced(ring));
      this.rings.push({ origin, reach, tick, rim: earshotOf(this.walls, origin, reach) });
      if (this.rings.length > MOST_RINGS) this.rings.shift();
    }
  }

  paint(painter: GroundPainter, view: PlayerView, frame: Frame): void {
    const strength = isHunted(view) ? IN_A_FIGHT : 1;
    for (const ring of this.rings) {
      const { origin, reach, rim } = ring;
      const { ticks, width, opacity, waveOpacity } = styleOf(ring);
      const age = Math.min(1, (view.tick - ring.tick + frame.blend) / ticks);
      const left = strength * (1 - age * age);
      // The wave reaches the rim a third of the way through the ring's life.
      const front = 3 * age * reach;
      const line: Paint = {
        pattern: 'solid',
        color: NOISE_COLOR,
        opacity: opacity * left,
        origin,
        front,
      };
      const wave: Paint = { ...line, pattern: 'wave', opacity: strength * waveOpacity };
      for (const segment of rim) {
        if (waveOpacity > 0 && age < 0.5) painter.fill([origin, ...segment], wave);
        painter.stroke(segment, width, line);
      }
    }
  }
}
