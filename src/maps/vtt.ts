// Universal VTT, the format of Dungeondraft and its like. A grid square is one unit.
import * as v from 'valibot';
import { checked, counted } from '../data/json-text.js';
import { LIMITS } from '../data/level-format.js';
import { within } from '../data/number-schema.js';
import { embeddedPicture } from './files/base64.js';
import type { Budget } from './files/budget.js';
import { openFloor } from './geometry/open-floor.js';
import {
  blockerOf,
  distanceBetween,
  LINE_THICKNESS,
  lineThrough,
  TINY,
} from './geometry/outlines.js';
import { checkCount, emptyLevel, listed, notesOnNoWalls, withSolid } from './level-parts.js';
import type {
  MapArt,
  MapBlockerTraits,
  MapCandidate,
  MapLevel,
  MapOutline,
  MapPoint,
} from './types.js';

/** World units. Where there are too many sides, points nearer than this to the last are skipped. */
const COARSE_STEP = 0.25;
const LAMPLIGHT = '#ffd9a0';

const squares = within(-1e6, 1e6);
const point = v.object({ x: squares, y: squares });
const side = within(0.01, LIMITS.side);
const listOf = <Item extends v.GenericSchema>(item: Item) => v.nullish(v.array(item), []);

const vttSchema = v.object({
  resolution: v.object({
    map_origin: v.nullish(point, { x: 0, y: 0 }),
    map_size: v.object({ x: side, y: side }),
  }),
  line_of_sight: listOf(v.array(point)),
  objects_line_of_sight: listOf(v.array(point)),
  portals: listOf(
    v.object({
      bounds: v.pipe(v.array(point), v.minLength(2, 'should have two points')),
      closed: v.nullish(v.boolean(), true),
    }),
  ),
  lights: listOf(
    v.object({
      position: point,
      range: v.nullish(within(0, 1e6), 0),
      color: v.nullish(v.string(), ''),
    }),
  ),
  image: v.nullish(v.string(), ''),
});

type Vtt = v.InferOutput<typeof vttSchema>;
interface Line {
  points: MapPoint[];
  traits: MapBlockerTraits;
}

export const isVtt = (json: object) => 'resolution' in json || 'line_of_sight' in json;

function placeOf({ x, y }: v.InferOutput<typeof point>, { resolution }: Vtt): MapPoint {
  return { x: x - resolution.map_origin.x, z: y - resolution.map_origin.y };
}

function linesOf(vtt: Vtt): Record<string, Line[]> {
  const line = (points: Vtt['line_of_sight'][number], traits: Partial<MapBlockerTraits>) => ({
    points: points.map((each) => placeOf(each, vtt)),
    traits: { minY: 0, maxY: 3, active: true, ...traits },
  });
  return {
    Walls: vtt.line_of_sight.map((points) => line(points, { name: 'Wall' })),
    Objects: vtt.objects_line_of_sight.map((points) => line(points, { name: 'Object' })),
    Doors: vtt.portals.map(({ bounds, closed }) =>
      line(bounds, { name: 'Door', gate: true, active: closed }),
    ),
  };
}

function coarser(points: MapPoint[]): MapPoint[] {
  let [last] = points;
  return points.filter((each, index) => {
    const isKept =
      index === 0 || index === points.length - 1 || distanceBetween(last, each) >= COARSE_STEP;
    if (isKept) last = each;
    return isKept;
  });
}

/** An export of part of a drawing keeps what lies outside that part. A level holds only so much. */
const isInReach = ({ x, z }: MapPoint) =>
  Math.min(x, z) >= -LIMITS.side && Math.max(x, z) <= 2 * LIMITS.side;
const fitsLevel = (outline: MapOutline) =>
  isInReach(outline) && outline.shape === 'box' && outline.halfX <= LIMITS.side;

function candidatesOf(vtt: Vtt, budget: Budget, notes: string[]): MapCandidate[] {
  const groups = Object.entries(linesOf(vtt)).filter(([, lines]) => lines.length > 0);
  const all = groups.flatMap(([, lines]) => lines);
  const sides = all.reduce((sum, { points }) => sum + Math.max(0, points.length - 1), 0);
  budget.spend('shapes', sides, 'The walls');
  if (sides > LIMITS.blockers) {
    for (const line of all) line.points = coarser(line.points);
    notes.push(`The walls have ${counted(sides)} sides, so their finest bends were smoothed.`);
  }
  let farOff = 0;
  const candidates = groups.map(([name, lines], layer): MapCandidate => {
    const blockers = lines.flatMap(({ points, traits }) => {
      const outlines = lineThrough(points, LINE_THICKNESS);
      const kept = outlines.filter(fitsLevel);
      farOff += outlines.length - kept.length;
      return kept.map((outline) => blockerOf(outline, { x: 0, z: 0 }, { ...traits, layer }));
    });
    return { name, kind: 'layer', count: lines.length, isSolid: true, blockers };
  });
  if (farOff > 0) notes.push(`Walls far outside the map were left out: ${counted(farOff)}.`);
  return candidates;
}

function artOf({ image, resolution: { map_size } }: Vtt, notes: string[]): MapArt {
  const bytes = embeddedPicture(image);
  if (!bytes) notes.push('The picture was left out, because the field image is not valid base64.');
  if (!bytes?.length) return emptyLevel().art;
  const transforms = Float32Array.of(map_size.x, 0, 0, map_size.y, 0, 0);
  return {
    pictures: [{ bytes }],
    sprites: [{ picture: 0 }],
    layers: [{ name: 'Picture', opacity: 1, sprites: Uint32Array.of(0), transforms }],
  };
}

/** A colour is ARGB, or sometimes RGB. */
function lightsOf(vtt: Vtt): MapLevel['lights'] {
  checkCount('lights', vtt.lights.length, LIMITS.lights);
  const lights = vtt.lights.map(({ position, range, color }) => ({
    ...placeOf(position, vtt),
    range: Math.min(range, LIMITS.side),
    color: /^#?([\da-f]{2}){3,4}$/i.test(color) ? `#${color.slice(-6).toLowerCase()}` : LAMPLIGHT,
  }));
  return lights.filter(isInReach);
}

/** Takes parsed JSON. Throws a FileError. */
export function readVtt(
  json: unknown,
  name: string,
  budget: Budget,
  solid?: readonly string[],
): MapLevel {
  const vtt = checked(vttSchema, json, 'The map');
  const { x, y } = vtt.resolution.map_size;
  const notes: string[] = [];
  const candidates = candidatesOf(vtt, budget, notes);
  const whole = {
    ...emptyLevel(),
    name,
    width: Math.ceil(x - TINY),
    depth: Math.ceil(y - TINY),
    origin: placeOf({ x: 0, y: 0 }, vtt),
    eye: { x: 0, z: 0 },
    lights: lightsOf(vtt),
    candidates,
  };
  const level = withSolid(whole, solid ?? candidates.map((each) => each.name));
  const taken = level.candidates.filter(({ isSolid }) => isSolid);
  const phrases = taken.map((each) => `${each.name.toLowerCase()} (${counted(each.count)})`);
  if (taken.length > 0)
    notes.unshift(`Taken as solid, as the file says that they block sight: ${listed(phrases)}.`);
  const open = vtt.portals.filter(({ closed }) => !closed).length;
  if (open > 0) notes.push(`Open doors and windows block nothing: ${counted(open)}.`);
  const art = artOf(vtt, notes);
  return {
    ...level,
    eye: openFloor(level),
    art,
    notes: [...notesOnNoWalls(level.blockers), ...level.notes, ...notes],
  };
}
