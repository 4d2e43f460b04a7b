// An object's shape as the circles and boxes that sight knows.
import { checked } from '../../data/json-text.js';
import type { Budget } from '../files/budget.js';
import { apply, chain, moved, turned, type Affine } from '../geometry/affine.js';
import { capsule, LINE_THICKNESS, lineThrough } from '../geometry/outlines.js';
import { fill } from '../geometry/polygons.js';
import type { MapOutline, MapPoint } from '../types.js';
import { pointsFromText } from './from-xml.js';
import { fieldsOf, objectSchema, type TiledObject } from './map-schema.js';

const OVAL_SIDES = 24;
/** An ellipse this close to round is a circle. */
const ROUND_ENOUGH = 0.03;
/** World units. A smaller oval in a tile is a capsule, since the tile may be used thousands of times. */
const SMALL_OVAL = 1;
const SQUARE = [
  [-1, -1],
  [1, -1],
  [1, 1],
  [-1, 1],
];

/** Its corners are counted before they are read. */
export function readObject(json: unknown, budget: Budget, place: string): TiledObject {
  const fields = fieldsOf(json);
  const field = fields.polygon === undefined ? 'polyline' : 'polygon';
  const given = fields[field];
  const points = typeof given === 'string' ? pointsFromText(given, budget.left('shapes')) : given;
  if (Array.isArray(points)) budget.spend('shapes', Math.max(0, points.length - 1), place);
  return checked(objectSchema, points === given ? json : { ...fields, [field]: points }, place);
}

/** To the screen, from pixels whose origin is the object's place. It turns on the screen. */
export function placementOf({ x, y, rotation }: TiledObject, objectsToScreen: Affine): Affine {
  const place = apply(objectsToScreen, x, y);
  return chain(moved(place.x, place.z), turned(((rotation % 360) * Math.PI) / 180));
}

export interface ShapeStyle {
  thickness?: number;
  /** Whether a polygon or an oval is solid inside. Without this it is, as a tile's shapes are. */
  isFilled?: (corners: MapPoint[]) => boolean;
}

function polygonOf(
  corners: MapPoint[],
  { thickness = LINE_THICKNESS, isFilled }: ShapeStyle,
): MapOutline[] {
  const sides = lineThrough([...corners, ...corners.slice(0, 1)], thickness);
  if (isFilled && !isFilled(corners)) return sides;
  const { boxes, isExact } = fill(corners);
  return isExact && !isFilled ? boxes : sides.concat(boxes);
}

type Shape = Pick<TiledObject, 'width' | 'height'> & Partial<TiledObject>;

/** `toWorld` takes pixels from the shape's own origin. A point, or text, has no outline. */
export function outlinesOf(shape: Shape, toWorld: Affine, style: ShapeStyle = {}): MapOutline[] {
  const { polygon, polyline, width, height } = shape;
  const placed = ({ x, y }: { x: number; y: number }) => apply(toWorld, x, y);
  if (polygon) return polygonOf(polygon.map(placed), style);
  if (polyline) return lineThrough(polyline.map(placed), style.thickness ?? LINE_THICKNESS);
  if (shape.point || shape.text || (width === 0 && height === 0)) return [];

  const pointAt = (across: number, down: number) =>
    apply(toWorld, ((1 + across) * width) / 2, ((1 + down) * height) / 2);
  const [a, b, c, d] = toWorld;
  const [scaleX, scaleZ] = [Math.hypot(a, b), Math.hypot(c, d)];
  const [halfX, halfZ] = [Math.abs(width * scaleX) / 2, Math.abs(height * scaleZ) / 2];
  const isSkewed = Math.abs(a * c + b * d) > 1e-6 * scaleX * scaleZ;
  const [centre, angle] = [pointAt(0, 0), Math.atan2(b, a)];
  if (!shape.ellipse) {
    if (isSkewed)
      return polygonOf(
        SQUARE.map(([across, down]) => pointAt(across, down)),
        {},
      );
    if (shape.capsule) return capsule(centre, halfX, halfZ, angle);
    return [{ shape: 'box', x: centre.x, z: centre.z, halfX, halfZ, angle }];
  }
  if (!isSkewed && Math.abs(halfX - halfZ) <= ROUND_ENOUGH * halfX)
    return [{ shape: 'circle', ...centre, radius: (halfX + halfZ) / 2 }];
  if (!isSkewed && !style.isFilled && Math.max(halfX, halfZ) <= SMALL_OVAL)
    return capsule(centre, halfX, halfZ, angle);
  const rim = Array.from({ length: OVAL_SIDES }, (_, side) => {
    const turn = (2 * Math.PI * side) / OVAL_SIDES;
    return pointAt(Math.cos(turn), Math.sin(turn));
  });
  return polygonOf(rim, style);
}
