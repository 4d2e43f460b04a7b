import { Vector3 } from 'three';
import { LabView } from '../drawing/lab-view.js';
import type { Point } from '../../world/level.js';
import { Editor } from './editor.js';
import type { ThingRef } from './edits.js';
import type { ScreenPoint } from '../../view/follow-camera.js';

/** CSS pixels from a unit within which a finger, and a mouse, have hit it. */
export const REACH = { finger: 26, mouse: 16 };
/** World units above its feet of a marker's middle. */
export const MARKER_MIDDLE = 0.7;
/** CSS pixels round a finger at which a thin wall is looked for. */
const AROUND = [
  [0, -10],
  [0, 10],
  [-10, 0],
  [10, 0],
];

/** What is pointed at: a place, and the thing there if it is not bare ground. */
export interface Pointed {
  point: Vector3;
  selection: ThingRef | undefined;
}

function pickUnit(
  { world, level }: Editor,
  view: LabView,
  spot: ScreenPoint,
  reach: number,
): Pointed | undefined {
  let nearest: Pointed | undefined;
  const consider = ({ x, z }: Point, selection: ThingRef) => {
    const y = world.ground.heightAt(x, z) + MARKER_MIDDLE;
    const shown = view.toScreen(x, y, z, spot);
    const distance = Math.hypot(shown.x - spot.x, shown.y - spot.y);
    if (distance >= reach) return;
    reach = distance;
    nearest = { point: new Vector3(x, y, z), selection };
  };
  consider(level.eye, { list: 'eye' });
  level.enemies.forEach((enemy, index) => consider(enemy, { list: 'enemies', index }));
  world.allies.forEach((ally, index) => consider(ally, { list: 'allies', index }));
  level.lights?.forEach((light, index) => consider(light, { list: 'lights', index }));
  return nearest;
}

export function pick(editor: Editor, view: LabView, spot: ScreenPoint, isFinger: boolean): Pointed {
  const unit = pickUnit(editor, view, spot, isFinger ? REACH.finger : REACH.mouse);
  if (unit) return unit;
  const hits = [[0, 0], ...(isFinger ? AROUND : [])].map(([x, y]) =>
    view.hit({ x: spot.x + x, y: spot.y + y }),
  );
  const hit = hits.find((each) => each?.index !== undefined) ?? hits[0];
  const point = hit?.point ?? view.onPlane(spot, 0);
  if (hit?.index !== undefined) return { point, selection: { list: 'blockers', index: hit.index } };
  // A little to the north, so that a terrace's south face counts as the terrace.
  const terrace = editor.world.ground.terraceAt(point.x, point.z - 0.01);
  const index = terrace && editor.level.terraces.indexOf(terrace);
  return { point, selection: index === undefined ? undefined : { list: 'terraces', index } };
}
