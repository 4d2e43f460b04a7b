// The levers that Play gives a level's shut gates.
import { footprintOf } from '../../world/footprint.js';
import { standsAtFirst, type Fixture, type Point, type Solid } from '../../world/level.js';
import { approachesOf, pathRound, STAND_OFF, type Approach } from './gate-approaches.js';
import { FreeGround, SEARCH_STEP } from './free-ground.js';

/** World units from a gate to its lever, where there is room. */
const LEVER_DISTANCE = 1.1;

type Gate = Solid & { group: string };

export const isShutGate = (solid: Solid): solid is Gate =>
  solid.group !== undefined && standsAtFirst(solid);

/** Gates with no room for the hero between them join one group, since no lever would fit there. */
export function joinTouchingGates(solids: Solid[], width: number, depth: number): Solid[] {
  const gates = solids.filter(isShutGate);
  const footprints = gates.map(footprintOf);
  const ground = new FreeGround(width, depth, footprints);
  const groups = new Map<Solid, string>();
  gates.forEach((gate, first) => {
    if (groups.has(gate)) return;
    const members = new Set([first]);
    for (const member of members) {
      groups.set(gates[member], gate.group);
      for (const place of pathRound(footprints[member]))
        for (const other of ground.touchedAt(place)) members.add(other);
    }
  });
  return solids.map((solid) =>
    groups.has(solid) ? { ...solid, group: groups.get(solid) } : solid,
  );
}

function leverPlace({ x, z, outX, outZ }: Approach, ground: FreeGround): Point {
  let place = { x, z };
  for (let out = SEARCH_STEP; STAND_OFF + out <= LEVER_DISTANCE; out += SEARCH_STEP) {
    const next = { x: x + out * outX, z: z + out * outZ };
    if (!ground.fits(next)) break;
    place = next;
  }
  return place;
}

/** One on each side, since the hero may come from any. */
export function leversOf(gate: Gate, ground: FreeGround): Fixture[] {
  return approachesOf(footprintOf(gate), ground).map((approach) => ({
    kind: 'lever',
    ...leverPlace(approach, ground),
    opens: gate.group,
  }));
}
