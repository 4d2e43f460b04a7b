// A terrace as a thing that is moved and resized. It lies on whole units, and within the level.
import { MathUtils } from 'three';
import { STOREY } from '../../content/stages/terraces.js';
import { overlaps } from '../../view/stealth/polygons.js';
import { Ground } from '../../world/ground.js';
import type { LevelPlan } from '../../world/level-plan.js';
import type { Point, Rectangle, Terrace } from '../../world/level.js';
import { LIMITS } from '../level/draft.js';

/** A ramp's low side, by the compass and clockwise. North is at the top of the screen. */
export const SIDES = { north: 'minZ', east: 'maxX', south: 'maxZ', west: 'minX' } as const;
/** World units. */
const NEW_SIZE = { terrace: 8, rampLength: 4, rampWidth: 3 };

/** `x` and `z` are its north-west corner. */
export interface TerraceThing extends Point, Pick<Terrace, 'y' | 'foot'> {
  sizeX: number;
  sizeZ: number;
}

export const asThing = ({ minX, minZ, maxX, maxZ, y, foot }: Terrace): TerraceThing => ({
  x: minX,
  z: minZ,
  sizeX: maxX - minX,
  sizeZ: maxZ - minZ,
  y,
  foot,
});

const whole = (value: number, least: number, most: number) =>
  MathUtils.clamp(Math.round(value), least, most);

/** A new size stops at the level's edge, and so does a move. */
export function changedTerrace(
  { width, depth }: LevelPlan,
  terrace: Terrace,
  fields: Partial<TerraceThing>,
): Terrace {
  const { x, z, y, foot, ...wanted } = { ...asThing(terrace), ...fields };
  const sizeX = whole(wanted.sizeX, 1, width - terrace.minX);
  const sizeZ = whole(wanted.sizeZ, 1, depth - terrace.minZ);
  const [minX, minZ] = [whole(x, 0, width - sizeX), whole(z, 0, depth - sizeZ)];
  const edges = { minX, minZ, maxX: minX + sizeX, maxZ: minZ + sizeZ };
  return { ...edges, y, ...(foot && { foot: { ...foot, y: Math.min(foot.y, y) } }) };
}

/** A ramp turned by quarters, clockwise. */
export function turnedFoot({ foot }: Terrace, quarters: number): Terrace['foot'] {
  const sides = Object.values(SIDES);
  return foot && { ...foot, side: sides[(sides.indexOf(foot.side) + quarters + 4) % 4] };
}

function around({ width, depth }: LevelPlan, { x, z }: Point, sizeX: number, sizeZ: number) {
  const minX = whole(x - sizeX / 2, 0, Math.max(0, width - sizeX));
  const minZ = whole(z - sizeZ / 2, 0, Math.max(0, depth - sizeZ));
  return { minX, minZ, maxX: Math.min(width, minX + sizeX), maxZ: Math.min(depth, minZ + sizeZ) };
}

const heightUnder = ({ terraces }: LevelPlan, area: Rectangle) =>
  Math.max(0, ...terraces.filter((each) => overlaps(each, area)).map(({ y }) => y));

const storeyOver = (y: number) => Math.min(LIMITS.height, Number((y + STOREY).toFixed(2)));

/** One storey above all that it covers. */
export function newTerrace(level: LevelPlan, place: Point): Terrace {
  const edges = around(level, place, NEW_SIZE.terrace, NEW_SIZE.terrace);
  return { ...edges, y: storeyOver(heightUnder(level, edges)) };
}

/** Up to the middle of the first side of `terrace` that has room for it. */
function rampTo(level: LevelPlan, terrace: Terrace): Terrace | undefined {
  const { rampLength: length, rampWidth: width } = NEW_SIZE;
  const middle = { x: (terrace.minX + terrace.maxX) / 2, z: (terrace.minZ + terrace.maxZ) / 2 };
  const ground = new Ground(level);
  for (const side of ['maxZ', 'maxX', 'minX', 'minZ'] as const) {
    const along = terrace[side] + (side.startsWith('max') ? length : -length) / 2;
    const centre = side.endsWith('X') ? { ...middle, x: along } : { ...middle, z: along };
    const edges = side.endsWith('X')
      ? around(level, centre, length, width)
      : around(level, centre, width, length);
    const y = ground.heightAt(centre.x, centre.z);
    if (heightUnder(level, edges) <= y && y < terrace.y)
      return { ...edges, y: terrace.y, foot: { side, y } };
  }
  return undefined;
}

/** It leads up to the selected terrace, or else to the nearest. With none, it stands alone. */
export function newRamp(level: LevelPlan, place: Point, selected?: Terrace): Terrace {
  const gapTo = ({ minX, minZ, maxX, maxZ }: Terrace) =>
    Math.hypot((minX + maxX) / 2 - place.x, (minZ + maxZ) / 2 - place.z);
  const [nearest] = level.terraces
    .filter(({ foot }) => !foot)
    .sort((first, second) => gapTo(first) - gapTo(second));
  const top = selected && !selected.foot ? selected : nearest;
  const edges = around(level, place, NEW_SIZE.rampWidth, NEW_SIZE.rampLength);
  const y = heightUnder(level, edges);
  return (
    (top && rampTo(level, top)) ?? {
      ...edges,
      y: storeyOver(y),
      foot: { side: 'maxZ', y },
    }
  );
}

/** A later terrace sets the ground's height, but an earlier one under it still blocks sight. */
export function isSunk({ terraces }: LevelPlan, index: number): boolean {
  const terrace = terraces[index];
  const lowest = terrace.foot?.y ?? terrace.y;
  return terraces.slice(0, index).some((under) => overlaps(under, terrace) && under.y > lowest);
}
