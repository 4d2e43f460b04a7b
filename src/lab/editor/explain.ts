// Why a place is seen, or is not.
import { Vector3 } from 'three';
import { nameOf } from '../level/draft.js';
import type { LevelWorld } from './level-world.js';
import type { Point } from '../../world/level.js';
import { SHOWS_FROM } from '../../protocol/knowledge.js';
import { rounded } from './edits.js';
import type { DrawnSolid } from '../../world/level-plan.js';

export interface Explanation {
  from: Vector3;
  to: Vector3;
  distance: number;
  range: number;
  withinRange: boolean;
  /** Where the line stops. With no blocker, a terrace stops it. */
  stop: { at: Vector3; blocker: DrawnSolid | undefined } | undefined;
}

function findStop(world: LevelWorld, from: Vector3, to: Vector3): Explanation['stop'] {
  const hit = world.sight.raycast(from, to);
  if (!hit) return undefined;
  const at = to.clone().sub(from).setLength(hit.distance).add(from);
  return { at, blocker: world.blockerOf(hit.id) };
}

/** For someone who stands at `place`. A blocker that is pointed at does not hide itself. */
export function explain(
  world: LevelWorld,
  place: Point,
  range: number,
  pointed?: DrawnSolid,
): Explanation {
  const from = world.eyeAt(world.level.eye);
  // Level, as in the game: so low ground cannot see up.
  const to = new Vector3(place.x, from.y, place.z);
  const { distance, withinRange } = world.sight.perceive(from, to, range);
  const stop = findStop(world, from, to);
  if (!pointed || stop?.blocker !== pointed)
    return { from, to, distance, range, withinRange, stop };
  const toFace = from.distanceTo(stop.at);
  return {
    from,
    to: stop.at,
    distance: toFace,
    range,
    withinRange: toFace <= range,
    stop: undefined,
  };
}

/** What the other two layers say of a place. Each is undefined while its layer is off. */
export interface OtherLayers {
  allySees?: boolean;
  /** 0 to 255. */
  explored?: number;
}

function ownSightInWords({ from, distance, range, withinRange, stop }: Explanation) {
  const obstruction = stop?.blocker ? nameOf(stop.blocker) : 'high ground';
  const span = stop?.blocker
    ? ` (${rounded(stop.blocker.minY)} to ${rounded(stop.blocker.maxY)} high)`
    : '';
  return {
    obstacles: [!withinRange && 'out of range', stop && `behind ${obstruction}`].filter(Boolean),
    details: [
      `Distance ${distance.toFixed(2)}, range ${range}.`,
      stop
        ? `The line stops after ${from.distanceTo(stop.at).toFixed(2)}, at ${obstruction}${span}.`
        : 'The line is clear.',
    ],
  };
}

function verdictOf(
  own: ReturnType<typeof ownSightInWords> | undefined,
  layers: OtherLayers,
): string {
  if (own?.obstacles.length === 0) return 'seen';
  if (layers.allySees) return 'seen by an ally';
  if (own) return `not seen: ${own.obstacles.join(', and ')}`;
  if (layers.allySees === false) return 'not seen';
  if (layers.explored === undefined) return 'shown: no fog layer is on';
  return layers.explored >= SHOWS_FROM.detail ? 'explored, but not seen' : 'unexplored';
}

/** `explanation` is undefined while the eye's own sight is off. */
export function putInWords(explanation: Explanation | undefined, layers: OtherLayers = {}) {
  const { allySees, explored } = layers;
  const own = explanation && ownSightInWords(explanation);
  const details = own ? [...own.details] : ['Own sight is off.'];
  if (allySees !== undefined) details.push(allySees ? 'An ally sees it.' : 'No ally sees it.');
  if (explored !== undefined) details.push(`Explored ${Math.round(explored)} of 255.`);
  return { verdict: verdictOf(own, layers), details: details.join(' ') };
}
