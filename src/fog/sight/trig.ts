// Math.sin and Math.cos differ between engines. These use only operations that IEEE 754 fixes.

import { checkCoordinate } from '../checks.js';

const QUARTER_TURN = Math.PI / 2;
/** Within an eighth of a turn, the series' next term is below one unit in the last place. */
const SERIES_TERMS = 9;

function series(angle: number, lowestPower: 0 | 1): number {
  let sum = 1;
  for (let term = SERIES_TERMS; term >= 1; term--) {
    const power = 2 * term + lowestPower;
    sum = 1 - (sum * angle * angle) / (power * (power - 1));
  }
  return lowestPower === 1 ? sum * angle : sum;
}

function sineOfQuarters(quarters: number, extraQuarters: number): number {
  const nearest = Math.round(quarters);
  const quadrant = ((nearest % 4) + 4 + extraQuarters) % 4;
  const rest = (quarters - nearest) * QUARTER_TURN;
  const magnitude = series(rest, quadrant % 2 === 0 ? 1 : 0);
  return quadrant < 2 ? magnitude : 0 - magnitude;
}

/** Sine of a fraction of a full turn. Exact at quarter turns. */
export function sineOfTurns(turns: number): number {
  return sineOfQuarters(turns * 4, 0);
}

/** Cosine of a fraction of a full turn. Exact at quarter turns. */
export function cosineOfTurns(turns: number): number {
  return sineOfQuarters(turns * 4, 1);
}

/** Checks a blocker's `angle`, in radians, and returns its cosine and sine. */
export function turnOf(angle: number): { cos: number; sin: number } {
  checkCoordinate('angle', angle);
  const turns = angle / (2 * Math.PI);
  return { cos: cosineOfTurns(turns), sin: sineOfTurns(turns) };
}
