// The sides from which the hero can walk up to a gate. Its shape alone does not tell them.
import { HERO } from '../../content/hero.js';
import { type Footprint, pointOn } from '../../world/footprint.js';
import type { Point } from '../../world/level.js';
import { SEARCH_STEP, type FreeGround } from './free-ground.js';

/** World units from a gate to the centre of a hero who stands at it. */
export const STAND_OFF = HERO.radius + 0.01;

/** A place at a gate, and the unit vector that leads away from the gate there. */
export interface Approach extends Point {
  outX: number;
  outZ: number;
}

/** From the middle of one long face to the middle of the other, round one end. */
function halfWayRound(gate: Footprint): Approach[] {
  const { alongX, alongZ, halfLength, halfWidth } = gate;
  const away = gate.radius + STAND_OFF;
  const quarter = Math.PI / 2;
  // Each corner is a distance along the gate, one across it, and the way out from its length.
  const corners = [
    [0, halfWidth, quarter],
    [halfLength, halfWidth, quarter],
    [halfLength, halfWidth, 0],
    [halfLength, -halfWidth, 0],
    [halfLength, -halfWidth, -quarter],
    [0, -halfWidth, -quarter],
  ];
  return corners.slice(1).flatMap((to, index) => {
    const from = corners[index];
    const change = to.map((value, part) => value - from[part]);
    const length = Math.hypot(change[0], change[1], change[2] * away);
    const steps = Math.ceil(length / SEARCH_STEP);
    return Array.from({ length: steps }, (_, step) => {
      const [along, across, turn] = from.map(
        (value, part) => value + (change[part] * step) / steps,
      );
      const outX = Math.cos(turn) * alongX - Math.sin(turn) * alongZ;
      const outZ = Math.cos(turn) * alongZ + Math.sin(turn) * alongX;
      const { x, z } = pointOn(gate, along, across);
      return { x: x + away * outX, z: z + away * outZ, outX, outZ };
    });
  });
}

/** The path of a hero who walks once round a gate, touching it, whatever else is in the way. */
export function pathRound(gate: Footprint): Approach[] {
  const turned = { ...gate, alongX: -gate.alongX, alongZ: -gate.alongZ };
  return [...halfWayRound(gate), ...halfWayRound(turned)];
}

/** The unbroken stretches of a closed path on which the hero fits. */
function freeStretches(path: Approach[], ground: FreeGround): Approach[][] {
  const stretches: Approach[][] = [[]];
  for (const place of path) {
    if (ground.fits(place)) stretches[stretches.length - 1].push(place);
    else stretches.push([]);
  }
  if (stretches.length > 1) stretches[0].unshift(...(stretches.pop() ?? []));
  return stretches.filter((stretch) => stretch.length > 0);
}

/** The middle of each free stretch. A gate that can be walked round has one at each long face. */
export function approachesOf(gate: Footprint, ground: FreeGround): Approach[] {
  const path = pathRound(gate);
  const faces = [path[0], path[path.length / 2]];
  return freeStretches(path, ground).flatMap((stretch) => {
    const hasBothFaces = faces.every((face) => stretch.includes(face));
    return hasBothFaces ? faces : [stretch[Math.floor(stretch.length / 2)]];
  });
}
