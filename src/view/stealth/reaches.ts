// Reaches that go all round: a blind enemy's hearing and touch, and the flash of the hero's lantern.
import type { SightWorld } from 'duskward/fog';
import { enemyRulesOf } from '../../content/enemies.js';
import { DAZZLE } from '../../content/stealth.js';
import type { Tuning } from '../../content/tuning.js';
import type { ActorTrack } from '../actors/actor-track.js';
import { PALETTE } from '../palette.js';
import { paintGaze } from './cones.js';
import { earshotOf } from './earshot.js';
import { type GroundPainter, type Paint, paintColor } from './ground-painter.js';
import { NOISE_COLOR } from './noise-rings.js';
import { type Segment, sidesOf } from './polygons.js';

const FLASH_COLOR = paintColor(PALETTE.flame);
/** World units. */
const LINE_WIDTH = 0.1;
/** Seconds that a ripple takes to close in from the edge of hearing. */
const RIPPLE_SECONDS = 2.4;

const eyeOf = ({ position: { x, y, z } }: ActorTrack, { eyeHeight }: Readonly<Tuning>) => ({
  x,
  y: y + eyeHeight,
  z,
});

function paintRim(painter: GroundPainter, rim: Segment[], line: Paint): void {
  for (const segment of rim) painter.stroke(segment, LINE_WIDTH, line);
}

/** Where it would hear the hero run, with ripples that go inward, and where it would feel them. */
export function paintBlindSenses(
  painter: GroundPainter,
  walls: SightWorld,
  tuning: Readonly<Tuning>,
  track: ActorTrack,
  time = 0,
): void {
  const { actor, opacity } = track;
  const touch = enemyRulesOf(actor.kind)?.touch?.calm;
  if (!touch || actor.health === 0 || actor.awareness === 'hunting') return;
  const origin = eyeOf(track, tuning);
  paintGaze(painter, track, origin, touch, sidesOf(walls.outline(origin, touch)));
  if (actor.earshot === 0) return;

  const rim = earshotOf(walls, origin, actor.earshot);
  const front = actor.earshot * (1 - ((time / RIPPLE_SECONDS) % 1));
  const line: Paint = {
    pattern: 'solid',
    color: NOISE_COLOR,
    opacity: opacity * 0.6,
    origin,
    front,
  };
  const wave: Paint = { ...line, pattern: 'wave', opacity: opacity * 0.14 };
  // Indoors most of the rim is under walls, so a wash says which side of it is in earshot.
  const wash: Paint = { ...line, opacity: opacity * 0.07 };
  for (const segment of rim) {
    painter.fill([origin, ...segment], wash);
    painter.fill([origin, ...segment], wave);
  }
  paintRim(painter, rim, line);
}

/** Whom the lantern would dazzle if it were opened now. */
export function paintDazzle(
  painter: GroundPainter,
  walls: SightWorld,
  tuning: Readonly<Tuning>,
  hero: ActorTrack,
): void {
  const origin = eyeOf(hero, tuning);
  const line: Paint = { pattern: 'solid', color: FLASH_COLOR, opacity: 0.3, origin, front: 0 };
  paintRim(painter, sidesOf(walls.outline(origin, DAZZLE.reach)), line);
}
