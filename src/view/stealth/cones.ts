// Where each guard would see the hero. The rule itself is in sim/perception/enemy-senses.ts.
import type { SightWorld, Vec3 } from 'duskward/fog';
import { GUARD } from '../../content/stealth.js';
import type { Tuning } from '../../content/tuning.js';
import type { ActorView } from '../../protocol/player-view.js';
import type { Point } from '../../world/level.js';
import type { ActorTrack } from '../actors/actor-track.js';
import { PALETTE } from '../palette.js';
import { type GroundPainter, type Paint, paintColor } from './ground-painter.js';
import { crossingOf, type HalfPlane, type Segment, sidesOf } from './polygons.js';

/** A guard that is looking for someone has a bolder edge, so that its state does not rest on colour. */
const STYLES = {
  unaware: { color: paintColor(PALETTE.steel), edgeWidth: 0.06, edgeOpacity: 0.8 },
  suspicious: { color: paintColor(PALETTE.flame), edgeWidth: 0.13, edgeOpacity: 0.9 },
};
/** A dark border, in world units, keeps a pale edge readable on pale ground. */
const BORDER = { color: paintColor(PALETTE.night), width: 0.1, opacity: 0.4 };

/** A cone is what these two have in common, since it is narrower than a half turn. */
function flanksOf(eye: Point, { facingX, facingZ }: ActorView): HalfPlane[] {
  const facing = Math.atan2(facingZ, facingX);
  return [-1, 1].map((side) => {
    const inward = facing + (side * (GUARD.fieldOfView - Math.PI)) / 2;
    const [inwardX, inwardZ] = [Math.cos(inward), Math.sin(inward)];
    return ({ x, z }) => (x - eye.x) * inwardX + (z - eye.z) * inwardZ;
  });
}

/** The far boundary of a cone, along walls and its arc, and the two lines from the eye to its ends. */
function boundaryOf(walls: SightWorld, eye: Vec3, guard: ActorView) {
  const flanks = flanksOf(eye, guard);
  const rim: Segment[] = [];
  const sides: Segment[] = [];
  for (const whole of sidesOf(walls.outline(eye, guard.gaze))) {
    const part: Segment = [...whole];
    const ends: Point[] = [];
    const isInCone = flanks.every((depthOf) => {
      const crossing = crossingOf(part, depthOf);
      const startsInside = depthOf(part[0]) >= 0;
      if (!crossing) return startsInside;
      part[startsInside ? 1 : 0] = crossing;
      ends.push(crossing);
      return true;
    });
    if (!isInCone) continue;
    rim.push(part);
    for (const end of ends) if (part.includes(end)) sides.push([eye, end]);
  }
  return { rim, sides };
}

/** Ground on which an enemy would notice the hero. It fills from the eye as the enemy does so. */
export function paintGaze(
  painter: GroundPainter,
  { actor, opacity }: ActorTrack,
  eye: Point,
  range: number,
  rim: Segment[],
  sides: Segment[] = [],
): void {
  const { color, edgeWidth, edgeOpacity } =
    actor.awareness === 'unaware' ? STYLES.unaware : STYLES.suspicious;
  const front = actor.suspicion * range;
  const gaze: Paint = { pattern: 'gaze', color, opacity, origin: eye, front };
  const edge: Paint = { ...gaze, pattern: 'solid', opacity: opacity * edgeOpacity };
  for (const segment of rim) painter.fill([eye, ...segment], gaze);
  const border: Paint = { ...edge, color: BORDER.color, opacity: opacity * BORDER.opacity };
  for (const segment of [...rim, ...sides]) {
    painter.stroke(segment, edgeWidth + BORDER.width, border);
    painter.stroke(segment, edgeWidth, edge);
  }
}

export function paintCone(
  painter: GroundPainter,
  walls: SightWorld,
  { eyeHeight }: Readonly<Tuning>,
  track: ActorTrack,
): void {
  const { actor, position } = track;
  const eye = { x: position.x, y: position.y + eyeHeight, z: position.z };
  const { rim, sides } = boundaryOf(walls, eye, actor);
  paintGaze(painter, track, eye, actor.gaze, rim, sides);
}
