// Each plot is 1 by 1, with y up.
import { MathUtils } from 'three';
import { LevelWorld } from '../editor/level-world.js';
import type { Point } from '../../world/level.js';
import type { Tuning } from '../../content/tuning.js';
import { byId, fill } from '../../ui/dom.js';
import { opacityAt } from './opacity-curve.js';
import { rounded } from '../editor/edits.js';

const CURVE_POINTS = 120;
/** The curve goes on past the radius by this share, to show that it levels off. */
const OVERRUN = 1.25;

function plot(id: string, points: number[][]): void {
  byId(id).setAttribute(
    'points',
    points.map((point) => point.map((value) => value.toFixed(4)).join()).join(' '),
  );
}

const upright = (x: number) => [
  [x, 0],
  [x, 1],
];

/** The ray lookup round the eye, and the opacity along the ray toward `place`. */
export function drawPlots(world: LevelWorld, tuning: Tuning, place: Point): void {
  const radius = tuning.playerVisionRadius;
  const eye = world.eyeAt(world.level.eye);
  const lengths = world.sight.fillDistances(eye, radius, new Float32Array(tuning.rays));
  const turn = MathUtils.euclideanModulo(
    Math.atan2(place.z - eye.z, place.x - eye.x) / (2 * Math.PI),
    1,
  );
  const bars = [...lengths].flatMap((length, ray) =>
    [ray, ray + 1].map((edge) => [edge / lengths.length, length / radius || 0]),
  );
  plot('lab-rays', [[0, 0], ...bars, [1, 0]]);
  plot('lab-ray-mark', upright(turn));

  const farthest = Math.max(radius, 1) * OVERRUN;
  const stop = lengths[Math.round(turn * lengths.length) % lengths.length];
  const shares = Array.from({ length: CURVE_POINTS + 1 }, (_, index) => index / CURVE_POINTS);
  plot(
    'lab-curve',
    shares.map((share) => [share, opacityAt(tuning, share * farthest, stop)]),
  );
  plot(
    'lab-open-curve',
    shares.map((share) => [share, opacityAt(tuning, share * farthest, Infinity)]),
  );
  plot('lab-curve-mark', upright(Math.hypot(place.x - eye.x, place.z - eye.z) / farthest));
  fill('lab-radius', radius);
  fill('lab-farthest', rounded(farthest));
}
