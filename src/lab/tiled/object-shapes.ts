// A map object's shape as the circles and boxes that sight knows.
import { boxBetween } from '../level/draft.js';
import type { Point } from '../../world/level.js';
import type { TiledObject } from './map-schema.js';
import type { Outline } from '../../world/level-plan.js';

/** World units, for lines and outlines. */
const LINE_THICKNESS = 0.2;
const OVAL_SIDES = 24;
/** An ellipse this close to round is a circle. */
const ROUND_ENOUGH = 0.03;

/** From an object's own pixels to the world. */
export class Placement {
  readonly angle: number;

  /** `origin` is the layer's offset, in pixels. `scale` is world units for a pixel. */
  constructor(
    private readonly object: TiledObject,
    private readonly origin: Point,
    readonly scale: number,
  ) {
    this.angle = ((object.rotation % 360) * Math.PI) / 180;
  }

  at(x: number, y: number): Point {
    const { object, origin, scale } = this;
    const [cosine, sine] = [Math.cos(this.angle), Math.sin(this.angle)];
    return {
      x: (origin.x + object.x + x * cosine - y * sine) * scale,
      z: (origin.z + object.y + x * sine + y * cosine) * scale,
    };
  }
}

/** Sides that meet share a point, so no ray slips between them. */
function lineThrough(points: Point[], thickness: number): Outline[] {
  return points.slice(1).flatMap((to, index) => {
    const from = points[index];
    return Math.hypot(to.x - from.x, to.z - from.z) < 1e-9 ? [] : [boxBetween(from, to, thickness)];
  });
}

/** A box, and for a capsule its round ends. */
function boxOf(
  centre: Point,
  halfX: number,
  halfZ: number,
  angle: number,
  isCapsule = false,
): Outline[] {
  if (!isCapsule) return [{ shape: 'box', ...centre, halfX, halfZ, angle }];
  if (halfZ > halfX) return boxOf(centre, halfZ, halfX, angle + Math.PI / 2, true);
  const reach = halfX - halfZ;
  const ends = [-reach, reach].map((along): Outline => ({
    shape: 'circle',
    x: centre.x + along * Math.cos(angle),
    z: centre.z + along * Math.sin(angle),
    radius: halfZ,
  }));
  return [...boxOf(centre, reach, halfZ, angle), ...ends];
}

/** `corner` is the object's top left, in its own pixels. A point, or text, has no outline. */
export function outlinesOf(
  object: TiledObject,
  placement: Placement,
  corner: Point,
  thickness = LINE_THICKNESS,
): Outline[] {
  const { polygon, polyline, width, height } = object;
  const path = polygon ? [...polygon, ...polygon.slice(0, 1)] : polyline;
  if (path)
    return lineThrough(
      path.map(({ x, y }) => placement.at(x, y)),
      thickness,
    );
  if (object.point || object.text || (width === 0 && height === 0)) return [];

  const pointAt = (across: number, down: number) =>
    placement.at(corner.x + ((1 + across) * width) / 2, corner.z + ((1 + down) * height) / 2);
  const [halfX, halfZ] = [width, height].map((size) => (Math.abs(size) * placement.scale) / 2);
  if (!object.ellipse) return boxOf(pointAt(0, 0), halfX, halfZ, placement.angle, object.capsule);
  if (Math.abs(halfX - halfZ) <= ROUND_ENOUGH * halfX) {
    return [{ shape: 'circle', ...pointAt(0, 0), radius: (halfX + halfZ) / 2 }];
  }
  const rim = Array.from({ length: OVAL_SIDES + 1 }, (_, side) => {
    const turn = (2 * Math.PI * side) / OVAL_SIDES;
    return pointAt(Math.cos(turn), Math.sin(turn));
  });
  return lineThrough(rim, thickness);
}
