// `world.outline`, as built, beside visibility-polygon on the same scenes.
import { SightWorld } from 'duskward/fog';
import { allocatedBytes, race, rounded, verdict } from './measure.js';
import { solidsOf } from './peers/solids.js';
import { visibilityPolygon } from './peers/visibility-polygon.js';
import { RADIUS, scatteredScene } from './scenes.js';

const TARGET = 3;
/** Blockers within the radius of an eye, and how many eyes are timed. */
const SCENES = [
  [15, 256],
  [60, 128],
  [500, 12],
];
const RAYS = 90;
/** World units along a ray. Both cut arcs into chords, which a slanting ray meets far apart. */
const TOLERANCE = 0.1;
const LEAST_AGREEMENT = 0.99;

/** How far a ray from the eye goes before it leaves a polygon, given as x0, z0, x1, z1 and so on. */
function reachIn(polygon, eye, angle) {
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  let nearest = Infinity;
  for (let at = 0; at < polygon.length; at += 2) {
    const next = (at + 2) % polygon.length;
    const [x1, z1] = [polygon[at] - eye.x, polygon[at + 1] - eye.z];
    const [x2, z2] = [polygon[next] - eye.x, polygon[next + 1] - eye.z];
    const [before, after] = [z1 * cos - x1 * sin, z2 * cos - x2 * sin];
    if (before > 0 === after > 0) continue;
    const share = before / (before - after);
    const reach = (x1 + (x2 - x1) * share) * cos + (z1 + (z2 - z1) * share) * sin;
    if (reach > 0) nearest = Math.min(nearest, reach);
  }
  return nearest;
}

function agreement(world, eyes, peers) {
  let same = 0;
  for (const [index, eye] of eyes.entries()) {
    const [ours, theirs] = [world.outline(eye, RADIUS), peers[index]().flat()];
    for (let ray = 0; ray < RAYS; ray++) {
      const angle = (2 * Math.PI * (ray + 0.5)) / RAYS;
      same += Number(
        Math.abs(reachIn(ours, eye, angle) - reachIn(theirs, eye, angle)) <= TOLERANCE,
      );
    }
  }
  return same / (RAYS * eyes.length);
}

function runScene([nearby, eyeCount]) {
  const { blockers, lines } = scatteredScene(10_000, nearby);
  const world = new SightWorld();
  for (const blocker of blockers) world.add(blocker);
  const eyes = lines
    .map(({ from }) => from)
    .filter((eye) => world.perceive(eye, eye, 0).visible)
    .slice(0, eyeCount);
  const solids = solidsOf(blockers);
  const peers = eyes.map((eye) => visibilityPolygon(solids, eye, RADIUS));
  const out = [];
  const ours = () => {
    for (let index = 0; index < eyes.length; index++) world.outline(eyes[index], RADIUS, out);
  };
  const times = race({ ours, peer: () => peers.forEach((peer) => peer()) }, 7);
  return {
    nearby,
    'duskward µs': rounded(times.ours / eyes.length),
    'peer µs': rounded(times.peer / eyes.length),
    ratio: rounded(times.peer / times.ours),
    'same rays': Number(agreement(world, eyes, peers).toFixed(4)),
    bytes: rounded(allocatedBytes(ours) / eyes.length),
  };
}

export function benchOutline() {
  const rows = SCENES.map(runScene);
  console.log('\nOutline: 10,000 blockers, beside visibility-polygon');
  console.table(rows);
  for (const { nearby, ratio, bytes, 'same rays': same } of rows) {
    verdict(same >= LEAST_AGREEMENT, `${nearby} nearby: the two agree on ${same} of the rays`);
    verdict(ratio >= TARGET, `${nearby} nearby: ${ratio}× visibility-polygon (target ${TARGET}×)`);
    verdict(bytes < 1, `${nearby} nearby: ${bytes} bytes allocated a query (target none)`);
  }
}
